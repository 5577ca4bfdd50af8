#pragma once

// A game played a move at a time: unless another is given, one of three with a deal that a test can read.

#include "core/history.hpp"
#include "games/manor/bots/bots.hpp"
#include "suite/playthrough.hpp"

namespace inquest::manor {

constexpr Card room(int number) { return number; }
constexpr Card suspect(int number) { return 9 + number; }
constexpr Card weapon(int number) { return 15 + number; }

inline Action play_as_expert(const Sight<Manor>& sight, Rng& rng) {
    return play_by_notebook(sight, rng, Attention::all_shows);
}

class Staged {
public:
    static constexpr Theory envelope{suspect(0), weapon(0), room(0)};

    explicit Staged(const std::string& options = R"({"board":false,"auto_pass":true})")
        : state_(suite::must(Manor::start(suite::set_up<Manor>({options, 3}, 1)))) {
        state_.envelope = envelope;
        state_.players[0].hand = Cards({room(1), room(2), suspect(1), suspect(2), weapon(1), weapon(2)});
        state_.players[1].hand = Cards({room(3), room(4), suspect(3), suspect(4), weapon(3), weapon(4)});
        state_.players[2].hand = Cards({room(5), room(6), room(7), room(8), suspect(5), weapon(5)});
        history_.add(Manor::opening(state_));
    }

    explicit Staged(State first) : state_(std::move(first)) { history_.add(Manor::opening(state_)); }

    State& state() { return state_; }

    void act(const Action& action) { history_.add(suite::must(Manor::apply(state_, waiting(), action))); }

    // Makes a guess, which is answered with the first card that fits.
    void ask(const Theory& theory) {
        act(Guess{theory});
        if (const auto* showing = std::get_if<Showing>(&state_.phase))
            act(Show{(state_.players[showing->asked].hand & theory.cards()).first()});
    }

    void turn(const Theory& theory) {
        ask(theory);
        act(EndTurn{});
    }

    // What a bot would do for the seat that is to act.
    Action choice(decltype(Bot<Manor>::choose) bot, int seed = 1) const {
        Rng rng(Seed::from_number(seed));
        return bot({*state_.scene, Manor::view(state_, waiting()), history_.for_bot(waiting())}, rng);
    }

    // Calls `look` before each of Expert's moves, to the end of the game.
    template <class Look>
    void play_on(Look look) {
        for (int move = 0; !Manor::result(state_); ++move) {
            look(move);
            act(choice(play_as_expert, move));
        }
    }

    Refusable<Hint> hint(Seat seat) const {
        return Manor::hint({*state_.scene, Manor::view(state_, seat), history_.for_person(seat, 0)});
    }

    Review review() const { return suite::must(Manor::review(state_, history_.everything())); }

    Seat waiting() const {
        const auto* showing = std::get_if<Showing>(&state_.phase);
        return showing != nullptr ? showing->asked : state_.active;
    }

private:
    State state_;
    History<Event> history_;
};

}  // namespace inquest::manor
