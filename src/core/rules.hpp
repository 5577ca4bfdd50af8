#pragma once

// What a game supplies: plain types, and pure functions over them.

#include <concepts>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/events.hpp"
#include "core/rng.hpp"
#include "core/work.hpp"

namespace inquest {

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
};
INQUEST_DESCRIBE(GameInfo, (id, title, rules_version, fewest_seats, most_seats, usual_seats, usual_bot))

struct Result {
    std::vector<Seat> winners;
    std::vector<Seat> wrong_accusers;
    int turns = 0;
    std::optional<int> score;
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

// A game with campaigns takes something from each match to the next.
template <class G>
concept Carries = requires(const typename G::State& last) {
    { G::carry_out(last) } -> std::same_as<typename G::Carry>;
};

template <class G>
struct CarryOf {
    struct Type {};
};
template <Carries G>
struct CarryOf<G> {
    using Type = typename G::Carry;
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
    typename CarryOf<G>::Type carried;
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
                         const typename G::Action& action, const Setup<G>& setup, const Folder& folder,
                         const std::string& entry, std::span<const Work> works) {
    { G::info() } -> std::same_as<GameInfo>;

    // Content. The scene is its public part, which never changes during a match.
    { G::inspect(folder, entry) } -> std::same_as<Inspection>;
    { G::needs(options) } -> std::same_as<std::vector<WorkName>>;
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
    requires std::equality_comparable<typename G::Question>;

    // Weakest first.
    { G::bots() } -> std::same_as<std::vector<Bot<G>>>;
};

// Checks that are too slow for every start of the program.
template <class G>
concept Proves = requires(const Folder& folder, const std::string& entry) {
    { G::prove(folder, entry) } -> std::same_as<std::vector<Problem>>;
};

template <class G>
concept Studies = requires(const Work& work) {
    { G::study(work, Study::graph) } -> std::same_as<Refusable<std::string>>;
};

template <class G>
concept Generates = requires(const typename G::Options& options, const GeneratorSeed& seed) {
    { G::generate(options, seed) } -> std::same_as<Refusable<std::vector<Work>>>;
};

template <class G>
concept HasBans = requires(const typename G::State& state) {
    { G::bans(state) } -> std::same_as<Bans>;
};

template <class G>
concept GivesHints = requires(const Sight<G>& sight) {
    { G::hint(sight) } -> std::same_as<Refusable<typename G::Hint>>;
};

template <class G>
concept HasReview = requires(const typename G::State& last, const Events<typename G::Event>& events) {
    { G::review(last, events) } -> std::same_as<Refusable<typename G::Review>>;
};

}  // namespace inquest
