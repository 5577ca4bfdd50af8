#include "room/notes/note_merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <map>
#include <random>
#include <sstream>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "room/notes/diff.hpp"
#include "room/notes/text_merge.hpp"
#include "support/refusals.hpp"

namespace inquest::room {
namespace {

TEST(TextMerge, LinesThatTwoPeopleAddAreKeptOnceEach) {
    EXPECT_EQ(merge_text("Keys", "Keys\nAda", "Keys\nBo"), "Keys\nAda\nBo");
    EXPECT_EQ(merge_text("Keys", "Ada\nKeys", "Bo\nKeys"), "Ada\nBo\nKeys");
    EXPECT_EQ(merge_text("Keys", "Keys\nAda\nCy", "Keys\nBo\nCy"), "Keys\nAda\nBo\nCy");
    EXPECT_EQ(merge_text("", "Ada", "Bo"), "Ada\nBo");
}

TEST(TextMerge, EditsOfDifferentWordsBothApply) {
    EXPECT_EQ(merge_text("Ada left at six", "Bo left at six", "Ada left at ten"), "Bo left at ten");
    EXPECT_EQ(merge_text("Keys", "Keys\nAda", "Keys lost"), "Keys lost\nAda");
    EXPECT_EQ(merge_text("Keys", "Ada\nKeys", "Lost Keys"), "Ada\nLost Keys");
    EXPECT_EQ(merge_text("One\nTwo", "One", "One\nTwo\nThree"), "One\nThree");
}

TEST(TextMerge, AClashKeepsBothWordings) {
    EXPECT_EQ(merge_text("Ada left at six", "Bo left at six", "Cy left at six"), "Bo / Cy left at six");
    EXPECT_EQ(merge_text("The cook", "The cook lied", "The cook ran off"), "The cook lied / ran off");
    EXPECT_EQ(merge_text("ask the cook", "find the key", "watch the maid"), "find the key / watch the maid");
    EXPECT_EQ(merge_text("Keys", "Keys lost\nAda", "Keys found\nBo"), "Keys lost / found\nAda\nBo");
}

TEST(TextMerge, ALineThatOneDeletesAndAnotherRewordsStays) {
    EXPECT_EQ(merge_text("One\nAda lied", "One", "One\nAda never lied"), "One\nAda never lied");
    EXPECT_EQ(merge_text("One\nAda lied", "One\nAda never lied", "One"), "One\nAda never lied");
}

using Words = std::vector<std::string>;

// Writes and edits texts. A share of the words are common ones, and each of the rest is used once.
struct Writer {
    std::mt19937 random;
    unsigned common_in_ten = 0;
    int coined = 0;

    std::string word() {
        const bool common = random() % 10 < common_in_ten;
        const std::string text = common ? fmt::format("c{}", random() % 3) : fmt::format("é{}", coined++);
        return text + std::array{" ", " ", " ", " ", "\n", "\n", "\n\n", "  "}[random() % 8];
    }
    Words edited(Words words, unsigned edits, bool deleting = true) {
        for (unsigned edit = 0; edit < edits; ++edit) {
            auto at = words.begin() + static_cast<int>(random() % (words.size() + 1));
            for (auto cut = deleting ? random() % 4 : 0; cut > 0 && at != words.end(); --cut)
                at = words.erase(at);
            for (auto added = random() % 4; added > 0; --added) at = words.insert(at, word());
        }
        return words;
    }
};

std::string text_of(const Words& words) {
    std::string text = fmt::to_string(fmt::join(words, ""));
    return text.erase(text.find_last_not_of(" \n") + 1);
}

std::map<std::string, int> count_words(const std::string& text) {
    std::map<std::string, int> counts;
    std::istringstream stream(text);
    for (std::string word; stream >> word;) ++counts[word];
    return counts;
}

TEST(TextMerge, NoAddedWordIsLostOrDoubledAndNoneIsMadeUp) {
    for (unsigned seed = 0; seed < 4000; ++seed) {
        Writer writer{std::mt19937(seed), seed % 7};
        // A few texts differ by more than the search for matches allows.
        const unsigned edits = seed % 500 == 0 ? 600 : 1 + seed % 5;
        const Words first = writer.edited({}, 4 * edits, false);
        const std::string base = text_of(first);
        const std::string earlier = text_of(writer.edited(first, edits));
        const std::string later = text_of(writer.edited(first, edits));
        SCOPED_TRACE(fmt::format("seed {}: {}|{}|{}", seed, base, earlier, later));

        const auto in_base = count_words(base);
        const auto in_earlier = count_words(earlier);
        const auto in_later = count_words(later);
        auto merged = count_words(merge_text(base, earlier, later));
        for (const auto& [word, count] : merged)
            ASSERT_TRUE(word == "/" || in_earlier.contains(word) || in_later.contains(word)) << word;
        for (const auto& [word, count] : count_words(std::string(earlier).append(" ").append(later))) {
            if (in_base.contains(word)) continue;
            ASSERT_GE(merged[word], 1) << word;
            ASSERT_LE(merged[word], count) << word;
        }
        ASSERT_EQ(merge_text(base, base, later), later);
        ASSERT_EQ(merge_text(base, earlier, base), earlier);
        ASSERT_EQ(merge_text(base, later, later), later);
    }
}

TEST(TextMerge, WritersWhoAddLinesToOneVersionLeaveEveryLineWholeAndOnce) {
    for (unsigned seed = 0; seed < 1000; ++seed) {
        std::mt19937 random(seed);
        Words all;
        const auto with_more = [&](Words lines) {
            for (auto added = 1 + random() % 3; added > 0; --added) {
                all.push_back(fmt::format("ask the witness {}", all.size()));
                lines.insert(lines.begin() + static_cast<int>(random() % (lines.size() + 1)), all.back());
            }
            return lines;
        };
        const auto text = [](const Words& lines) { return fmt::to_string(fmt::join(lines, "\n")); };
        const Words base = with_more({});
        std::string stored = text(base);
        for (int writer = 0; writer < 3; ++writer)
            stored = merge_text(text(base), stored, text(with_more(base)));

        Words lines;
        std::istringstream stream(stored);
        for (std::string line; std::getline(stream, line);) lines.push_back(line);
        ASSERT_THAT(lines, testing::UnorderedElementsAreArray(all)) << seed;
    }
}

TEST(Diff, MatchesAsManyTokensAsCanBe) {
    for (unsigned seed = 0; seed < 2000; ++seed) {
        std::mt19937 random(seed);
        std::vector<std::string_view> from(random() % 12);
        std::vector<std::string_view> to(random() % 12);
        for (auto* tokens : {&from, &to})
            std::ranges::generate(*tokens, [&] { return std::array{"a", "b", "c"}[random() % 3]; });
        std::vector longest(from.size() + 1, std::vector<int>(to.size() + 1));
        for (std::size_t x = 0; x < from.size(); ++x) {
            for (std::size_t y = 0; y < to.size(); ++y) {
                longest[x + 1][y + 1] =
                    from[x] == to[y] ? longest[x][y] + 1 : std::max(longest[x][y + 1], longest[x + 1][y]);
            }
        }

        int matched = 0;
        std::size_t least = 0;
        const auto places = match_tokens(from, to);
        for (std::size_t at = 0; at < from.size(); ++at) {
            const auto place = places[at];
            if (!place) continue;
            ASSERT_GE(*place, least) << seed;
            ASSERT_EQ(from[at], to.at(*place)) << seed;
            least = *place + 1;
            ++matched;
        }
        ASSERT_EQ(matched, longest.back().back()) << seed;
    }
}

std::string merged(const std::string& base, const std::string& stored, const std::string& written) {
    return merge_note({base}, {stored}, {written}).text;
}

TEST(NoteMerge, ChangesToDifferentMembersBothApply) {
    EXPECT_EQ(merged(R"({"text":"a","x":1})", R"({"text":"b","x":1})", R"({"text":"a","x":2})"),
              R"({"text":"b","x":2})");
    EXPECT_EQ(merged(R"({"cells":{"a":1}})", R"({"cells":{"a":1,"b":2}})", R"({"cells":{"c":3}})"),
              R"({"cells":{"b":2,"c":3}})");
}

TEST(NoteMerge, OnlyProseKeepsBothSidesOfAClash) {
    EXPECT_EQ(merged("{}", R"({"kind":"date","x":1,"text":"a","label":"c"})",
                     R"({"kind":"idea","x":2,"text":"b","label":"d"})"),
              R"({"kind":"idea","x":2,"text":"a\nb","label":"c\nd"})");
    EXPECT_EQ(merged(R"("a")", R"("a\nb")", R"("a\nc")"), R"("a\nb\nc")");
}

TEST(NoteMerge, AListTakesWhatEachAddedAndRemoved) {
    EXPECT_EQ(merged("[1,2]", "[2,3,5]", "[1,4,5]"), "[3,5,4]");
}

TEST(NoteMerge, AnEditBeatsADeletionInEitherOrder) {
    const std::string base = R"({"text":"a","x":1})";
    const std::string edit = R"({"text":"b","x":1})";
    EXPECT_EQ(merged(base, "null", edit), edit);
    EXPECT_EQ(merged(base, edit, "null"), edit);
    EXPECT_EQ(merged(base, base, "null"), "null");
    EXPECT_EQ(merged(base, "null", base), "null");
}

TEST(NoteMerge, ANumberSpeltAnotherWayIsNoEdit) {
    EXPECT_EQ(merged(R"({"y":100,"x":0.30000000000000004})", R"({"x":3E-1,"y":1E2})", "null"), "null");
}

}  // namespace
}  // namespace inquest::room
