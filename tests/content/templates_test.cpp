#include "content/generating/templates.hpp"

#include <gmock/gmock.h>

#include "content/generating/repertoire.hpp"
#include "content/source.hpp"
#include "content/yaml_writing.hpp"

namespace inquest::content {
namespace {

using testing::ElementsAre;

Node parsed(std::string_view text) { return *Source("part.yaml", text).root(); }

TEST(Templates, AFullStopEndsANameUnlessASmallLetterFollows) {
    const Words words{{"cook", "Ada"}, {"cook.he", "she"}, {"it", "$cook's pan"}};
    EXPECT_EQ(fill("Ask $cook. $Cook.he has $it.", words), "Ask Ada. She has Ada's pan.");
    EXPECT_EQ(fill("$cook", words, {{"cook", "Bo"}}), "Bo");
}

TEST(Templates, AWordThatIsMissingOrStandsForItselfIsAFault) {
    EXPECT_THROW(fill("$cook", {}), FaultyPart);
    EXPECT_THROW(fill("$cook", {{"cook", "$cook$cook"}}), FaultyPart);
}

TEST(Templates, AWordOfSeveralLinesFillsAListAndAnEmptyOneLeavesNothing) {
    const Node list = filled(parsed("[$both, $none, and $none]"), {{"both", "Ada\nBo"}, {"none", ""}});
    EXPECT_THAT(texts_of(list), ElementsAre("Ada", "Bo", "and"));
}

TEST(Templates, MergingJoinsTextsAndListsAndReplacesTheRest) {
    Node whole = parsed("pit: {hours: 1, text: Wet., opens: [2]}");
    merge(whole, parsed("pit: {hours: 2, text: Cold., opens: 3, hint: Go.}"));
    EXPECT_EQ(yaml::write(whole),
              yaml::write(parsed(R"(pit: {hours: 2, text: "Wet.\n\nCold.", opens: [2, 3], hint: Go.})")));
}

TEST(Repertoire, PrefersPartsThatAreUnmetAndThenThoseMetLongestAgo) {
    const auto freshest = [](Names recent) {
        const GeneratorRequest request{.recent = std::move(recent)};
        return Repertoire({}, request).freshest_of({"a", "b", "c", "d"});
    };
    EXPECT_THAT(freshest({"c", "a"}), ElementsAre("b", "d"));
    EXPECT_THAT(freshest({"a", "d", "c", "b", "a"}), ElementsAre("d", "c"));
}

}  // namespace
}  // namespace inquest::content
