#include <gmock/gmock.h>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/rng.hpp"
#include "core/text.hpp"
#include "core/typescript.hpp"
#include "support/refusals.hpp"

namespace inquest {
namespace {

using testing::HasSubstr;

BOOST_DEFINE_ENUM_CLASS(Mood, calm, cross)

struct Wave {
    int times = 0;
};
INQUEST_DESCRIBE(Wave, (times))

struct WaveBack {
    int times = 0;
};
INQUEST_DESCRIBE(WaveBack, (times))

struct Greeting {
    std::string words;
    std::optional<Mood> mood;
    std::vector<std::variant<Wave, WaveBack>> gestures;
};
INQUEST_DESCRIBE(Greeting, (words, mood, gestures))

struct Forgetful {
    int told = 0;
    std::optional<int> forgotten;
    std::string also_told;
};
INQUEST_DESCRIBE(Forgetful, (told, also_told))

struct Unfinished {
    int told = 0;
    std::vector<int> forgotten;
};
INQUEST_DESCRIBE(Unfinished, (told))

static_assert(reflect::FullyDescribed<Greeting>);
static_assert(!reflect::FullyDescribed<Forgetful> && !reflect::FullyDescribed<Unfinished>);

std::string complaint(std::string_view json) { return reason(decode<Greeting>(json, "greeting")); }

TEST(Codec, AlternativesOfOneShapeAreToldApartByTheirTags) {
    const std::string json =
        R"({"words":"hi","mood":"cross","gestures":[{"type":"wave_back","times":2},{"type":"wave","times":1}]})";
    EXPECT_EQ(encode(Greeting{"hi", Mood::cross, {WaveBack{2}, Wave{1}}}).text, json);
    EXPECT_EQ(encode(must(decode<Greeting>(json, "greeting"))).text, json);
}

TEST(Codec, AnyBytesEncodeAsValidJson) {
    Rng rng(Seed::from_number(1));
    for (int round = 0; round < 300; ++round) {
        std::string bytes(rng.below(12), ' ');
        for (char& byte : bytes)
            byte = static_cast<char>(rng.one_in(2) ? rng.below(256) : rng.pick(std::string_view("\"\\[{\n")));
        EXPECT_EQ(must(decode<Greeting>(encode(Greeting{bytes}).text, "greeting")).words, valid_utf8(bytes));
    }
}

TEST(Codec, RefusalsNameThePathAndTheCause) {
    EXPECT_EQ(complaint(R"({"gestures":[]})"), "greeting.words is missing.");
    EXPECT_EQ(complaint(R"({"words":"","gestures":[{"type":"wave","times":1.5}]})"),
              "greeting.gestures[0].times must be a whole number.");
    EXPECT_EQ(complaint(R"({"words":"","gestures":[{"type":"wave","times":4294967297}]})"),
              "greeting.gestures[0].times is out of range.");
    EXPECT_EQ(complaint(R"({"words":"","mood":"glad","gestures":[]})"),
              R"(greeting.mood cannot be "glad"; it is one of calm, cross.)");
    EXPECT_THAT(complaint(R"({"words":"","gestures":[],"extra":1})"), HasSubstr(R"(has no member "extra")"));
    EXPECT_THAT(complaint("{"), HasSubstr("not valid JSON"));
    EXPECT_THAT(complaint(std::string(100000, '[')), HasSubstr("nested more than 32 deep"));
    for (const char* vast : {"1e999", R"({"x":[-1e999]})"})
        EXPECT_THAT(complaint(vast), HasSubstr("too large"));
}

TEST(Codec, TypeScriptMatchesTheEncoding) {
    const std::string source = TypeScript().declare<Greeting>().source();
    EXPECT_THAT(source, HasSubstr("  mood?: Mood;\n"));
    EXPECT_THAT(source, HasSubstr(R"(export type Mood = "calm" | "cross";)"));
    EXPECT_THAT(source, HasSubstr(R"(({ type: "wave_back" } & WaveBack))"));
}

TEST(Text, TidyingKeepsWordsAndDropsControls) {
    EXPECT_EQ(tidy_line(" Zoe\xCC\x88\t\n \x1b[2J \xE2\x80\x8B!"), "Zoë [2J !");
    EXPECT_EQ(length_of("Zoë"), 3);
    EXPECT_EQ(length_of(in_quotes(std::string(5000, 'x'))), 62);
}

// Saved games depend on these numbers. The first are the key stream of RFC 8439's test vector 1.
TEST(Rng, GivesTheSameNumbersEverywhere) {
    Rng zero(Seed{});
    EXPECT_EQ(zero.next(), 0x903df1a0ade0b876U);
    EXPECT_EQ(zero.next(), 0x28bd8653e56a5d40U);
}

TEST(Rng, ShufflesEvenly) {
    Rng rng(Seed::from_number(2));
    std::map<std::string, int> counts;
    for (int round = 0; round < 6000; ++round) {
        std::string letters = "abc";
        rng.shuffle(letters);
        ++counts[letters];
    }
    EXPECT_THAT(counts,
                testing::AllOf(testing::SizeIs(6),
                               testing::Each(testing::Pair(
                                   testing::_, testing::AllOf(testing::Gt(900), testing::Lt(1100))))));
}

TEST(Rng, BranchesAreUnrelatedAndSeedsSurviveHex) {
    const Seed seed = Seed::from_system();
    EXPECT_NE(seed.branch("deal").hex(), seed.branch("dice").hex());
    EXPECT_NE(seed.branch("bot", 0).hex(), seed.branch("bot", 1).hex());
    EXPECT_EQ(Seed::from_hex(seed.hex())->bytes, seed.bytes);
    EXPECT_FALSE(Seed::from_hex("abc"));
}

}  // namespace
}  // namespace inquest
