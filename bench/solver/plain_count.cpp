#include "solver/plain_count.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "reason/deals/constraints.hpp"

namespace inquest::bench {
namespace {

using namespace deals;

// From the lowest bit: four bits of room for each hand, whether the envelope still wants a card of this
// category, and a bit for each clause that is still unmet.
using State = Count;

struct Hash {
    std::size_t operator()(State state) const noexcept {
        const auto mixed = static_cast<std::uint64_t>(state) * 0xD6E8'FEB8'6659'FD93 +
                           static_cast<std::uint64_t>(state >> 64) * 0xA076'1D64'78BD'642F;
        return mixed ^ (mixed >> 32);
    }
};
using Layer = std::unordered_map<State, Count, Hash>;

// Giving one card to one owner.
struct Option {
    Owner owner = 0;
    State room = 0;
    State one_card = 0;
    State meets = 0;
};

// Dealing one card: `due` must be clear afterwards, and then `renewed` is set.
struct Stage {
    std::vector<Option> options;
    State due = 0;
    State renewed = 0;

    template <class Visit>
    void for_each_next(State state, Visit visit) const {
        for (const Option& option : options) {
            if ((state & option.room) == 0) continue;
            const State next = (state - option.one_card) & ~option.meets;
            if ((next & due) == 0) visit(option.owner, next | renewed);
        }
    }
};

struct Course {
    State start = 0;
    State end = 0;
    std::vector<Stage> stages;
};

Position with_hands_listed(Position position) {
    std::vector<Entry> entries;
    for (const Entry& entry : position.entries) {
        if (const auto* hand = std::get_if<Hand>(&entry)) {
            for (const Card card : hand->cards) entries.emplace_back(Has{hand->player, card});
        } else {
            entries.push_back(entry);
        }
    }
    position.entries = std::move(entries);
    return position;
}

Course course_of(const Position& position) {
    const Constraints constraints = constraints_of(position);
    const State wanted = State{1} << (4 * position.players());
    Course course{wanted, wanted, std::vector<Stage>(position.cards())};
    for (const Owner owner : position.owners()) {
        const State one_card = owner == envelope ? wanted : State{1} << (4 * owner);
        if (owner != envelope) course.start += one_card * position.hand_sizes[owner];
        for (const Card card : constraints.may[owner]) {
            course.stages[card].options.push_back(
                {owner, owner == envelope ? wanted : one_card * 15, one_card});
        }
    }
    for (int index = 0; index < std::ssize(position.category_sizes); ++index) {
        Stage& last = course.stages[std::ranges::max(position.category(index))];
        last.due = last.renewed = wanted;
    }

    std::set<std::pair<Owner, CardSet>> clauses;
    for (const Clause& clause : constraints.clauses) clauses.emplace(clause.owner, clause.cards);
    State bit = wanted;
    for (const auto& [owner, cards] : clauses) {
        bit <<= 1;
        course.start |= bit;
        course.stages[std::ranges::max(cards)].due |= bit;
        for (const Card card : cards) {
            for (Option& option : course.stages[card].options) {
                if ((option.owner == owner) != (owner == envelope)) option.meets |= bit;
            }
        }
    }
    return course;
}

}  // namespace

Odds plain_odds(const Position& position, OwnHand own_hand) {
    const Course course = course_of(own_hand == OwnHand::listed ? with_hands_listed(position) : position);
    const int cards = position.cards();
    std::vector<Layer> reaching(cards + 1);
    reaching[0][course.start] = 1;
    for (Card card = 0; card < cards; ++card) {
        for (const auto& entry : reaching[card]) {
            course.stages[card].for_each_next(
                entry.first, [&](Owner, State next) { reaching[card + 1][next] += entry.second; });
        }
    }

    Odds odds{reaching[cards][course.end]};
    odds.deals.resize(cards);
    Layer finishing{{course.end, 1}};
    for (Card card = cards - 1; card >= 0; --card) {
        Layer before;
        for (const auto& entry : reaching[card]) {
            Count finishes = 0;
            course.stages[card].for_each_next(entry.first, [&](Owner owner, State next) {
                const auto found = finishing.find(next);
                if (found == finishing.end()) return;
                finishes += found->second;
                odds.deals[card][owner] += entry.second * found->second;
            });
            if (finishes != 0) before.emplace(entry.first, finishes);
        }
        finishing = std::move(before);
    }
    return odds;
}

}  // namespace inquest::bench
