// Bots, hints and the review.

#include "core/encode.hpp"
#include "games/tangle/bots/bots.hpp"
#include "games/tangle/coach/odds.hpp"
#include "games/tangle/staged.hpp"

namespace inquest::tangle {
namespace {

using Strategy = Action (*)(const Knowledge&, Rng&);

// Calls `look` with the state before each move, and gives the last state and every event.
template <class Look>
std::pair<State, Events<Event>> play(int level, const std::vector<Strategy>& bots, int seed, Look look) {
    State state =
        must(Tangle::start({1, std::make_shared<Scene>(must(Tangle::load({}, {.level = level}))),
                            std::vector<Setup<Tangle>::Player>(bots.size()), Seed::from_number(seed)}));
    Events<Event> events = Tangle::opening(state);
    Rng rng(Seed::from_number(seed));
    while (!Tangle::result(state)) {
        look(state, events);
        const Seat seat = state.table.asked();
        for (auto& told : must(Tangle::apply(state, seat, bots[seat](knowledge_of(state, seat), rng))))
            events.push_back(std::move(told));
    }
    return {state, events};
}

void ignore(const State& /*state*/, const Events<Event>& /*events*/) {}

bool allows(State state, const Action& action) {
    return Tangle::apply(state, state.table.asked(), action).has_value();
}

void narrow(Staged& game, Seat seat, const std::vector<Card>& cards) {
    game.state.evidence.in_public[seat] = Cards(cards);
}

void finish_turn_as_best(Staged& game) {
    Rng rng(Seed{});
    while (game.table().asked() == 0) game.act(play_best(knowledge_of(game.state, 0), rng));
}

TEST(Notebook, RulesOutCardsThatOtherRivalsMustHold) {
    Staged game;
    narrow(game, 1, {bob});
    narrow(game, 2, {bob, cat, ann});
    EXPECT_THAT(game.view().notebook[2], ElementsAre(cat));
}

TEST(Odds, CountOnlyDealsInWhichNoCardIsHeldTwice) {
    Staged game;
    narrow(game, 1, {bob, stranger});
    narrow(game, 2, {cat, stranger});
    EXPECT_DOUBLE_EQ(chance_of(Guess{{}, stranger}, knowledge_of(game.state, 0)), 2.0 / 3);
}

TEST(Question, OffersExactlyWhatTheRulesAccept) {
    const auto check = [](const State& state, const auto& /*events*/) {
        const Question question = Tangle::question(state, state.table.asked()).value();
        if (const auto* modify = std::get_if<ToModify>(&question)) {
            EXPECT_EQ(allows(state, Trace{}), modify->may_trace);
            for (const Spot spot : Web::spots) {
                for (const auto& change : std::array<Modification, 3>{Flip{spot}, Add{spot}, Rotate{spot}}) {
                    EXPECT_EQ(allows(state, action_of(change)),
                              std::ranges::count(modify->previews, change, &Preview::action) == 1);
                }
            }
        }
        const auto* guess = std::get_if<ToGuess>(&question);
        if (guess == nullptr) return;
        for (const Approach& approach : guess->approaches) {
            Guess attempt{approach.follow};
            if (guess->needs_target) attempt.target = (state.table.asked() + 1) % state.table.seats;
            for (; attempt.card < character_count; ++attempt.card)
                EXPECT_EQ(allows(state, attempt), Cards(approach.cards).has(attempt.card));
        }
    };
    for (int seed = 1; seed <= 4; ++seed) play(4, {play_randomly, play_casually, play_best}, seed, check);
}

TEST(Bots, ChooseTheSameFromAViewAsInASimulation) {
    const auto check = [](const State& state, const auto& /*events*/) {
        const Seat seat = state.table.asked();
        const View view = Tangle::view(state, seat);
        Rng one(Seed{});
        Rng other(Seed{});
        EXPECT_EQ(encode(play_best(knowledge_of(*state.scene, view), one)).text,
                  encode(play_best(knowledge_of(state, seat), other)).text);
    };
    for (int seed = 1; seed <= 4; ++seed) play(4, std::vector<Strategy>(seed + 1, play_best), seed, check);
}

TEST(Bots, EachBeatsTheOneBelow) {
    for (const auto& [stronger, weaker] :
         {std::pair(&play_best, &play_casually), {&play_casually, &play_randomly}}) {
        int wins = 0;
        for (int seed = 1; seed <= 40; ++seed) {
            const State last = play(1 + seed % level_count, {weaker, stronger}, seed, ignore).first;
            wins += Tangle::result(last)->winners == std::vector{1} ? 1 : 0;
        }
        EXPECT_GE(wins, 30);
    }
}

TEST(Best, SteersTheWebToASuspectThatItKnows) {
    Staged game;
    narrow(game, 2, {game.state.suspects[2] = who(tall, dress, hat)});
    game.lay(north_east, Facing::up);
    finish_turn_as_best(game);
    EXPECT_THAT(game.points(), ElementsAre(1, 0, 0));
}

TEST(Best, GivesNothingAwayWhenItNeedNot) {
    Staged game;
    narrow(game, 1, {bob});
    finish_turn_as_best(game);
    EXPECT_THAT(game.points(), ElementsAre(1, 0, 0));
    EXPECT_EQ(Cards(game.view().notebook[0]), game.state.scene->all() - game.state.evidence.seen);
}

TEST(Hint, NamesARivalThenTheCluesThenAMove) {
    Staged game;
    game.pass();
    game.act(Rotate{west, Facing::up});
    const Hint hint = must(Tangle::hint(game.sight(0)));
    EXPECT_EQ(hint.rival, 1);
    ASSERT_EQ(hint.steps.size(), 2U);
    EXPECT_THAT(
        hint.steps[1].reasons,
        ElementsAre(HasSubstr("114 left"), HasSubstr("On turn 1 they answered yes to “medium”: 32 left"),
                    HasSubstr("On turn 2 they rotated"), HasSubstr("Guesses that missed")));
    EXPECT_EQ(must(Tangle::hint(game.sight(1))).steps.size(), 3U);
}

TEST(Hint, AdvisesALegalMoveAndItsCluesAddUpToTheNotebook) {
    const auto check = [](const State& state, const Events<Event>& all) {
        const Seat seat = state.table.asked();
        std::vector<Event> events;
        for (const auto& [event, audience] : all) {
            if (audience.tells_person(seat)) events.push_back(event);
        }
        const View view = Tangle::view(state, seat);
        const Hint hint = must(Tangle::hint({*state.scene, view, events}));
        EXPECT_TRUE(allows(state, hint.action.value()));
        EXPECT_THAT(hint.steps.at(1).reasons.back(),
                    testing::EndsWith(fmt::format(": {} left.", view.notebook[hint.rival].size())));
        EXPECT_THAT(hint.steps.at(2).reasons, testing::Not(IsEmpty()));
    };
    for (int seed = 1; seed <= 8; ++seed)
        play(1 + seed % level_count, {play_casually, play_best, play_best}, seed, check);
}

TEST(Hint, IsRefusedWhenTheTableHasThemOff) {
    Staged game;
    const Sight<Tangle> sight = game.sight(0);
    Scene scene = sight.scene;
    scene.options.hints = false;
    EXPECT_EQ(reason(Tangle::hint({scene, sight.view, sight.events})), "This table plays without hints.");
}

TEST(Review, RetellsEveryTurnAndItsVerdictsAgreeWithWhatHappened) {
    unsigned verdicts = 0;
    for (int seed = 1; seed <= 12; ++seed) {
        const auto [last, events] =
            play(1 + seed % level_count, {play_randomly, play_casually, play_best}, seed, ignore);
        const Review review = must(Tangle::review(last, events));
        ASSERT_EQ(std::ssize(review.turns), last.table.turn.number + 1);
        EXPECT_EQ(review.turns.back().points[2], last.table.players[2].points);
        for (const ReviewedTurn& turn : review.turns) {
            const bool hit =
                std::ranges::any_of(turn.events, [](const Event& event) { return is<Captured>(event); });
            EXPECT_NE(turn.chance, hit ? 0.0 : 1.0);
            for (const Remark& remark : turn.remarks) {
                verdicts |= 1U << static_cast<int>(remark.verdict);
                if (remark.verdict == Verdict::gave_away) continue;
                EXPECT_EQ(hit, remark.verdict == Verdict::deduced || remark.verdict == Verdict::lucky);
            }
        }
    }
    EXPECT_EQ(verdicts, 0b111111U) << "some verdict never came up";
}

}  // namespace
}  // namespace inquest::tangle
