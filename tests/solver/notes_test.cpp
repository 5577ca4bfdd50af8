#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "core/encode.hpp"
#include "solver/json.hpp"
#include "solver/text.hpp"
#include "solver/write.hpp"

namespace inquest::solver {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// Two lines, so what follows starts on line 3.
const std::string table =
    "cards: {suspects: [Heron, Otter, Stoat], weapons: [Net, Oar, Rope], places: [Café, Lock Gate, Mill, "
    "Weir]}\n"
    "players: [{name: Ana, cards: 3}, {name: Bo, cards: 2}, {name: Cy, cards: 2}]\n";

Refusable<std::vector<SetCategory>> tiny_set(const std::string& name) {
    if (name != "tiny") return refuse("There is no such set.");
    return std::vector<SetCategory>{{{"who", {"A", "B", "C"}}}, {{"why", {"X", "Y", "Z"}}, true}};
}

Notes read(const std::string& text) {
    auto notes = read_notes("n.yaml", text, tiny_set);
    if (!notes) throw std::runtime_error(to_string(notes.error().front()));
    return *notes;
}

std::vector<std::string> lines_of(const Problems& problems) {
    std::vector<std::string> lines(problems.size());
    std::ranges::transform(problems, lines.begin(),
                           [](const Problem& problem) { return to_string(problem); });
    return lines;
}

std::vector<std::string> problems_of(const std::string& text) {
    const auto notes = read_notes("n.yaml", text, tiny_set);
    return notes ? std::vector<std::string>{} : lines_of(notes.error());
}

std::string json_of(const std::string& text) {
    const Notes notes = read(text);
    return encode(solved_of(notes, solve(notes).value())).text;
}

deals::OwnerSet passes_of(const std::string& answer) {
    const Notes notes = read(table + "turns: [{by: Bo, guess: [Heron, Net, Mill], " + answer + "}]");
    return std::get<deals::Guess>(notes.position.entries.at(0)).passed;
}

TEST(ReadNotes, ThoseAskedBeforeTheShowerPassedUnlessListed) {
    EXPECT_EQ(passes_of("shown_by: Cy"), deals::OwnerSet{});
    EXPECT_EQ(passes_of("shown_by: Ana"), deals::OwnerSet{2});
    EXPECT_EQ(passes_of("shown_by: Nobody"), (deals::OwnerSet{0, 2}));
    EXPECT_EQ(passes_of("shown_by: Ana, passed: []"), deals::OwnerSet{});
    EXPECT_EQ(passes_of("shown_by: Cy, passed: [Ana]"), deals::OwnerSet{0});
}

TEST(ReadNotes, NamesMatchInAnyCaseSpacingFormAndOrder) {
    const std::string clean = json_of(
        table + "turns: [{by: Ana, guess: [Otter, Net, Café], shown_by: Cy}, {player: Bo, has: Lock Gate}]");
    EXPECT_EQ(json_of("\xEF\xBB\xBF" + table +
                      "Turns:\r\n- {By: ANA, guess: [CAFE\xCC\x81, net, otter], Shown By: cy}\r\n\r\n- "
                      "{player: bo, has: lockgate}"),
              clean);
    EXPECT_EQ(
        json_of(table + R"(turns: [{"by": "Ana", "guess": ["Otter", "Net", "Caf\u00e9"], "shown_by": "Cy"},
                                         {"player": "Bo", "has": " ＬＯＣＫ  gate"}])"),
        clean);
}

TEST(ReadNotes, TextCopiedFromAChatReadsLikeAFile) {
    EXPECT_EQ(json_of("```yaml\n" + table + "turns:\n\u00A0\u00A0-\u00A0{player:\u00A0Bo, has: Net}\n```\n"),
              json_of(table + "turns: [{player: Bo, has: Net}]"));
}

TEST(ReadNotes, ACardSetsOptionalCategoryIsInPlayIfTheHandsNeedIt) {
    const auto cards_with = [](int each) {
        return read(fmt::format("card_set: tiny\nplayers: [{{name: P, cards: {0}}}, {{name: Q, cards: {0}}}]",
                                each))
            .cards;
    };
    EXPECT_THAT(cards_with(1), ElementsAre("A", "B", "C"));
    EXPECT_THAT(cards_with(2), ElementsAre("A", "B", "C", "X", "Y", "Z"));
}

TEST(ReadNotes, GivesEveryProblemInOneRun) {
    EXPECT_THAT(problems_of(table + "me: Anna\nhand: [Heron, Rope, Weir]\nturns:\n"
                                    "- {by: Bo, guess: [Oter, Net, Mill], shown_by: Cy}\n"
                                    "- {player: Cy, has: Oar, crad: Net}\n"),
                ElementsAre(R"(n.yaml:3:5: There is no player called "Anna". Did you mean "Ana"?)",
                            R"(n.yaml:6:20: There is no card called "Oter". Did you mean "Otter"?)",
                            StartsWith(R"(n.yaml:7:26: "crad" is not a key here.)")));
}

struct Mistake {
    std::string text;
    int line = 0;
    std::string cause;
};

TEST(ReadNotes, EachMistakeGetsOneProblemWithItsLine) {
    const auto turn = [](const std::string& text) { return table + "turns: [{" + text + "}]"; };
    const auto guess = [&](const std::string& rest) {
        return turn("by: Bo, guess: [Heron, Net, Mill], " + rest);
    };
    const std::string pair = "\nplayers: [{name: P, cards: 1}, {name: Q, cards: 1}]";
    const std::string trio = "cards: {who: [A, B, C]}\nplayers: ";
    const auto times = [](int count, const std::string& item) {
        return fmt::format("[{}]", fmt::join(std::vector(count, item), ","));
    };
    const std::vector<Mistake> mistakes{
        {"", 1, "nothing here"},
        {pair, 2, "do not say what the cards are"},
        {"cards: [A, B, C]" + pair, 1, "should be the categories"},
        {"cards: {who: []}" + pair, 1, "no list of cards"},
        {"cards: {who: [A, B], how: [C, a]}" + pair, 1, R"(already a card called "A")"},
        {"cards: {who: " + times(65, "A") + "}" + pair, 1, "limits are 64 cards"},
        {"card_set: huge" + pair, 1, "no such set"},
        {trio + "[{name: P, cards: 2}]", 2, "from 2 to 10"},
        {trio + times(11, "{name: P, cards: 0}"), 2, "11 players"},
        {trio + "[{name: P, cards: 1}, {name: Envelope, cards: 1}]", 2, "reserved"},
        {trio + "[{name: P, cards: 1}, {name: p, cards: 1}]", 2, "already a player"},
        {trio + "[{name: P, cards: 1}, {name: Q, cards: -1}]", 2, "whole number"},
        {trio + "[{name: P, cards: 1}, {name: Q, cards: 2}]", 2, "come to 3 cards, but there are 2 to deal"},
        {table + "face_up: [Net]", 2, "and the face-up cards come to 8"},
        {table + "card_set: tiny", 3, "both"},
        {table + "format: 2", 3, "format 2"},
        {table + "turn: []", 3, R"(Did you mean "turns"?)"},
        {table + "turns: []\nturns: []", 4, "given twice"},
        {table + "me: &a Ana\nhand: *a", 4, "Aliases"},
        {table + "turns: " + std::string(100, '[') + std::string(100, ']'), 3, "nested"},
        {table + "turns: " + times(1001, "{}"), 3, "limit is 1000"},
        {table + "me: Ana", 3, "hand is missing"},
        {table + "hand: [Net, Oar]", 3, "whose hand"},
        {table + "me: Ana\nhand: [Net, Oar]", 4, "lists 2 of your cards"},
        {table + "me: Bo\nhand: [Net, net]", 4, "listed twice"},
        {turn("by: Bo"), 3, "does not say what happened"},
        {turn("player: nobody, has: Net"), 3, "no player called"},
        {turn("by: Bo, wrong_accusation: [Heron, Net]"), 3, R"(none of the "places")"},
        {turn("by: Bo, guess: [Heron, Net, Oar, Mill], shown_by: Cy"), 3, R"(2 of the "weapons")"},
        {guess("passed: [Cy]"), 3, R"("shown_by" is missing)"},
        {guess("shown_by: Bo"), 3, "their own guess"},
        {guess("shown_by: nobody, card: Net"), 3, "nobody showed"},
        {guess("shown_by: Cy, card: Oar"), 3, "not in this guess"},
        {guess("shown_by: Cy, passed: [Cy]"), 3, "showed a card, so did not pass"},
        {guess("shown_by: Cy, passed: [Bo]"), 3, "made this guess"},
        {guess("shown_by: [Ana, Bo]"), 3, "their own guess"},
        {guess("shown_by: [Ana, ana]"), 3, "listed twice"},
        {guess("shown_by: [Ana, nobody]"), 3, "no player called"},
        {guess("shown_by: [], card: Net"), 3, "nobody showed"},
        {guess("shown_by: [Ana, Cy], card: Net"), 3, "`card: {Ana: Heron}`"},
        {guess("shown_by: [Ana, Cy], card: [Net, Mill]"), 3, "who showed which card"},
        {guess("shown_by: [Ana], card: {Cy: Net}"), 3, "not among those who showed"},
        {guess("shown_by: [Ana, Cy], card: {Cy: Oar}"), 3, "not in this guess"},
        {guess("shown_by: [Ana, Cy], passed: [Cy]"), 3, "showed a card, so did not pass"},
        {table + "face_down: 1", 2, "and the face-down cards come to 8"},
        {table + "face_down: [Net]", 3, "how many there are"},
        {table + "face_down: -1", 3, "whole number"},
        {table + "everyone_shows: perhaps", 3, "yes-or-no"},
        {turn("player: face_down, has: Net"), 3, "no player called"},
        {"cards: {who: [A, B, C, D]}\nplayers: [{name: P, cards: 1}, {name: Face down, cards: "
         "1}]\nface_down: 1",
         2, "reserved"},
    };
    for (const auto& [text, line, cause] : mistakes) {
        EXPECT_THAT(problems_of(text),
                    ElementsAre(AllOf(StartsWith(fmt::format("n.yaml:{}:", line)), HasSubstr(cause))));
    }
}

TEST(WriteNotes, GivesBackWhatWasRead) {
    const std::string text = R"(format: 1
cards:
  suspects: [Heron, Otter, Stoat]
  places: [Café, Mill, Weir]
players:
  - {name: Ana, cards: 1}
  - {name: Bo, cards: 1}
  - {name: Cy, cards: 1}
me: Ana
hand: [Heron]
face_up: [Weir]
turns:
  - {by: Ana, guess: [Otter, Mill], shown_by: Cy, card: Mill}
  - {by: Bo, guess: [Stoat, Café], passed: [Ana], shown_by: nobody}
  - {by: Cy, wrong_accusation: [Otter, Café]}
  - {player: Bo, has: Otter}
  - {player: envelope, lacks: Otter}
)";
    EXPECT_EQ(write_notes(read(text)), text);
}

TEST(WriteNotes, AnyNameSurvives) {
    Notes notes = read(table);
    notes.cards = {"null",          "~",     "a: b",      "[x], y", "# one",
                   R"("quoted" \)", "*star", "- 探偵 🔍", "why?",   "it's {odd}"};
    notes.players = {"Null", "&c", "? 100%"};
    notes.categories = {"a: b", "NULL", "|"};
    const Notes again = read(write_notes(notes));
    EXPECT_EQ(again.cards, notes.cards);
    EXPECT_EQ(again.players, notes.players);
    EXPECT_EQ(again.categories, notes.categories);
}

const std::string with_a_card_face_up =
    "cards: {who: [A, B, '\"C\"'], 場所: [X, 台所]}\nplayers: [{name: P, cards: 1}, {name: Q, cards: 1}]\n"
    "me: P\nhand: [A]\nface_up: [X]\n";

TEST(Report, JsonHasEveryCardAndAllZerosForOneFaceUp) {
    EXPECT_EQ(json_of(with_a_card_face_up),
              R"({"file":"n.yaml","deals":"2","solved":false,"odds":{"A":{"P":1,"Q":0,"envelope":0},)"
              R"("B":{"P":0,"Q":0.5,"envelope":0.5},"\"C\"":{"P":0,"Q":0.5,"envelope":0.5},)"
              R"("X":{"P":0,"Q":0,"envelope":0},"台所":{"P":0,"Q":0,"envelope":1}},"solutions":[)"
              R"({"cards":["B","台所"],"odds":0.5},{"cards":["\"C\"","台所"],"odds":0.5}],"remaining":2})");
}

TEST(Report, TheGridLinesUpWhateverTheScript) {
    const Notes notes = read(with_a_card_face_up + "turns: [{player: Q, has: B}]");
    const Report report = solve(notes).value();
    EXPECT_EQ(grid_text(notes, report.odds, Ink::plain) + solutions_text(notes, report, Ink::plain),
              R"(n.yaml: 1 deal fits these notes.

           P     Q  envelope
who
  A        ✓     ·         ·
  B        ·     ✓         ·
  "C"      ·     ·         ✓
場所
  X     face up
  台所     ·     ·         ✓

Solved: "C", 台所
)");
}

TEST(Report, RoundingNeverMakesAnOpenCellLookSettled) {
    const Notes notes = read(with_a_card_face_up);
    Report report = solve(notes).value();
    report.odds.total = 1000;
    report.odds.deals[1] = {1, 999};
    EXPECT_THAT(grid_text(notes, report.odds, Ink::plain), HasSubstr("  B      <1%  >99%"));
}

TEST(Report, ListsTenSolutionsAtMost) {
    const Report report = solve(read(table)).value();
    EXPECT_EQ(report.solutions.size(), 10);
    EXPECT_EQ(report.remaining, 36);
}

const std::string clashing = table +
                             "me: Ana\nhand: [Heron, Rope, Weir]\nturns:\n"
                             "- {by: Ana, guess: [Heron, Net, Weir], shown_by: Bo}\n"
                             "- {player: Cy, has: Mill}\n"
                             "- {by: Ana, guess: [Otter, Net, Mill], shown_by: Cy}\n";

TEST(Report, AContradictionNamesJustTheEntriesThatClash) {
    const Failure failure = solve(read(clashing)).error();
    EXPECT_THAT(failure.conflict, ElementsAre(0, 1, 3));
    EXPECT_THAT(
        lines_of(failure.problems),
        ElementsAre(HasSubstr("these 3 entries contradict each other"),
                    "n.yaml:4:7: (your hand) You hold Heron, Rope and Weir.",
                    "n.yaml:6:3: (turn 1) You guessed Heron, Net and Weir; Bo showed a card.",
                    "n.yaml:8:3: (turn 3) You guessed Otter, Net and Mill; Bo passed; Cy showed a card.",
                    StartsWith("n.yaml:6:3: The mistake may be in turn 1."),
                    "n.yaml:8:3: The mistake may be in turn 3. The notes fit if it had another answer; or if "
                    "Bo made the guess; or if it named Oar or Rope instead of Net."));
    EXPECT_EQ(explain(read(clashing), "oar").error().conflict, failure.conflict);
}

TEST(Report, NotesPastTheLimitsAreRefusedWithTheLimit) {
    EXPECT_THAT(lines_of(solve(read(table), {.states = 5}).error().problems),
                ElementsAre(HasSubstr("the limit is 5")));
}

}  // namespace
}  // namespace inquest::solver
