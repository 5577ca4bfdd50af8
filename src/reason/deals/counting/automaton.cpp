#include "reason/deals/counting/automaton.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "core/cancellation.hpp"
#include "reason/deals/counting/numbering.hpp"

namespace inquest::deals {
namespace {

constexpr int max_clauses = 64;

// One owner's clauses as bits: for each card, those that name it and those that end with it.
struct ClauseBits {
    std::uint64_t all = 0;
    std::array<std::uint64_t, max_cards> naming{};
    std::array<std::uint64_t, max_cards> ending{};
};

std::optional<ClauseBits> clause_bits(const Residue& residue, std::span<const Card> order, Owner owner) {
    ClauseBits bits;
    int count = 0;
    for (const Clause& clause : residue.clauses) {
        if (clause.owner != owner) continue;
        if (count == max_clauses) return std::nullopt;
        for (const Card card : clause.cards) bits.naming[card] |= std::uint64_t{1} << count;
        ++count;
    }
    for (const Card card : std::views::reverse(order)) {
        bits.ending[card] = bits.naming[card] & ~bits.all;
        bits.all |= bits.naming[card];
    }
    return bits;
}

// Builds all that can be reached from `start`. `expand(card, key, move)` calls `move(n, key)` for each
// legal move from a state, with 0 for skipping.
template <class Expand>
std::optional<Automaton> explore(OwnerSet owners, std::span<const Card> order, Key start, Expand expand) {
    Automaton automaton{.owners = owners};
    std::vector<int>& layer_starts = automaton.layer_starts;
    std::vector<int>& next = automaton.next;
    std::vector<int>& taken = automaton.taken;
    const int moves = automaton.moves();
    layer_starts.reserve(order.size() + 2);
    taken.reserve(Numbering::usual_size);
    Numbering numbering;
    numbering.number(start);
    taken.push_back(0);
    next.reserve(Numbering::usual_size * moves);
    layer_starts.push_back(0);
    for (const Card card : order) {
        throw_if_cancelled();
        const int first = layer_starts.back();
        const int end = numbering.size();
        if (end > max_automaton_states) return std::nullopt;
        layer_starts.push_back(end);
        numbering.forget();
        next.resize(end * moves, no_state);
        for (int state = first; state < end; ++state) {
            expand(card, numbering.key(state), [&](int move, Key key) {
                const int target = numbering.number(key);
                if (target == automaton.states()) taken.push_back(taken[state] + (move > 0 ? 1 : 0));
                next[state * moves + move] = target;
            });
        }
    }
    layer_starts.push_back(numbering.size());
    next.resize(numbering.size() * moves, no_state);
    return automaton;
}

// Drops the dead ends of one owner's automaton, and merges states that have the same future. Without
// clauses there are neither.
Automaton minimised(const Automaton& automaton) {
    const int layers = static_cast<int>(automaton.layer_starts.size()) - 1;
    Automaton result{.owners = automaton.owners, .layer_starts = std::vector<int>(layers + 1)};
    result.taken.reserve(automaton.states());
    // Classes are numbered from the last layer back, and then the numbers are turned round.
    std::vector<int> class_of(automaton.states(), no_state);
    const auto class_at = [&](int state) { return state == no_state ? no_state : class_of[state]; };
    Numbering classes;
    for (int layer = layers - 1; layer >= 0; --layer) {
        classes.forget();
        for (int state = automaton.layer_starts[layer]; state < automaton.layer_starts[layer + 1]; ++state) {
            const int skip = class_at(automaton.skip(state));
            const int take = class_at(automaton.take(state));
            if (skip == no_state && take == no_state && layer < layers - 1) continue;
            class_of[state] = classes.number(Key::of(skip, take));
            if (class_of[state] == result.states()) result.taken.push_back(automaton.taken[state]);
        }
        result.layer_starts[layer] = classes.size();
    }

    const int states = classes.size();
    const auto turned = [&](std::uint64_t number) {
        return static_cast<int>(number) == no_state ? no_state : states - 1 - static_cast<int>(number);
    };
    std::ranges::reverse(result.taken);
    for (int& start : result.layer_starts) start = states - start;
    result.next.reserve(2 * states);
    for (int number = states - 1; number >= 0; --number) {
        result.next.push_back(turned(classes.key(number).first));
        result.next.push_back(turned(classes.key(number).second));
    }
    return result;
}

}  // namespace

// A state is the room left in the hand, and the clauses that it has yet to meet.
std::optional<Automaton> hand_automaton(const Residue& residue, std::span<const Card> order,
                                        const Slot& hand) {
    const auto clauses = clause_bits(residue, order, hand.owner);
    if (!clauses) return std::nullopt;
    std::array<std::uint64_t, max_cards> candidates_after{};
    CardSet rest = hand.cards;
    for (const Card card : order) {
        rest.erase(card);
        candidates_after[card] = rest.size();
    }

    const auto expand = [&](Card card, Key key, auto move) {
        const auto [room, unmet] = key;
        if (room <= candidates_after[card] && (unmet & clauses->ending[card]) == 0) move(0, key);
        if (room == 0 || !hand.cards.contains(card)) return;
        const std::uint64_t still_unmet = unmet & ~clauses->naming[card];
        if (room > 1 || still_unmet == 0) move(1, Key{room - 1, still_unmet});
    };
    auto automaton = explore({hand.owner}, order, Key::of(hand.size, clauses->all), expand);
    if (automaton && clauses->all != 0) return minimised(*automaton);
    return automaton;
}

// A state is the cards that the envelope could still take, and the accusations that would so far be right.
std::optional<Automaton> envelope_automaton(const Residue& residue, std::span<const Card> order) {
    const auto clauses = clause_bits(residue, order, envelope);
    if (!clauses) return std::nullopt;
    std::array<CardSet, max_cards> category_of;
    for (const CardSet category : residue.categories) {
        for (const Card card : category) category_of[card] = category;
    }

    const auto expand = [&](Card card, Key key, auto move) {
        const CardSet wanted = CardSet::from_bits(key.first);
        const std::uint64_t unmet = key.second;
        if ((wanted & category_of[card]) != CardSet{card}) {
            move(0, Key{wanted.without(card).bits(), unmet & ~clauses->naming[card]});
        }
        if (wanted.contains(card) && (unmet & clauses->ending[card]) == 0) {
            move(1, Key{(wanted - category_of[card]).bits(), unmet});
        }
    };
    auto automaton = explore({envelope}, order, Key{residue.may[envelope].bits(), clauses->all}, expand);
    if (automaton && clauses->all != 0) return minimised(*automaton);
    return automaton;
}

Automaton empty_automaton(std::span<const Card> order) {
    const std::size_t layers = order.size() + 1;
    Automaton automaton{{}, std::vector<int>(layers + 1), std::vector<int>(layers), std::vector<int>(layers)};
    std::iota(automaton.layer_starts.begin(), automaton.layer_starts.end(), 0);
    std::iota(automaton.next.begin(), automaton.next.end(), 1);
    automaton.next.back() = no_state;
    return automaton;
}

}  // namespace inquest::deals
