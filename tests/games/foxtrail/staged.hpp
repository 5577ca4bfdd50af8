#pragma once

#include <gmock/gmock.h>

#include "core/variant.hpp"
#include "games/foxtrail/foxtrail.hpp"
#include "support/refusals.hpp"

namespace inquest::foxtrail {

// A game whose dice, pawns and cards a test can arrange.
struct Staged {
    explicit Staged(const Options& options = {}, int seats = 2, int seed = 1)
        : scene{options},
          state(must(Foxtrail::start({.content = std::make_shared<Content>(Content{scene}),
                                      .players = std::vector<Setup<Foxtrail>::Player>(seats),
                                      .seed = Seed::from_number(seed)}))) {}

    Scene scene;
    State state;
    Events<Event> history;

    // "accepted", or the reason for the refusal.
    std::string attempt(const Action& action) {
        const auto outcome = Foxtrail::apply(state, state.active, action);
        if (outcome) history.insert(history.end(), outcome->begin(), outcome->end());
        return reason(outcome);
    }

    void play(const Action& action) { ASSERT_EQ(attempt(action), "accepted"); }

    // Finds dice that will show these faces next.
    void load_dice(const std::vector<Face>& faces) {
        for (Rng dice = state.dice;; dice.next()) {
            state.dice = dice;
            Rng trial = dice;
            if (std::ranges::all_of(faces, [&](Face face) { return trial.pick(die) == face; })) return;
        }
    }

    void fail_a_turn() {
        state.phase = Rolling{Goal::suspects, {Face::eye, Face::eye, Face::paw}, 2};
        load_dice({Face::paw});
        play(Roll{});
    }

    // Steps on to the next site, finds this thing there, and opens the decoder.
    void decode(Thing thing) {
        const std::size_t drawn = state.searched.size();
        std::swap(state.pile[drawn], *std::ranges::find(state.pile, thing));
        state.pawns[state.active] = {sites[drawn].x + 1, sites[drawn].y};
        state.phase = Walking{3};
        play(Walk{sites[drawn]});
        play(Decode{});
    }

    void show_only(std::initializer_list<Card> cards, Standing others = Standing::hidden) {
        state.standings.fill(others);
        for (const Card card : cards) state.standings[card] = Standing::face_up;
    }

    const Suspect& thief() const { return state.suspects[state.thief]; }

    // Someone other than the thief, who wears the thing or does not.
    Card innocent(Thing thing, bool wearing) const {
        Card card = 0;
        while (card == state.thief || state.suspects[card].wears(thing) != wearing) ++card;
        return card;
    }

    Thing not_on_thief() const {
        return *std::ranges::find_if(state.pile, [&](Thing thing) { return !thief().wears(thing); });
    }

    View view() const { return Foxtrail::view(state, state.active); }

    template <class Asked>
    Asked asked() const {
        return std::get<Asked>(*view().question);
    }

    // Asks a bot or the hint, with every event that a bot would hear.
    auto consult(auto adviser) const {
        std::vector<Event> events;
        events.reserve(history.size());
        for (const auto& told : history) events.push_back(told.event);
        return adviser(Sight<Foxtrail>{scene, view(), events});
    }

    bool won() const { return Foxtrail::result(state)->winners.size() == state.pawns.size(); }
    bool lost() const { return Foxtrail::result(state)->winners.empty(); }
};

}  // namespace inquest::foxtrail
