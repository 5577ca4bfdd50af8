#pragma once

#include <algorithm>

#include "suite/playthrough.hpp"

namespace inquest::suite {

inline std::string said(const Refusable<Json>& answer) {
    return answer ? answer->text : "refused: " + answer.error().reason;
}

// Every byte that one viewer can get out of a match, in order. As on a socket, a moment at which nothing
// changed for them leaves no line, so a twin may differ in how many private moves others made.
// `attempts` are actions to try, for the refusals that they earn.
template <Rules G>
std::vector<std::string> transcript(const std::vector<MatchPtr>& moments, Viewer viewer,
                                    const std::vector<Json>& attempts) {
    // Hints and strong bots are slow, so they are asked at some moments only.
    constexpr std::size_t stride = 9;
    std::vector<std::string> lines{moments.front()->scene().text};
    std::string last;
    int events = 0;
    for (const MatchPtr& match : moments) {
        // The end of a game may show everything.
        if (match->result()) break;
        std::string now = fmt::format("{} {} {}", match->view(viewer).text, match->event_count(viewer),
                                      viewer ? match->prompt(*viewer) : 0);
        if (now == last) continue;
        last = now;
        now += match->events(viewer, std::exchange(events, match->event_count(viewer))).text;
        if (viewer) {
            const auto outcome = match->after(Move{*viewer, attempts[lines.size() % attempts.size()]});
            now += (outcome ? "accepted" : outcome.error().reason) + said(match->review());
        }
        if (viewer && lines.size() % stride == 0) {
            now += said(match->hint(*viewer));
            for (const BotInfo& bot : bots_of<G>()) now += said(match->suggest(*viewer, bot.name));
        }
        lines.push_back(std::move(now));
    }
    return lines;
}

struct TwinTrials {
    int trials = 0;
    // Twins that someone else could tell from the first.
    int different = 0;
    std::vector<std::string> leaks;
};

// Plays part of a game, asks the subject for a twin of it, and compares what the viewer gets from each.
// `Played` is the subject's rules, or a copy of them with a leak planted.
template <class Subject, Rules Played = typename Subject::Rules>
void try_twin(const Variation& variation, int seed, TwinTrials& tally) {
    using G = typename Subject::Rules;
    const Setup<G> setup = set_up<G>(variation, seed);
    Rng rng(Seed::from_number(seed).branch("twin"));
    Record<G> record = play(setup, "random", Subject::most_moves);
    // A game that one move ended has no opening to compare.
    if (record.moves.size() < 2) return;
    record.moves.resize(1 + rng.below(std::min<int>(std::ssize(record.moves) - 1, Subject::twin_moves)));
    const int chosen = rng.below(variation.seats + 1);
    const Viewer viewer = chosen < variation.seats ? Viewer(chosen) : spectator;
    const Record<G> twin = Subject::twin(record, viewer, rng);

    std::vector<Json> attempts;
    for (const auto& [seat, action] :
         play(set_up<G>(variation, seed + 1), "random", Subject::twin_moves).moves) {
        attempts.push_back(encode(action));
    }
    rng.shuffle(attempts);

    Setup<Played> played{setup.rules_version, setup.content, {}, setup.seed};
    for (const auto& player : setup.players) played.players.push_back({player.human, player.pick});
    const auto ours = replay<Played>(played, {record.first, record.moves});
    const auto theirs = replay<Played>(played, {twin.first, twin.moves});
    const auto one = transcript<Played>(ours, viewer, attempts);
    const auto other = transcript<Played>(theirs, viewer, attempts);
    if (const auto [here, there] = std::ranges::mismatch(one, other);
        here != one.end() || there != other.end()) {
        tally.leaks.push_back(fmt::format("seed {}, viewer {}:\n{}\nagainst\n{}", seed, chosen,
                                          here != one.end() ? *here : "the end",
                                          there != other.end() ? *there : "the end"));
    }
    ++tally.trials;
    tally.different +=
        Subject::secrets(state_of<Played>(ours.back())) != Subject::secrets(state_of<Played>(theirs.back()));
}

// The subject's rules, but with its secrets added to each view.
template <class Subject>
struct LeakyViews : Subject::Rules {
    using G = typename Subject::Rules;

    static Refusable<typename G::State> start(const Setup<LeakyViews>& setup);
    static std::vector<Bot<LeakyViews>> bots() { return {}; }

    struct View {
        typename G::View honest;
        std::string secrets;
        BOOST_DESCRIBE_CLASS(View, (), (honest, secrets), (), ())
    };
    static View view(const typename G::State& state, Viewer viewer) {
        return {G::view(state, viewer), Subject::secrets(state)};
    }
};

}  // namespace inquest::suite
