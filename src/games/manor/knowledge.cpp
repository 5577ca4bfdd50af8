#include "games/manor/knowledge.hpp"

#include "core/variant.hpp"
#include "games/manor/manor.hpp"
#include "reason/deals/search.hpp"

namespace inquest::manor {
namespace {

std::vector<int> hand_sizes_in(const View& view) {
    std::vector<int> sizes;
    sizes.reserve(view.players.size());
    for (const PlayerView& player : view.players) sizes.push_back(player.hand_size);
    return sizes;
}

}  // namespace

Knowledge::Knowledge(const CardSet& set, std::vector<int> hand_sizes, Seat seat, Cards hand) {
    for (const Cards category : set.categories()) position_.category_sizes.push_back(category.size());
    position_.hand_sizes = std::move(hand_sizes);
    add(deals::Hand{seat, for_solver(hand)});
}

Knowledge::Knowledge(const Sight<Manor>& sight)
    : Knowledge(sight.scene.set, hand_sizes_in(sight.view), *sight.view.seat, Cards(*sight.view.me().hand)) {
    for (const Event& event : sight.events) {
        hear(event);
        const auto* accused = std::get_if<Accused>(&event);
        if (accused != nullptr && accused->seat == sight.view.seat) see_envelope(*sight.view.envelope);
    }
}

void Knowledge::see_envelope(const Theory& envelope) {
    for (const Card card : envelope.cards().list()) add(deals::Has{deals::envelope, card});
}

void Knowledge::hear(const Event& event) {
    const auto open_guess = [&]() -> deals::Guess& {
        return std::get<deals::Guess>(position_.entries.back());
    };
    match(
        event, [&](const TurnBegan& began) { turn_ = began.turn; },
        [&](const Guessed& guessed) { add(deals::Guess{guessed.seat, for_solver(guessed.theory.cards())}); },
        [&](const Passed& passed) { open_guess().passed.insert(passed.seat); },
        [&](const Showed& showed) {
            open_guess().shown_by = showed.seat;
            open_guess().shown = showed.card;
        },
        [&](const Accused& accused) {
            if (!accused.right) add(deals::WrongAccusation{accused.seat, for_solver(accused.theory.cards())});
        },
        [](const Rolled&) {}, [](const Moved&) {});
}

void Knowledge::add(deals::Entry entry) {
    position_.entries.push_back(entry);
    turns_.push_back(turn_);
}

std::optional<Theory> proved_solution(const deals::Position& known) {
    const auto possible = deals::possible_holdings(known);
    if (!possible || (*possible)[deals::envelope].size() != std::ssize(known.category_sizes))
        return std::nullopt;
    return theory_of((*possible)[deals::envelope]);
}

}  // namespace inquest::manor
