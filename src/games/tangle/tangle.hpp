#pragma once

#include "core/rules.hpp"
#include "games/tangle/coach/hint.hpp"
#include "games/tangle/coach/review.hpp"
#include "games/tangle/state.hpp"

namespace inquest::tangle {

struct Tangle {
    using Options = tangle::Options;
    using Pick = tangle::Pick;
    using Content = tangle::Scene;
    using Scene = tangle::Scene;
    using State = tangle::State;
    using Action = tangle::Action;
    using Event = tangle::Event;
    using Question = tangle::Question;
    using View = tangle::View;
    using Hint = tangle::Hint;
    using Review = tangle::Review;
    using Carry = None;

    static constexpr bool has_slow_moves = false;

    static GameInfo info() {
        return {.id = "tangle",
                .title = "Tangle",
                .rules_version = 1,
                .fewest_seats = 2,
                .most_seats = most_players,
                .usual_seats = 3,
                .usual_bot = "casual"};
    }

    static std::vector<WorkName> needs(const Options& /*options*/) { return {}; }
    static std::vector<GeneratorRequest> to_generate(const Options&, const GeneratorSeed&) { return {}; }
    static Refusable<Content> load(std::span<const Work> works, const Options& options);
    static const Scene& scene(const Content& content) { return content; }  // NOLINT(bugprone-return-*)

    static Refusable<State> start(const Setup<Tangle>& setup);
    static Events<Event> opening(const State& state);
    static std::optional<Question> question(const State& state, Seat seat);
    static Outcome<Event> apply(State& state, Seat seat, const Action& action);
    static void hand_over(State& /*state*/, Seat /*seat*/, bool /*human*/) {}
    static View view(const State& state, Viewer viewer);
    static std::optional<Result> result(const State& state);
    static Bans bans(const State& /*state*/) { return {}; }

    static std::vector<Bot<Tangle>> bots();
    static Refusable<Hint> hint(const Sight<Tangle>& sight);
    static Refusable<Review> review(const State& last, const Events<Event>& events);

    static void name_types(auto& typescript) {
        typescript.template declare<Modification>("Modification").template declare<Phase>("Phase");
    }
};

}  // namespace inquest::tangle
