#include <deque>

#include "room/rooms.hpp"

namespace inquest::room {
namespace {

TEST_F(Rooms, NoTrickRecursWithinTenCasesEvenAtTwoToACase) {
    must(ask("ann", Configure{"casefile", Json{R"({"case_id":":new","difficulty":3})"}}));
    std::deque<std::string> met;
    for (int played = 0; played < 14; ++played) {
        must(ask("ann", Start{}));
        std::vector<std::string> tricks = draft.state.room->generated.back().parts;
        std::erase_if(tricks, [](const std::string& part) { return !part.starts_with("tricks/"); });
        ASSERT_EQ(tricks.size(), 2U);
        for (const std::string& trick : tricks) EXPECT_THAT(met, testing::Not(testing::Contains(trick)));
        met.insert(met.end(), tricks.begin(), tricks.end());
        while (met.size() > 20) met.pop_front();
        must(ask("ann", CloseTable{}));
    }
    EXPECT_EQ(draft.state.room->generated.size(), 10U);
}

}  // namespace
}  // namespace inquest::room
