#include <algorithm>

#include "games/manor/manor.hpp"

namespace inquest::manor {
namespace {

using Wishes = std::vector<std::optional<int>>;

// Gives each seat its wish unless an earlier seat wished the same, and the others what is left.
std::vector<int> share_out(const Wishes& wishes, int choices) {
    std::vector<int> given(wishes.size(), -1);
    const auto free = [&](int choice) { return std::ranges::count(given, choice) == 0; };
    for (std::size_t seat = 0; seat < wishes.size(); ++seat) {
        const int wish = wishes[seat].value_or(-1);
        if (wish >= 0 && wish < choices && free(wish)) given[seat] = wish;
    }
    int next = 0;
    for (int& choice : given) {
        while (!free(next)) ++next;
        if (choice < 0) choice = next;
    }
    return given;
}

std::vector<Player> seat_players(const Setup<Manor>& setup) {
    const Scene& scene = *setup.content;
    Wishes character_wishes;
    Wishes colour_wishes;
    for (const auto& [human, pick] : setup.players) {
        character_wishes.push_back(pick.character);
        colour_wishes.emplace_back(pick.colour ? static_cast<int>(*pick.colour) : -1);
    }
    const std::vector<Card> suspects = scene.set.of(Category::suspect).list();
    const std::vector<int> characters = share_out(character_wishes, std::ssize(suspects));
    const std::vector<int> colours = share_out(colour_wishes, Manor::info().most_seats);

    std::vector<Player> players;
    players.reserve(setup.players.size());
    for (std::size_t seat = 0; seat < setup.players.size(); ++seat) {
        players.push_back({.human = setup.players[seat].human,
                           .character = suspects[characters[seat]],
                           .colour = static_cast<Colour>(colours[seat]),
                           .place = scene.board ? scene.board->starts[seat] : Square{}});
    }
    return players;
}

}  // namespace

Refusable<State> Manor::start(const Setup<Manor>& setup) {
    Rng shuffler(setup.seed.branch("deal"));
    std::vector<Card> hidden;
    Cards rest;
    for (const Cards category : setup.content->set.categories()) {
        hidden.push_back(shuffler.pick(category.list()));
        rest |= category;
    }
    State state{setup.content, Rng(setup.seed.branch("dice")), Theory::of(hidden), seat_players(setup)};

    std::vector<Card> deck = (rest - state.envelope.cards()).list();
    shuffler.shuffle(deck);
    for (Seat seat = 0; const Card card : deck) {
        state.players[seat].hand.add(card);
        seat = state.after(seat);
    }
    return state;
}

}  // namespace inquest::manor
