#pragma once

#include "content/library.hpp"
#include "core/encode.hpp"
#include "core/typed_game.hpp"
#include "core/variant.hpp"
#include "support/refusals.hpp"

// The build names the game whose tests these are.
namespace inquest::INQUEST_GAME {
// NOLINTNEXTLINE(readability-redundant-declaration): only some tests include the game's own header.
const Game& game();
}  // namespace inquest::INQUEST_GAME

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
const TypedGame<G>& game_of() {
    return dynamic_cast<const TypedGame<G>&>(INQUEST_GAME::game());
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
    std::vector<MatchPtr> moments{game_of<G>().start_from(setup, record.first)};
    for (const auto& [seat, action] : record.moves)
        moments.push_back(must(moments.back()->after(Move{seat, game_of<G>().write_action(action)})));
    return moments;
}

template <Rules G>
const typename G::State& state_of(const MatchPtr& match) {
    return game_of<G>().state_of(*match);
}

// One bot plays every seat, and waiting seats act in a random order. It stops at the end or after
// `most_moves`.
template <Rules G>
Record<G> play(const Setup<G>& setup, std::string_view bot, int most_moves) {
    Record<G> record{must(G::start(setup))};
    MatchPtr match = game_of<G>().start_from(setup, record.first);
    Rng order(setup.seed.branch("order"));
    while (!match->result() && std::ssize(record.moves) < most_moves) {
        const Seat seat = order.pick(match->waiting());
        const Json action = must(match->suggest(seat, bot));
        match = must(match->after(Move{seat, action}));
        record.moves.emplace_back(seat, must(game_of<G>().read_action(action)));
    }
    return record;
}

}  // namespace inquest::suite
