#include "content/spellings.hpp"

#include <gmock/gmock.h>

#include "content/field.hpp"

namespace inquest::content {
namespace {

std::string meant(std::string_view typed, const std::vector<std::string>& names) {
    const auto found = find_meant(typed, names);
    return found ? names[*found] : "nothing";
}

TEST(Spellings, ANameIsFoundInOtherWords) {
    EXPECT_EQ(meant("Three", {"2", "3"}), "3");
    EXPECT_EQ(meant("room 21", {"Room twenty", "Room twenty-one"}), "Room twenty-one");
    EXPECT_EQ(meant("He didn’t", {"He did", "He did not"}), "He did not");
    EXPECT_EQ(meant("She can not.", {"She can", "She can't"}), "She can't");
    EXPECT_EQ(meant("mop", {"the mop", "the oar"}), "the mop");
}

TEST(Spellings, ATimeIsFoundByEitherClock) {
    for (const char* typed : {"9pm", "9 P.M.", "9.00pm", "nine o'clock"}) {
        EXPECT_EQ(meant(typed, {"20:00", "21:00"}), "21:00") << typed;
        EXPECT_EQ(meant(typed, {"8:00", "9:00"}), "9:00") << typed;
    }
    EXPECT_EQ(meant("21:30", {"9:30am", "9:30pm"}), "9:30pm");
    EXPECT_EQ(meant("midnight", {"12:00", "0:00"}), "0:00");
    EXPECT_EQ(meant("noon", {"12:00", "0:00"}), "12:00");
}

TEST(Spellings, NothingIsGuessed) {
    EXPECT_EQ(meant("three", {"3", "three"}), "three");
    EXPECT_EQ(meant("nine o'clock", {"9:00", "21:00"}), "nothing");
    EXPECT_EQ(meant("1pm", {"23:00", "0:00", "1:00"}), "nothing");
    EXPECT_EQ(meant("9pm", {"8am", "9am"}), "nothing");
    EXPECT_EQ(meant("Hut 1.1", {"Hut 11", "Hut 12"}), "nothing");
    EXPECT_EQ(meant("Ann?", {"Ann!", "Ann."}), "nothing");
}

TEST(Spellings, NumbersAndHoursTakeTheirUsualForms) {
    const auto read = [](const std::string& typed, bool as_hour = false) {
        Source source("f", "a: " + typed);
        const Field given = Field(source)["a"];
        return as_hour ? given.hour(1, 24) : given.number(0, 8, "hour");
    };
    for (const char* two : {"2", "2.0", "Two", "2 hours", "two hours"}) EXPECT_EQ(read(two), 2) << two;
    EXPECT_EQ(read("an hour"), 1);
    for (const char* wrong : {"2.5", "2 days", "two and a half", "nine", "-two", "2-3", "2pm"})
        EXPECT_EQ(read(wrong), std::nullopt) << wrong;
    for (const char* nine : {"21", "9pm", "21:00", "nine pm"}) EXPECT_EQ(read(nine, true), 21) << nine;
    EXPECT_EQ(read("midnight", true), 24);
    EXPECT_EQ(read("9:30pm", true), std::nullopt);
}

}  // namespace
}  // namespace inquest::content
