#include <gmock/gmock.h>

#include <random>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "games/manor/game.hpp"
#include "solver/assistant/api.hpp"
#include "solver/assistant/card_list.hpp"
#include "solver/assistant/questions.hpp"

namespace inquest::solver::assistant {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

enum Card { heron, otter, stoat, net, oar, rope, ford, lock, mill, weir };
enum Owner { ana, bo, cy, envelope };

Pad pad_with(std::vector<Turn> turns) {
    return {.categories = {{"Suspects", {"Heron", "Otter", "Stoat"}},
                           {"Weapons", {"Net", "Oar", "Rope"}},
                           {"Rooms", {"Café", "Lock", "Mill", "Weir"}}},
            .players = {{"Ana", 3}, {"Bo", 2}, {"Cy", 2}},
            .me = ana,
            .hand = {heron, rope, weir},
            .turns = std::move(turns)};
}

// The example in docs/solver.md.
Pad solved_pad() {
    return pad_with({Guess{ana, {stoat, net, mill}, cy, mill}, Guess{bo, {otter, oar, weir}, cy},
                     Guess{cy, {heron, net, ford}, bo, {}, std::vector<int>{}}});
}

Clash clash_in(const Pad& pad) { return std::get<Clash>(analyse(pad).value()); }

Pad repaired(Pad pad, const Repair& repair) {
    if (repair.replacement) {
        pad.turns.at(repair.turn) = *repair.replacement;
    } else {
        pad.turns.erase(pad.turns.begin() + repair.turn);
    }
    return pad;
}

std::vector<std::string> texts_of(const std::vector<Repair>& repairs) {
    std::vector<std::string> texts(repairs.size());
    std::ranges::transform(repairs, texts.begin(), [](const Repair& repair) { return encode(repair).text; });
    return texts;
}

// The reply's JSON, or the reason for refusing.
std::string post(const std::string& route, std::string_view body) {
    static const std::array games{&manor::game()};
    static content::LibraryLoader loader(games, {});
    const auto reply =
        std::ranges::find(routes(), "/api/assistant/" + route, &Route::path)->answer(body, loader);
    return reply ? reply->text : reply.error().reason;
}

TEST(Analysis, GivesEachOwnersOddsWithTheEnvelopeLast) {
    const auto odds = std::get<Odds>(analyse(solved_pad()).value());
    EXPECT_EQ(odds.deals, "2");
    EXPECT_THAT(odds.grid[otter], ElementsAre(0, 0.5, 0.5, 0));
    EXPECT_THAT(odds.grid[stoat], ElementsAre(0, 0, 0, 1));
    EXPECT_EQ(odds.remaining, 1);
    EXPECT_THAT(odds.likeliest.at(0).cards, ElementsAre(stoat, net, lock));
}

TEST(Analysis, NotesTooLargeToCountStillShowWhatIsProved) {
    const auto analysis = analyse(pad_with({Fact{envelope, net, true}}), {.states = 1});
    const auto [grid, reason] = std::get<Uncounted>(analysis.value());
    EXPECT_THAT(reason, HasSubstr("limits"));
    EXPECT_THAT(grid[net], ElementsAre(0, 0, 0, 1));
    EXPECT_THAT(grid[oar], ElementsAre(0, std::nullopt, std::nullopt, 0));
}

TEST(Analysis, ExplainsACellFromTheTurnsThatItRestsOn) {
    const auto why = explain({solved_pad(), ford, bo}).value();
    EXPECT_EQ(why.verdict, "Bo holds Café.");
    EXPECT_THAT(why.rests_on, ElementsAre("your hand", "turn 1", "turn 3"));
    EXPECT_THAT(explain({solved_pad(), ford, envelope})->verdict, HasSubstr("envelope"));
    EXPECT_FALSE(explain({solved_pad(), ford, deals::envelope}));
    EXPECT_FALSE(explain({solved_pad(), 64}));
}

TEST(Analysis, AdviceIsMastersAndMayBeHeldToACard) {
    const Pad pad = pad_with({});
    EXPECT_EQ(advise({pad})->cards, numbers_of(solver::advise(*notes_of(pad)).value()));
    for (const int room : {ford, lock, mill, weir}) EXPECT_THAT(advise({pad, room})->cards, Contains(room));
    EXPECT_FALSE(advise({pad, -1}));
    EXPECT_FALSE(advise({pad_with({Fact{bo, heron, true}}), mill}));
}

TEST(Clashes, NameOnlyTheTurnsAtFaultAndOfferTheSlipsThatFit) {
    const Clash clash = clash_in(pad_with({Guess{ana, {stoat, net, mill}, cy, mill}, Fact{bo, ford, false},
                                           Guess{ana, {otter, oar, mill}, bo, mill}}));
    EXPECT_THAT(clash.turns, ElementsAre(0, 2));
    EXPECT_FALSE(clash.more);
    const auto offers = [](const Repair& repair) { return Contains(encode(repair).text); };
    EXPECT_THAT(texts_of(clash.repairs),
                AllOf(offers({2, Guess{ana, {otter, oar, mill}, bo, oar}}),
                      offers({0, Guess{ana, {stoat, net, mill}, bo, mill}}), offers({2}),
                      Not(offers({2, Guess{ana, {otter, oar, mill}}}))));
}

TEST(Clashes, MayLieInTheDealAlone) {
    Pad pad = pad_with({});
    pad.players[cy].cards = 1;
    pad.face_up = {heron};
    const Clash clash = clash_in(pad);
    EXPECT_TRUE(clash.hand && clash.face_up && clash.turns.empty() && clash.repairs.empty());
}

TEST(Clashes, TwoMistakesAreRepairedOneAtATime) {
    const Pad pad = pad_with({Fact{bo, heron, true}, Fact{cy, rope, true}});
    const Clash first = clash_in(pad);
    EXPECT_TRUE(first.more && first.hand);
    EXPECT_THAT(first.turns, ElementsAre(0));
    const Clash second = clash_in(repaired(pad, first.repairs.at(0)));
    EXPECT_THAT(second.turns, ElementsAre(1));
    EXPECT_FALSE(second.more);
}

TEST(Clashes, EveryRepairOfRandomNotesWorks) {
    // NOLINTNEXTLINE(bugprone-random-generator-seed): the test is seeded
    std::mt19937 random(3);
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    int checked = 0;
    for (int game = 0; game < 60; ++game) {
        Pad pad = pad_with({});
        while (std::holds_alternative<Odds>(analyse(pad).value()) && pad.turns.size() < 20) {
            Guess guess{below(3), {below(3), net + below(3), ford + below(4)}};
            if (const int shower = below(3); shower != guess.by) guess.shown_by = shower;
            if (guess.shown_by && guess.by == ana) guess.card = guess.cards[below(3)];
            pad.turns.emplace_back(guess);
        }
        const Clash clash = clash_in(pad);
        EXPECT_FALSE(clash.more || clash.repairs.empty());
        for (const Repair& repair : clash.repairs) {
            EXPECT_TRUE(std::holds_alternative<Odds>(analyse(repaired(pad, repair)).value()));
            ++checked;
        }
    }
    EXPECT_GT(checked, 120);
}

TEST(Pads, AreRefusedWithTheCause) {
    const auto refusal = [](auto spoil) {
        Pad pad = solved_pad();
        spoil(pad);
        return post("analysis", encode(pad).text);
    };
    EXPECT_THAT(refusal([](Pad& pad) { pad.players[bo].name = " ANA"; }), HasSubstr("already a player"));
    EXPECT_THAT(refusal([](Pad& pad) { pad.players[bo].name = "Nobody"; }), HasSubstr("reserved"));
    EXPECT_THAT(refusal([](Pad& pad) { pad.players[bo].cards = 1; }), HasSubstr("7 to deal"));
    EXPECT_THAT(refusal([](Pad& pad) { pad.players.resize(11); }), HasSubstr("limit is 10"));
    EXPECT_THAT(refusal([](Pad& pad) { pad.hand[0] = 64; }), HasSubstr("not in this game"));
    EXPECT_THAT(refusal([](Pad& pad) { pad.turns[1] = Fact{-1, net}; }), HasSubstr("Turn 2"));
    EXPECT_THAT(refusal([](Pad& pad) { pad.turns[1] = Guess{bo, {net}}; }), HasSubstr("names none"));
    EXPECT_THAT(refusal([](Pad& pad) { pad = {}; }), HasSubstr("categories"));
    EXPECT_THAT(post("analysis", "{}"), HasSubstr("categories is missing"));
}

TEST(Files, AnExportImportsAsTheSamePad) {
    Pad pad = solved_pad();
    pad.players[bo].name = "null";
    pad.players[cy] = {"O'Neil: [#1]", 1};
    pad.face_up = {oar};
    pad.turns.insert(pad.turns.end(), {WrongAccusation{bo, {otter, net, lock}}, Fact{envelope, net, true},
                                       Fact{cy, otter, false}, Guess{cy, {stoat, net, lock}}});
    const std::string reply = post("export", encode(pad).text);
    const std::string text = decode<Exported>(reply, "reply").value().text;
    EXPECT_EQ(post("import", text), encode(Imported{pad}).text);
}

TEST(Files, Utf16IsReadAndProblemsHaveTheirLines) {
    const auto import_utf16 = [](const std::string& ascii) {
        std::string bytes = "\xFF\xFE";
        for (const char letter : ascii) bytes += {letter, '\0'};
        return post("import", bytes);
    };
    const std::string table =
        "card_set: country-house\r\nplayers: [{name: A, cards: 9}, {name: B, cards: 9}]\r\n";
    EXPECT_THAT(import_utf16(table), AllOf(HasSubstr("Hatpin"), HasSubstr(R"("problems":[])")));
    EXPECT_THAT(import_utf16(table + "turns: [{player: A, has: Hatpinn}]"),
                AllOf(HasSubstr(R"("line":3)"), HasSubstr("Did you mean"), Not(HasSubstr(R"("pad")"))));
}

TEST(CardLists, BundledSetsKeepTheirMotivesApart) {
    EXPECT_THAT(post("sets", ""),
                AllOf(HasSubstr("Harrowmere House"), HasSubstr(R"("extras":[{"name":"motives")")));
}

TEST(CardLists, MessyListsReadLikeACleanOne) {
    const std::vector<Category> clean{{"Suspects", {"Dr. Heron", "Otter", "Stoat"}},
                                      {"Weapons", {"Net", "Oar", "9mm Café"}}};
    for (const char* text : {
             "Suspects: Dr. Heron, Otter, Stoat\nWeapons: Net, Oar, 9mm Café",
             "\xEF\xBB\xBFSUSPECTS\r\n\r\n• Dr. Heron\r\n\r\n• Otter \r\nStoat\r\nWeapons:Net,Oar,9mm Café",
             "Dr. Heron, Otter, Stoat\nWeapons (3)\n1. Net\n2) Oar\n3. 9mm\u00A0Cafe\u0301",
             "\n\nDr. Heron\nOtter\nStoat\n\n\nNet\nOar\n9mm Café\n\n",
             "Dr. Heron; Otter; Stoat;\nNet | Oar | 9mm Café",
             "Box\n**Suspects:** Dr. Heron, Otter and Stoat.\n## Weapons\n- [ ] Net\n- [x] Oar\n- 9mm Café",
             "Suspects: [\"Dr. Heron\", “Otter”, Stoat, otter]\nWeapons: Net, Oar, and 9mm Café",
             "Suspects\tWeapons\nDr. Heron\tNet\nOtter\tOar\nStoat\t\n\t9mm Café",
             "Suspects,Weapons\nDr. Heron,Net\nOtter,Oar\nStoat,9mm Café",
             "| Suspects | Weapons |\n|---|---|\n| Dr. Heron | Net |\n| Otter | Oar |\n| Stoat | 9mm Café |",
             "```csv\nOur box,\n\nSuspects,Weapons\nDr. Heron,Net\nOtter,Oar\nStoat,9mm Café\n```",
             "Dr. Heron\tNet\nOtter\tOar\nStoat\t9mm Café",
         }) {
        auto list = read_card_list(text);
        ASSERT_TRUE(list) << text << list.error().reason;
        if (list->categories.front().name == "SUSPECTS") list->categories.front().name = "Suspects";
        EXPECT_EQ(encode(list->categories).text, encode(clean).text) << text;
    }
}

TEST(CardLists, ANameMayHoldACommaOrAnAnd) {
    const auto list = read_card_list("Who:\nStoat, Jr.\nOtter\nHeron\nHow: \"Net, torn\", \"Hook and Line\"");
    EXPECT_THAT(list.value().categories[0].cards, ElementsAre("Stoat, Jr.", "Otter", "Heron"));
    EXPECT_THAT(list.value().categories[1].cards, ElementsAre("Net, torn", "Hook and Line"));
}

TEST(CardLists, WhatIsLeftOutOrRefusedIsSaid) {
    EXPECT_THAT(read_card_list("Our box\nWho: A, B, a\nHow: C, D")->remarks,
                ElementsAre(HasSubstr("Our box"), HasSubstr("twice")));
    EXPECT_THAT(post("cards", "A\nB\nC\nD"), HasSubstr("two kinds"));
    EXPECT_THAT(post("cards", ""), HasSubstr("two kinds"));
    EXPECT_THAT(post("cards", "A, B\nC, b"), HasSubstr("already a card"));
    EXPECT_THAT(post("cards", "A, B\nC, " + std::string(61, 'x')), HasSubstr("too long"));
    EXPECT_THAT(post("cards", std::string(30'000, 'x')), HasSubstr("too long"));
}

}  // namespace
}  // namespace inquest::solver::assistant
