#include "solver/repairs.hpp"

#include <algorithm>

#include "core/variant.hpp"
#include "reason/deals/search.hpp"
#include "solver/slips.hpp"

namespace inquest::solver {
namespace {

constexpr int most_cards_moved = 3;

// Many repairs are tried, so they share the usual work. One that needs more than its share is not offered.
bool fits_within_share(const deals::Position& position, std::size_t trials) {
    const std::int64_t share = deals::Limits{}.search_cases / static_cast<std::int64_t>(trials);
    const auto deal =
        deals::find_deal(position, {.search_cases = std::clamp<std::int64_t>(share, 50, 5'000)});
    return deal && deal->has_value();
}

bool works(const TurnRepair& repair, deals::Position position, std::size_t trials) {
    const auto entry = position.entries.begin() + repair.entry;
    if (repair.replacement) {
        *entry = *repair.replacement;
    } else {
        position.entries.erase(entry);
    }
    return fits_within_share(position, trials);
}

// `position` has the notes' entries, or the first so many.
std::vector<TurnRepair> turn_repairs(const Notes& notes, const deals::Position& position,
                                     const std::vector<deals::EntryIndex>& conflict) {
    std::vector<TurnRepair> repairs;
    for (const deals::EntryIndex entry : conflict) {
        if (is<deals::Hand>(position.entries[entry]) || is<deals::FaceUp>(position.entries[entry])) continue;
        // A turn that says something else can only help if saying nothing does.
        const TurnRepair drop{entry};
        if (!works(drop, position, conflict.size())) continue;
        const std::vector<TurnRepair> slips = slips_of(notes, entry);
        for (const TurnRepair& slip : slips) {
            if (works(slip, position, conflict.size() * slips.size())) repairs.push_back(slip);
        }
        repairs.push_back(drop);
    }
    return repairs;
}

deals::Position resized(deals::Position position, const SizeRepair& repair) {
    const auto size = [&](deals::Owner owner) -> int& {
        return owner == deals::face_down ? position.face_down_cards : position.hand_sizes[owner];
    };
    size(repair.from) -= repair.cards;
    size(repair.to) += repair.cards;
    return position;
}

std::vector<SizeRepair> size_repairs(const Notes& notes) {
    const deals::Position& position = notes.position;
    // One's own hand is listed card by card, so its size is right.
    const deals::OwnerSet unsure =
        notes.columns().without(deals::envelope).without(notes.me.value_or(deals::envelope));
    std::vector<SizeRepair> trials;
    for (const deals::Owner to : unsure) {
        for (const deals::Owner from : unsure.without(to)) {
            for (int cards = 1; cards <= most_cards_moved && cards < position.size_of(from); ++cards)
                trials.push_back({from, to, cards});
        }
    }
    // Half of what it adds to the sum of the squares of the sizes.
    const auto unevenness = [&](const SizeRepair& repair) {
        return repair.cards * (repair.cards + position.size_of(repair.to) - position.size_of(repair.from));
    };
    std::ranges::sort(trials, {}, [&](const SizeRepair& repair) {
        return std::array{unevenness(repair), repair.cards, repair.to, repair.from};
    });
    std::vector<SizeRepair> repairs;
    for (const SizeRepair& trial : trials) {
        if (!repairs.empty() && unevenness(trial) > unevenness(repairs.front())) break;
        if (fits_within_share(resized(position, trial), trials.size())) repairs.push_back(trial);
    }
    return repairs;
}

}  // namespace

Repairs repairs_of(const Notes& notes, const std::vector<deals::EntryIndex>& conflict) {
    Repairs repairs{.turns = turn_repairs(notes, notes.position, conflict), .sizes = size_repairs(notes)};
    if (repairs.turns.empty()) {
        deals::Position so_far = notes.position;
        so_far.entries.resize(conflict.back() + 1);
        repairs.turns = turn_repairs(notes, so_far, conflict);
        repairs.more = !repairs.turns.empty();
    }
    return repairs;
}

}  // namespace inquest::solver
