#include "reason/deals/counting/order.hpp"

#include <algorithm>

namespace inquest::deals {
namespace {

// How much a part-way dealt clause or category multiplies the states. Fitted on simulated games.
constexpr float clause_factor = 1.7F;
constexpr float category_factor = 2.2F;

// A wider beam pays for itself once the count has this many states for each path that it adds.
constexpr float states_per_path = 12'000;
constexpr float widest_beam = 200;

bool splits(CardSet dealt, CardSet cards) { return dealt.meets(cards) && !dealt.includes(cards); }

// Roughly how many states there are once `dealt` has been dealt, in whatever order.
float estimated_states(const Residue& residue, CardSet dealt) {
    float states = 1;
    for (const Slot& hand : residue.hands) {
        const int most = std::min(hand.size, (hand.cards & dealt).size());
        const int least = std::max(0, hand.size - (hand.cards - dealt).size());
        states *= static_cast<float>(most - least + 1);
    }
    static constexpr std::array<float, 2> by_category{1, category_factor};
    static constexpr std::array<float, 2> by_clause{1, clause_factor};
    for (const CardSet category : residue.categories) states *= by_category[splits(dealt, category)];
    for (const Clause& clause : residue.clauses) states *= by_clause[splits(dealt, clause.cards)];
    return states;
}

struct Path {
    CardSet dealt;
    float states = 0;
    int parent = 0;
    Card last = 0;
};

struct Ordering {
    std::vector<Card> cards;
    float states = 0;
};

// Keeps `best` to the `width` cheapest paths, in order, with one for each set of cards.
void offer(std::vector<Path>& best, std::size_t width, const Path& path) {
    if (best.size() == width && path.states >= best.back().states) return;
    if (const auto rival = std::ranges::find(best, path.dealt, &Path::dealt); rival != best.end()) {
        if (rival->states <= path.states) return;
        best.erase(rival);
    }
    if (best.size() == width) best.pop_back();
    best.insert(std::ranges::upper_bound(best, path.states, {}, &Path::states), path);
}

Ordering beam_search(const Residue& residue, std::size_t width) {
    std::vector<Path> paths(1);
    paths.reserve(residue.open.size() * width + 1);
    std::vector<Path> best;
    int first = 0;
    for (int step = 0; step < residue.open.size(); ++step) {
        best.clear();
        for (int parent = first; parent < std::ssize(paths); ++parent) {
            const Path& path = paths[parent];
            for (const Card card : residue.open - path.dealt) {
                const CardSet dealt = path.dealt.with(card);
                offer(best, width, {dealt, path.states + estimated_states(residue, dealt), parent, card});
            }
        }
        first = static_cast<int>(paths.size());
        paths.insert(paths.end(), best.begin(), best.end());
    }

    Ordering ordering{.states = paths[first].states};
    ordering.cards.reserve(residue.open.size());
    for (int at = first; at != 0; at = paths[at].parent) ordering.cards.push_back(paths[at].last);
    std::ranges::reverse(ordering.cards);
    return ordering;
}

}  // namespace

std::vector<Card> dealing_order(const Residue& residue) {
    Ordering greedy = beam_search(residue, 1);
    const float width = std::min(greedy.states / states_per_path, widest_beam);
    if (width < 2) return std::move(greedy.cards);
    Ordering wide = beam_search(residue, static_cast<std::size_t>(width));
    return std::move(wide.states < greedy.states ? wide.cards : greedy.cards);
}

}  // namespace inquest::deals
