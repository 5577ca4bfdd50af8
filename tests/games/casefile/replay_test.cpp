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

}  // namespace
}  // namespace inquest::casefile
