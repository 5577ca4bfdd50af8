#include "games/casefile/checking.hpp"

namespace inquest::casefile {
namespace {

using testing::Contains;
using testing::HasSubstr;

const std::string pit = "{The pit: {at: [0, 0], size: [4, 3]}}";

TEST(Replay, MistakesInAPlanOrAReplayAreNamed) {
    for (const auto& [keys, report] : std::vector<std::pair<Keys, std::string>>{
             {{{"plan", "{The pit: {at: [0], size: [4, 3]}}"}}, "This takes two numbers."},
             {{{"replay", "{noon: {was: {Ada: The pit}}}"}}, "A replay needs a plan."},
             {{{"plan", pit}, {"replay", "{noon: {was: {Ada: The attic}}}"}}, "The attic"},
             {{{"plan", pit}, {"replay", "{noon: {was: {Ada: The pit}, said: {Tom: The pit}}}"}}, "Tom"}})
        EXPECT_THAT(problems_in(Written{keys}), Contains(HasSubstr(report)));
}

TEST(Replay, RoomsMayShareAWallOrStandInAYardButNotOverlap) {
    const auto problems_with = [](std::string_view second) {
        const std::string plan =
            fmt::format("{{The pit: {{at: [2, 2], size: [4, 3]}}, The loft: {}}}", second);
        return problems_in(Written{{{"plan", plan}}});
    };
    for (const char* apart :
         {"{at: [6, 2], size: [2, 2]}", "{at: [0, 2], size: [2, 2]}", "{at: [2, 5], size: [2, 2]}",
          "{at: [2, 0], size: [2, 2]}", "{at: [0, 0], size: [9, 9], kind: outside}"})
        EXPECT_THAT(problems_with(apart), testing::IsEmpty()) << apart;
    for (const char* over : {"{at: [5, 4], size: [2, 2]}", "{at: [3, 0], size: [1, 9], kind: passage}"})
        EXPECT_THAT(problems_with(over), Contains(HasSubstr("\"The loft\" overlaps \"The pit\""))) << over;
    EXPECT_THAT(problems_with("{at: [0], size: [9, 9]}"), testing::ElementsAre(HasSubstr("two numbers")));
}

}  // namespace
}  // namespace inquest::casefile
