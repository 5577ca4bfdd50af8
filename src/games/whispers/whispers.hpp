#pragma once

#include "core/rules.hpp"
#include "games/whispers/coach/review.hpp"
#include "games/whispers/view.hpp"

namespace inquest::whispers {

// By riddle, the options that the seat's own card and the prologue rule out.
struct Hint {
    std::vector<std::vector<int>> ruled_out;
};
INQUEST_DESCRIBE(Hint, (ruled_out))

struct Whispers {
    using Options = whispers::Options;
    using Pick = whispers::Pick;
    using Content = whispers::Case;
    using Scene = whispers::Scene;
    using State = whispers::State;
    using Action = whispers::Action;
    using Event = whispers::Event;
    using Question = whispers::Question;
    using View = whispers::View;
    using Hint = whispers::Hint;
    using Review = whispers::Review;
    using Carry = None;

    static constexpr bool has_slow_moves = false;

    static GameInfo info() {
        return {.id = "whispers",
                .title = "Whispers",
                .rules_version = 1,
                .fewest_seats = agent_count,
                .most_seats = agent_count,
                .usual_seats = agent_count,
                .usual_bot = "perfect"};
    }

    static std::vector<WorkName> needs(const Options& options);
    static std::vector<GeneratorRequest> to_generate(const Options& options, const GeneratorSeed& from);
    static Refusable<Case> load(std::span<const Work> works, const Options& options);
    static const Scene& scene(const Case& file) { return file.scene; }

    static Refusable<State> start(const Setup<Whispers>& setup);
    static Events<Event> opening(const State& /*state*/) { return {}; }
    static std::optional<Question> question(const State& state, Seat seat);
    static Outcome<Event> apply(State& state, Seat seat, const Action& action);
    static void hand_over(State& state, Seat seat, bool human) { state.people[seat] = human; }
    static View view(const State& state, Viewer viewer);
    static std::optional<Result> result(const State& state);
    static Bans bans(const State& state);

    static Refusable<Hint> hint(const Sight<Whispers>& sight);
    static Refusable<Review> review(const State& last, const Events<Event>& events);
    static std::vector<Bot<Whispers>> bots();

    static void name_types(auto& /*typescript*/) {}
};

}  // namespace inquest::whispers
