#include "reason/logic/verdicts.hpp"

#include <algorithm>

namespace inquest::logic {

std::optional<std::vector<Claim>> Verdicts::clash_among(std::span<const Claim> claims) {
    if (circuit_.gave_up()) return std::nullopt;
    Worlds fitting = Worlds().set();
    for (const Claim claim : claims) {
        const Record& record = records_[std::abs(claim)];
        fitting &= claim > 0 ? record.holds : record.fails;
    }
    if (!claims.empty() && fitting.any()) return std::nullopt;

    std::vector<Claim> sorted(claims.begin(), claims.end());
    std::ranges::sort(sorted);
    for (const std::vector<Claim>& clash : clashes_) {
        if (std::ranges::includes(sorted, clash)) return clash;
    }

    if (circuit_.consistent(claims)) {
        if (!circuit_.gave_up()) remember_world();
        return std::nullopt;
    }
    std::erase_if(sorted, [&](Claim claim) { return claim == certain || !circuit_.blamed(claim); });
    if (clashes_.size() == most_clashes) clashes_.erase(clashes_.begin());
    clashes_.push_back(sorted);
    return sorted;
}

void Verdicts::forget_worlds() { records_.clear(); }

// It takes the place of the oldest.
void Verdicts::remember_world() {
    const std::size_t place = worlds_found_++ % most_worlds;
    for (auto& [claim, record] : records_) {
        record.holds[place] = circuit_.holds(claim);
        record.fails[place] = !record.holds[place];
    }
}

}  // namespace inquest::logic
