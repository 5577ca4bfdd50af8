#pragma once

#include "core/rules.hpp"
#include "games/manor/actions.hpp"
#include "games/manor/coach/hint.hpp"
#include "games/manor/coach/review.hpp"
#include "games/manor/state.hpp"
#include "games/manor/view.hpp"

namespace inquest::manor {

struct Manor {
    using Options = manor::Options;
    using Pick = manor::Pick;
    using Content = manor::Content;
    using Scene = manor::Scene;
    using State = manor::State;
    using Action = manor::Action;
    using Event = manor::Event;
    using Question = manor::Question;
    using View = manor::View;
    using Hint = manor::Hint;
    using Review = manor::Review;
    using Carry = None;

    static constexpr bool has_slow_moves = false;

    static GameInfo info() {
        return {.id = "manor",
                .title = "Manor",
                .rules_version = 1,
                .fewest_seats = 3,
                .most_seats = 6,
                .usual_seats = 4,
                .usual_bot = "intermediate"};
    }

    static std::vector<WorkName> needs(const Options& options);
    static std::vector<GeneratorRequest> to_generate(const Options&, const GeneratorSeed&) { return {}; }
    static Refusable<Content> load(std::span<const Work> works, const Options& options);
    static const Scene& scene(const Content& content) { return content; }

    static Refusable<State> start(const Setup<Manor>& setup);
    static Events<Event> opening(const State& state) { return {{TurnBegan{state.active, state.turn}}}; }
    static std::optional<Question> question(const State& state, Seat seat);
    static Outcome<Event> apply(State& state, Seat seat, const Action& action);
    static void hand_over(State& state, Seat seat, bool human) { state.players[seat].human = human; }
    static View view(const State& state, Viewer viewer);
    static std::optional<Result> result(const State& state);
    static Bans bans(const State& /*state*/) { return {}; }

    static std::vector<Bot<Manor>> bots();
    static Refusable<Hint> hint(const Sight<Manor>& sight);
    static Refusable<Review> review(const State& last, const Events<Event>& events);

    static void name_types(auto& typescript) {
        typescript.template declare<Place>("Place").template declare<Phase>("Phase");
        typescript.template declare<DailyPuzzle>();
    }
};

}  // namespace inquest::manor
