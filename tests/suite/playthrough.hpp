#pragma once

#include "content/library.hpp"
#include "core/game_of.hpp"
#include "support/refusals.hpp"

namespace inquest::suite {

// A match as the rules see it: the deal, and every action since.
template <class G>
struct Record {
    typename G::State first;
    std::vector<std::pair<Seat, typename G::Action>> moves;
};

struct Variation {
    std::string options = "{}";
    int seats = 4;
    // The first seats are held by people, as far as the rules can tell.
    int humans = 0;
};

using inquest::must;

template <Rules G>
const GameOf<G>& game_of() {
    static const GameOf<G> game;
    return game;
}

// The bundled works, and those under tests/games/<id>/content.
template <Rules G>
const content::Library& library_of() {
    static const std::array<const Game*, 1> games{&game_of<G>()};
    static const content::Library library = [] {
        auto works = content::Library::bundled(games);
        const std::string fixtures = "tests/games/" + G::info().id + "/content";
        if (std::filesystem::exists(fixtures)) works.add(fixtures);
        return works;
    }();
    return library;
}

template <Rules G>
Setup<G> set_up(const Variation& variation, int seed) {
    MatchConfig config{G::info().rules_version, {variation.options}, {}, Seed::from_number(seed)};
    for (Seat seat = 0; seat < variation.seats; ++seat) config.players.push_back({seat < variation.humans});
    return must(
        game_of<G>().set_up(config, must(library_of<G>().gather(game_of<G>(), config.options, config.seed))));
}

// Every moment of a match, the first included.
template <Rules G>
std::vector<MatchPtr> replay(const Setup<G>& setup, const Record<G>& record) {
    std::vector<MatchPtr> moments{std::make_shared<MatchOf<G>>(setup, record.first)};
    for (const auto& [seat, action] : record.moves)
        moments.push_back(must(moments.back()->after(Move{seat, encode(action)})));
    return moments;
}

template <Rules G>
const typename G::State& state_of(const MatchPtr& match) {
    return static_cast<const MatchOf<G>&>(*match).state();
}

// One bot plays every seat, and waiting seats act in a random order. It stops at the end or after
// `most_moves`.
template <Rules G>
Record<G> play(const Setup<G>& setup, std::string_view bot, int most_moves) {
    Record<G> record{must(G::start(setup))};
    MatchPtr match = std::make_shared<MatchOf<G>>(setup, record.first);
    Rng order(setup.seed.branch("order"));
    while (!match->result() && std::ssize(record.moves) < most_moves) {
        const Seat seat = order.pick(match->waiting());
        const Json action = must(match->suggest(seat, bot));
        match = must(match->after(Move{seat, action}));
        record.moves.emplace_back(seat, must(decode<typename G::Action>(action.text, "action")));
    }
    return record;
}

}  // namespace inquest::suite
