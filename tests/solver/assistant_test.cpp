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

// The example in docs/players/solver.md.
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

TEST(Analysis, TheGridDoesNotWaitForSolutionsThatAreSlowOrOutOfReach) {
    const auto refused = std::get<Unranked>(analyse(pad_with({}), {.envelope_states = 1}).value());
    EXPECT_THAT(refused.reason.value(), HasSubstr("limits"));
    EXPECT_EQ(refused.grid, std::get<Odds>(analyse(pad_with({})).value()).grid);
    EXPECT_EQ(post("grid", encode(solved_pad()).text), post("analysis", encode(solved_pad()).text));

    Pad large;
    for (int kind = 0; kind < 3; ++kind) large.categories.push_back({std::to_string(kind)});
    for (int card = 0; card < 33; ++card) large.categories[card % 3].cards.push_back(std::to_string(card));
    for (int player = 0; player < 10; ++player) large.players.push_back({std::to_string(player), 3});
    const auto first = std::get<Unranked>(analyse(large, {}, Haste::grid_first).value());
    EXPECT_FALSE(first.reason);
    EXPECT_EQ(first.grid, std::get<Odds>(analyse(large).value()).grid);
}

TEST(Analysis, FaceDownCardsAreTheOwnerAfterTheEnvelope) {
    Pad pad = pad_with({Fact{envelope + 1, oar, true}});
    EXPECT_FALSE(analyse(pad));
    pad.players[cy].cards = 1;
    pad.face_down = 1;
    EXPECT_THAT(std::get<Odds>(analyse(pad).value()).grid[oar], ElementsAre(0, 0, 0, 0, 1));
    EXPECT_EQ(explain({pad, oar, envelope + 1})->verdict, "Oar is face down.");
}

TEST(Showing, AdvisesTheCardThatTellsTheAskerLeast) {
    const auto advice = [](std::vector<Turn> turns, std::vector<int> cards = {heron, rope, weir}) {
        const ShowAdvice advised = advise_showing({pad_with(std::move(turns)), bo, std::move(cards)}).value();
        return std::pair(advised.card, advised.reason);
    };
    using testing::Pair;
    const Guess rope_to_bo{bo, {otter, rope, mill}, ana, rope};
    const Guess heron_to_cy{cy, {heron, net, mill}, ana, heron};
    EXPECT_THAT(advice({}, {otter, rope, mill}), Pair(rope, HasSubstr("only one")));
    EXPECT_THAT(advice({}), Pair(weir, HasSubstr("most cards still to rule out")));
    EXPECT_THAT(advice({heron_to_cy}), Pair(heron, HasSubstr("someone else")));
    EXPECT_THAT(advice({heron_to_cy, rope_to_bo}), Pair(rope, HasSubstr("Bo has seen it")));
    EXPECT_THAT(advice({GuessToAll{bo, {otter, rope, mill}, {{ana, rope}, {cy}}}}),
                Pair(rope, HasSubstr("seen it")));
    // Everyone saw you pass on Net and Mill, and then show one of Heron, Net and Mill.
    EXPECT_THAT(advice({heron_to_cy, Guess{cy, {stoat, net, mill}, bo}}), Pair(heron, HasSubstr("work out")));
    EXPECT_FALSE(advise_showing({pad_with({}), ana, {heron}}));
    EXPECT_FALSE(advise_showing({pad_with({}), bo, {otter, 99}}));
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

TEST(Clashes, OfferAnotherGuesserCardOrHandSize) {
    const auto offers = [](const Repair& repair) { return Contains(encode(repair).text); };
    // You would have had to pass on your own card.
    const Clash passed = clash_in(pad_with({Guess{cy, {heron, net, mill}, bo}}));
    EXPECT_THAT(texts_of(passed.repairs), AllOf(offers({0, Guess{ana, {heron, net, mill}, bo}}),
                                                offers({0, Guess{cy, {otter, net, mill}, bo}}),
                                                Not(offers({0, Guess{cy, {heron, oar, mill}, bo}}))));
    EXPECT_TRUE(passed.resizes.empty());

    Pad pad = pad_with({Fact{bo, net, true}, Fact{bo, mill, true}});
    pad.players[bo].cards = 1;
    pad.players[cy].cards = 3;
    EXPECT_EQ(encode(clash_in(pad).resizes).text, encode(std::vector<Resize>{{cy, bo, 1}}).text);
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

TEST(Files, AnEditionAndItsTurnsSurviveAnExport) {
    Pad pad = solved_pad();
    pad.players[cy].cards = 1;
    pad.face_down = 1;
    pad.everyone_shows = true;
    pad.turns.insert(pad.turns.end(), {GuessToAll{ana, {otter, net, lock}, {{bo, net}, {cy}}},
                                       GuessToAll{bo, {otter, net, lock}, {}, std::vector<int>{cy}},
                                       Fact{envelope + 1, oar, false}});
    const std::string reply = post("export", encode(pad).text);
    EXPECT_EQ(post("import", decode<Exported>(reply, "reply").value().text), encode(Imported{pad}).text);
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
             "Suspects - Dr. Heron, Otter, Stoat\n- Weapons — Net, Oar and 9mm Café",
         }) {
        auto list = read_card_list(text);
        ASSERT_TRUE(list) << text << list.error().reason;
        if (list->categories.front().name == "SUSPECTS") list->categories.front().name = "Suspects";
        EXPECT_EQ(encode(list->categories).text, encode(clean).text) << text;
    }
}

TEST(CardLists, HeadingsMayHaveAnyName) {
    const auto expect_headings = [](const char* text, const char* first, const char* second) {
        const std::vector<Category> meant{{first, {"Ash", "Elm", "Oak"}},
                                          {second, {"Pond", "Stile", "Barn"}}};
        EXPECT_EQ(encode(read_card_list(text).value().categories).text, encode(meant).text) << text;
    };
    expect_headings("Trees\nAsh\nElm\nOak\n\nPlaces\nPond\nStile\nBarn", "Trees", "Places");
    expect_headings("Who?\nAsh\nElm\nOak\nWhere?\nPond\nStile\nBarn", "Who", "Where");
    expect_headings("Who?\nAsh\nElm\nOak\nHidden where?\nPond\nStile\nBarn", "Who", "Hidden where");
    expect_headings("Who? Ash, Elm, Oak\nHidden where? Pond, Stile, Barn", "Who", "Hidden where");
    for (const char* text : {"Trees\n- Ash\n- Elm\n- Oak\n\nFarm\n- Pond\n- Stile\n- Barn",
                             "Trees\nAsh, Elm, Oak\n\nFarm\nPond, Stile, Barn",
                             "Trees (3)\nAsh\nElm\nOak\n\nFarm?\nPond\nStile\nBarn",
                             "Trees - Ash, Elm, Oak\nFarm = Pond; Stile; Barn"})
        expect_headings(text, "Trees", "Farm");
    EXPECT_THAT(read_card_list("Who:\nAsh - the elder\nElm\n\nOak\nYew\nHow: A, B")->categories.at(0).cards,
                ElementsAre("Ash - the elder", "Elm", "Oak", "Yew"));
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
    EXPECT_THAT(post("draft-cards", "A\nB\nC"),
                AllOf(HasSubstr(R"(["A","B","C"])"), HasSubstr(R"("headed":false)")));
    EXPECT_THAT(post("cards", ""), HasSubstr("two kinds"));
    EXPECT_THAT(post("cards", "A, B\nC, b"), HasSubstr("already a card"));
    EXPECT_THAT(post("cards", "A, B\nC, " + std::string(61, 'x')), HasSubstr("too long"));
    EXPECT_THAT(post("cards", std::string(30'000, 'x')), HasSubstr("too long"));
}

}  // namespace
}  // namespace inquest::solver::assistant
