#include "games/manor/bots/notebook.hpp"

namespace inquest::manor {

Notebook::Notebook(const Sight<Manor>& sight, Attention attention)
    : categories_(sight.scene.set.categories()),
      hand_(*sight.view.me().hand),
      holds_(sight.view.seats()),
      lacks_(sight.view.seats()) {
    const Seat me = *sight.view.seat;
    holds_[me] = hand_;
    for (const Cards category : categories_) lacks_[me] |= category - hand_;
    for (const Event& event : sight.events) record(event, me, attention);
    do {
        draw_conclusions();
    } while (resolve_unseen_shows());
}

std::optional<Theory> Notebook::solution() const {
    return in_doubt_.empty() ? std::optional(Theory::of(envelope_.list())) : std::nullopt;
}

void Notebook::record(const Event& event, Seat me, Attention attention) {
    if (const auto* passed = std::get_if<Passed>(&event)) {
        if (passed->asker == me || attention >= Attention::all_passes)
            lacks_[passed->seat] |= passed->theory.cards();
    } else if (const auto* showed = std::get_if<Showed>(&event)) {
        if (showed->card) {
            holds_[showed->seat].add(*showed->card);
        } else if (attention == Attention::all_shows) {
            unseen_shows_.push_back({showed->seat, showed->theory.cards()});
        }
    }
}

void Notebook::draw_conclusions() {
    Cards held;
    for (const Cards cards : holds_) held |= cards;
    in_doubt_ = {};
    for (const Cards category : categories_) {
        const Cards unplaced = category - held;
        Cards nobodys = unplaced;
        for (const Cards cards : lacks_) nobodys = nobodys & cards;
        envelope_ |= unplaced.size() == 1 ? unplaced : nobodys;
        if ((category & envelope_).empty()) in_doubt_ |= unplaced;
    }
    for (std::size_t seat = 0; seat < lacks_.size(); ++seat)
        lacks_[seat] |= (held - holds_[seat]) | envelope_;
}

bool Notebook::resolve_unseen_shows() {
    bool learnt = false;
    for (const auto& [seat, cards] : unseen_shows_) {
        const Cards possible = cards - lacks_[seat];
        if (possible.size() != 1 || holds_[seat].has(possible.first())) continue;
        holds_[seat] |= possible;
        learnt = true;
    }
    return learnt;
}

}  // namespace inquest::manor
