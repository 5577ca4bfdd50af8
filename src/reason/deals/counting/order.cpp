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

// How many numbers of cards a hand can have taken, with `behind` of its candidates dealt and `ahead` not.
float spread(int room, int behind, int ahead) {
    return static_cast<float>(std::min(room, behind) - std::max(0, room - ahead) + 1);
}

// For each card not yet dealt, roughly how many states there would be after dealing it next.
std::array<float, max_cards> estimated_states(const Residue& residue, CardSet dealt) {
    std::array<float, max_cards> after;
    after.fill(1);
    float now = 1;
    const auto scale = [&](CardSet cards, float factor) {
        for (const Card card : cards) after[card] *= factor;
    };
    for (const Slot& hand : residue.hands) {
        const CardSet ahead = hand.cards - dealt;
        if (ahead.empty()) continue;
        const int behind = hand.cards.size() - ahead.size();
        const float before = spread(hand.size, behind, ahead.size());
        const float next = spread(hand.size, behind + 1, ahead.size() - 1);
        now *= before;
        if (next != before) scale(ahead, next / before);
    }
    const auto weigh = [&](CardSet cards, float factor) {
        const CardSet ahead = cards - dealt;
        if (ahead == cards) return scale(ahead, factor);
        if (!ahead.empty()) now *= factor;
        if (ahead.size() == 1) scale(ahead, 1 / factor);
    };
    for (const CardSet category : residue.categories) weigh(category, category_factor);
    for (const Clause& clause : residue.clauses) weigh(clause.cards, clause_factor);
    for (float& states : after) states *= now;
    return after;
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
            const auto states = estimated_states(residue, path.dealt);
            for (const Card card : residue.open - path.dealt) {
                const float total = path.states + states[card];
                if (best.size() == width && total >= best.back().states) continue;
                offer(best, width, {path.dealt.with(card), total, parent, card});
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
