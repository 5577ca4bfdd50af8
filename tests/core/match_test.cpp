#include <gmock/gmock.h>

#include "core/match_of.hpp"
#include "support/refusals.hpp"

namespace inquest {
namespace {

struct Nothing {
    static constexpr bool members_may_be_left_out = true;
};
INQUEST_DESCRIBE(Nothing, ())

struct Number {
    int value = 0;
};
INQUEST_DESCRIBE(Number, (value))

// Three seats may all act at any time. Each whispers a number to the next, who must remember it.
// A bot whispers the sum of all that it has heard.
struct Relay {
    using Options = Nothing;
    using Pick = Nothing;
    using Content = Nothing;
    using Scene = Nothing;
    using State = std::array<int, 3>;
    using Action = std::variant<Number>;
    using Event = Action;
    using Question = bool;
    using View = Number;
    using Hint = None;
    using Review = None;
    using Carry = None;

    static constexpr bool has_slow_moves = false;

    static GameInfo info();
    static void name_types(TypeScript&);
    static std::vector<GeneratorRequest> to_generate(const Options&, const GeneratorSeed&);
    static std::vector<WorkName> needs(const Options&);
    static Refusable<Content> load(std::span<const Work>, const Options&);
    static Refusable<State> start(const Setup<Relay>&);
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a scene is part of its content
    static const Scene& scene(const Content& content) { return content; }
    static Events<Event> opening(const State& /*state*/) { return {}; }
    static std::optional<Question> question(const State& /*state*/, Seat /*seat*/) { return true; }
    static void hand_over(State& /*state*/, Seat /*seat*/, bool /*human*/) {}
    static View view(const State& state, Viewer viewer) { return {viewer ? state[*viewer] : 0}; }
    static std::optional<Result> result(const State& /*state*/) { return std::nullopt; }
    static Bans bans(const State& /*state*/) { return {}; }

    static Outcome<Event> apply(State& state, Seat seat, const Action& action) {
        const Seat listener = (seat + 1) % 3;
        state[listener] = std::get<Number>(action).value;
        return Events<Event>{{action, Audience::only({listener}).fleetingly()},
                             {Number{}, Audience::only({seat})}};
    }

    static std::vector<Bot<Relay>> bots() {
        return {{{"summer"}, [](const Sight<Relay>& sight, Rng&) -> Action {
                     int sum = 0;
                     for (const Event& event : sight.events) sum += std::get<Number>(event).value;
                     return Number{sum};
                 }}};
    }
};

// What a game promises and then mistypes, or gives another signature, does not compile.
struct MistypedHint : Relay {
    using Hint = Number;
    static Refusable<State> start(const Setup<MistypedHint>&);
    static std::vector<Bot<MistypedHint>> bots();
    static Refusable<Hint> hnit(const Sight<MistypedHint>&);
};
template <class Argument>
struct WithBansOf : Relay {
    static Refusable<State> start(const Setup<WithBansOf>&);
    static std::vector<Bot<WithBansOf>> bots();
    static Bans bans(Argument);
};
static_assert(!Rules<MistypedHint>);
static_assert(Rules<WithBansOf<const Relay::State&>> && !Rules<WithBansOf<Relay::State&>>);

MatchPtr new_relay() {
    return std::make_shared<MatchOf<Relay>>(Setup<Relay>{1, std::make_shared<Nothing>(), {{}, {}, {}}},
                                            Relay::State{});
}

MatchPtr whisper(const MatchPtr& match, Seat seat, int value) {
    return must(match->after(Move{seat, encode(Relay::Action{Number{value}})}));
}

TEST(Match, OneSeatsMoveLeavesTheOthersPromptsAlone) {
    const MatchPtr before = new_relay();
    const MatchPtr after = whisper(before, 0, 7);
    EXPECT_THAT(after->waiting(), testing::ElementsAre(0, 1, 2));
    EXPECT_NE(after->prompt(0), before->prompt(0));
    EXPECT_EQ(after->prompt(1), before->prompt(1));
    EXPECT_EQ(after->prompt(2), before->prompt(2));
}

TEST(Match, FleetingFactIsInTheViewAndReachesBotsButNoPersonsEvents) {
    const MatchPtr match = whisper(whisper(new_relay(), 0, 7), 0, 5);
    EXPECT_EQ(match->view(1).text, R"({"value":5})");
    EXPECT_EQ(match->events(1, 0).text, "[]");
    EXPECT_EQ(must(match->suggest(1, "summer")).text, R"({"type":"number","value":12})");
    EXPECT_EQ(must(match->suggest(2, "summer")).text, R"({"type":"number","value":0})");
}

TEST(Match, EventsAreNumberedForEachViewer) {
    const MatchPtr match = whisper(whisper(whisper(new_relay(), 0, 1), 2, 1), 0, 1);
    EXPECT_EQ(match->event_count(0), 2);
    EXPECT_EQ(match->event_count(2), 1);
    EXPECT_EQ(match->event_count(spectator), 0);
    EXPECT_EQ(match->events(0, 1).text, R"([{"type":"number","value":0}])");
}

TEST(Match, SeatsThatDoNotExistAreRefused) {
    EXPECT_EQ(reason(new_relay()->after(Move{3, {}})), "There is no seat 3: the seats are 0 to 2.");
    EXPECT_EQ(reason(new_relay()->suggest(-1, "summer")), "There is no seat -1: the seats are 0 to 2.");
}

TEST(History, CopiesShareAPastOfAnyLength) {
    History<int> history;
    for (int event = 0; event < 300000; ++event) history.add({{event}});
    History<int> fork = history;
    fork.add({{-1}});
    EXPECT_THAT(fork.for_person(0, 299999), testing::ElementsAre(299999, -1));
    fork = {};
    EXPECT_EQ(history.for_bot(0).size(), 300000U);
}

}  // namespace
}  // namespace inquest
