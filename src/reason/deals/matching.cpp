#include "reason/deals/matching.hpp"

namespace inquest::deals {
namespace {

class Matcher {
public:
    Matcher(const Constraints& constraints, const Holdings& may)
        : slots_(constraints.slots), all_slots_(SlotSet::below(static_cast<int>(slots_.size()))), may_(may) {}

    tl::expected<Holdings, Crowd> deal(CardSet cards) {
        for (const Card card : cards) {
            visited_ = {};
            if (house(card)) continue;
            Crowd crowd{{card}, visited_};
            for (const int slot : visited_) crowd.cards |= held(slot);
            return tl::unexpected(crowd);
        }
        return dealt_;
    }

private:
    CardSet held(int slot) const { return dealt_[slots_[slot].owner] & slots_[slot].cards; }

    // Finds room for a card, moving others along an augmenting path if it must.
    bool house(Card card) {
        SlotSet full;
        for (const int index : all_slots_ - visited_) {
            const Slot& slot = slots_[index];
            if (!(may_[slot.owner] & slot.cards).contains(card)) continue;
            if (held(index).size() < slot.size) {
                dealt_[slot.owner].insert(card);
                return true;
            }
            full.insert(index);
        }
        visited_ |= full;
        for (const int index : full) {
            for (const Card other : held(index)) {
                if (!house(other)) continue;
                CardSet& cards = dealt_[slots_[index].owner];
                cards = cards.without(other).with(card);
                return true;
            }
        }
        return false;
    }

    const std::vector<Slot>& slots_;
    SlotSet all_slots_;
    const Holdings& may_;
    Holdings dealt_;
    SlotSet visited_;
};

}  // namespace

tl::expected<Holdings, Crowd> match(const Constraints& constraints, const Holdings& may) {
    return Matcher(constraints, may).deal(constraints.cards);
}

}  // namespace inquest::deals
