#pragma once

#include "core/rules.hpp"
#include "games/foxtrail/coach/hint.hpp"
#include "games/foxtrail/events.hpp"
#include "games/foxtrail/view.hpp"

namespace inquest::foxtrail {

struct Foxtrail {
    using Options = foxtrail::Options;
    using Pick = foxtrail::Pick;
    using Content = foxtrail::Content;
    using Scene = foxtrail::Scene;
    using State = foxtrail::State;
    using Action = foxtrail::Action;
    using Event = foxtrail::Event;
    using Question = foxtrail::Question;
    using View = foxtrail::View;
    using Hint = foxtrail::Hint;
    using Review = foxtrail::Review;
    using Carry = None;

    static constexpr bool has_slow_moves = false;

    static GameInfo info() {
        return {.id = "foxtrail",
                .title = "Foxtrail",
                .rules_version = 1,
                .fewest_seats = 1,
                .most_seats = 4,
                .usual_seats = 1,
                .usual_bot = "best",
                .one_team = true};
    }

    static std::vector<WorkName> needs(const Options& /*options*/) { return {}; }
    static std::vector<GeneratorRequest> to_generate(const Options&, const GeneratorSeed&) { return {}; }
    static Refusable<Content> load(std::span<const Work> works, const Options& options);
    static const Scene& scene(const Content& content) { return content.scene; }

    static Refusable<State> start(const Setup<Foxtrail>& setup);
    static Events<Event> opening(const State& state) { return {{TurnBegan{state.active}}}; }
    static std::optional<Question> question(const State& state, Seat seat);
    static Outcome<Event> apply(State& state, Seat seat, const Action& action);
    static void hand_over(State& /*state*/, Seat /*seat*/, bool /*human*/) {}
    static View view(const State& state, Viewer viewer);
    static std::optional<Result> result(const State& state);
    static Bans bans(const State& /*state*/) { return {}; }

    static std::vector<Bot<Foxtrail>> bots();
    static Refusable<Hint> hint(const Sight<Foxtrail>& sight);
    static Refusable<Review> review(const State& last, const Events<Event>& events);

    static void name_types(auto& typescript) { typescript.template declare<Phase>("Phase"); }
};

}  // namespace inquest::foxtrail
