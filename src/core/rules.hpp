#pragma once

// What a game supplies in order to be played: plain types, and pure functions over them. Every member is
// required, so that a mistyped one is a compile error. A game says so when it does without something.

#include <concepts>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/authoring.hpp"
#include "core/events.hpp"

namespace inquest {

class TypeScript;

// The Hint, Review or Carry of a game that has none.
struct None {};

template <class T>
concept IsNone = std::same_as<T, None>;

struct BotInfo {
    std::string name;
    std::string about;
};
INQUEST_DESCRIBE(BotInfo, (name, about))

struct GameInfo {
    std::string id;
    std::string title;
    // Raised by any change that makes a stored log replay differently.
    int rules_version = 1;
    int fewest_seats = 1;
    int most_seats = 1;
    int usual_seats = 1;
    std::string usual_bot;
    // Its players keep no secrets from each other, so they can share a device without handing it over.
    bool one_team = false;
    // Its bots exist only for tests, so a lobby offers none and drops empty seats.
    bool people_only = false;
};
INQUEST_DESCRIBE(GameInfo, (id, title, rules_version, fewest_seats, most_seats, usual_seats, usual_bot,
                            one_team, people_only))

struct Result {
    std::vector<Seat> winners;
    std::vector<Seat> wrong_accusers;
    int turns = 0;
    std::optional<int> score;
    std::optional<std::string> case_title;
};

// What the rules forbid beside the game for now, each with its reason.
struct Bans {
    std::optional<std::string> chat;
    std::optional<std::string> notes;
};

// What a game may go by when it makes up a work for one table.
struct GeneratorSeed {
    Seed seed;
    // As in "2031-01-31", in UTC.
    std::string day;
};

template <class G>
struct Setup {
    struct Player {
        bool human = false;
        typename G::Pick pick;
    };
    int rules_version = 1;
    std::shared_ptr<const typename G::Content> content;
    std::vector<Player> players;
    Seed seed;
    typename G::Carry carried;
};

// All that one seat knows. Bots and hints get this, and never a State.
template <class G>
struct Sight {
    const typename G::Scene& scene;
    const typename G::View& view;
    std::span<const typename G::Event> events;
};

template <class G>
struct Bot {
    BotInfo info;
    typename G::Action (*choose)(const Sight<G>&, Rng&);
};

template <class G>
concept Rules = requires(typename G::State& changing, const typename G::State& state, Seat seat,
                         const typename G::Options& options, const typename G::Content& content,
                         const typename G::Action& action, const Setup<G>& setup, std::span<const Work> works,
                         const GeneratorSeed& seed, TypeScript& typescript) {
    { G::info() } -> std::same_as<GameInfo>;
    requires G::Options::members_may_be_left_out;

    // Content. The scene is its public part, which never changes during a match.
    { G::needs(options) } -> std::same_as<std::vector<WorkName>>;
    { G::to_generate(options, seed) } -> std::same_as<std::vector<GeneratorRequest>>;
    { G::load(works, options) } -> std::same_as<Refusable<typename G::Content>>;
    { G::scene(content) } -> std::same_as<const typename G::Scene&>;

    // Play. Every seat that has a question may act, so several may be waiting at once.
    { G::start(setup) } -> std::same_as<Refusable<typename G::State>>;
    { G::opening(state) } -> std::same_as<Events<typename G::Event>>;
    { G::question(state, seat) } -> std::same_as<std::optional<typename G::Question>>;
    { G::apply(changing, seat, action) } -> std::same_as<Outcome<typename G::Event>>;
    { G::hand_over(changing, seat, true) };
    { G::view(state, Viewer{}) } -> std::same_as<typename G::View>;
    { G::result(state) } -> std::same_as<std::optional<Result>>;
    { G::bans(state) } -> std::same_as<Bans>;
    requires std::equality_comparable<typename G::Question>;
    // Whether `apply` may search, and so must be kept off the network's thread.
    { G::has_slow_moves } -> std::same_as<const bool&>;

    requires IsNone<typename G::Hint> || requires(const Sight<G>& sight) {
        { G::hint(sight) } -> std::same_as<Refusable<typename G::Hint>>;
    };
    requires IsNone<typename G::Review> || requires(const Events<typename G::Event>& events) {
        { G::review(state, events) } -> std::same_as<Refusable<typename G::Review>>;
    };
    // A game with campaigns takes something from each match to the next.
    requires IsNone<typename G::Carry> || requires {
        { G::carry_out(state) } -> std::same_as<typename G::Carry>;
    };

    // Gives TypeScript names to variants that would otherwise be spelt out wherever they are used.
    G::name_types(typescript);

    // Weakest first.
    { G::bots() } -> std::same_as<std::vector<Bot<G>>>;
};

}  // namespace inquest
