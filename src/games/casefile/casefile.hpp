#pragma once

#include "core/rules.hpp"
#include "games/casefile/view.hpp"

namespace inquest::casefile {

struct Casefile {
    using Options = casefile::Options;
    using Pick = casefile::Pick;
    using Content = casefile::Case;
    using Scene = casefile::Scene;
    using State = casefile::State;
    using Action = casefile::Action;
    using Event = casefile::Event;
    using Question = casefile::Question;
    using View = casefile::View;
    using Hint = casefile::Hint;
    using Review = casefile::Review;
    using Carry = casefile::Carry;

    // A move may ask for a hint, or carry a vote for one, and a hint takes a search.
    static constexpr bool has_slow_moves = true;

    static GameInfo info() {
        return {.id = "casefile",
                .title = "Casefile",
                .rules_version = 1,
                .fewest_seats = 1,
                .most_seats = investigator_count,
                .usual_seats = 1,
                .usual_bot = "random",
                .one_team = true,
                .people_only = true};
    }

    static std::vector<WorkName> needs(const Options& options);
    static std::vector<GeneratorRequest> to_generate(const Options& options, const GeneratorSeed& from);
    static Refusable<Case> load(std::span<const Work> works, const Options& options);
    static const Scene& scene(const Case& file) { return file.scene; }

    static Refusable<State> start(const Setup<Casefile>& setup);
    static Events<Event> opening(const State& state);
    static std::optional<Question> question(const State& state, Seat seat);
    static Outcome<Event> apply(State& state, Seat seat, const Action& action);
    static void hand_over(State& state, Seat seat, bool human) { state.people[seat] = human; }
    static View view(const State& state, Viewer viewer);
    static std::optional<Result> result(const State& state);
    static Bans bans(const State& /*state*/) { return {}; }
    static Carry carry_out(const State& state);

    static Refusable<Hint> hint(const Sight<Casefile>& sight);
    static Refusable<Review> review(const State& last, const Events<Event>& events);
    static std::vector<Bot<Casefile>> bots();

    static void name_types(auto& typescript) {
        typescript.template declare<Span>("Span").template declare<Block>("Block");
        typescript.template declare<Action>("Action");
    }
};

}  // namespace inquest::casefile
