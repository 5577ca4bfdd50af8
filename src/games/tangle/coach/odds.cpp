#include "games/tangle/coach/odds.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

namespace inquest::tangle {
namespace {

// The ways to give each of these seats a different one of its candidates, by inclusion and exclusion over
// the groups that would share a card.
std::int64_t count_deals(const BySeat& candidates, unsigned seats) {
    if (seats == 0) return 1;
    constexpr std::array<std::int64_t, most_players> signed_factorial{1, -1, 2, -6, 24, -120};
    const int first = std::countr_zero(seats);
    const unsigned others = seats & (seats - 1);
    std::int64_t deals = 0;
    for (unsigned group = others;; group = (group - 1) & others) {
        Cards common = candidates[first];
        for (Seat seat = 0; seat < most_players; ++seat) {
            if ((group >> seat & 1) != 0) common &= candidates[seat];
        }
        deals +=
            signed_factorial[std::popcount(group)] * common.size() * count_deals(candidates, others - group);
        if (group == 0) return deals;
    }
}

}  // namespace

double chance_of(const Action& attempt, const Knowledge& knowledge) {
    const auto* guess = std::get_if<Guess>(&attempt);
    const Cards named = guess != nullptr ? named_by(*guess) : knowledge.table.scene->all() - characters;
    const std::optional<Seat> target = guess != nullptr ? guess->target : std::get<Call>(attempt).target;
    BySeat missing = knowledge.notebook;
    for (Seat seat = 0; seat < knowledge.table.seats; ++seat) {
        if (target.value_or(seat) == seat) missing[seat] -= named;
    }
    const unsigned rivals = (1U << knowledge.table.seats) - 1 - (1U << knowledge.seat);
    const std::int64_t deals = count_deals(knowledge.notebook, rivals);
    return static_cast<double>(deals - count_deals(missing, rivals)) / static_cast<double>(deals);
}

std::string in_words(double chance) {
    if (chance == 1) return "certain";
    if (chance == 0) return "none";
    if (chance < 0.1) return fmt::format("about 1 in {:.0f}", 1 / chance);
    return fmt::format("{:.0f}%", std::min(100 * chance, 99.0));
}

}  // namespace inquest::tangle
