#include "solver/daily_puzzle.hpp"

#include "core/encode.hpp"
#include "games/manor/coach/daily.hpp"

namespace inquest::solver {

Refusable<Json> daily_puzzle(const content::Library& library, std::chrono::sys_days day) {
    const auto set = library.find("manor", manor::daily_card_set());
    if (!set) return refusal_of(set);
    return manor::daily_puzzle(*set, static_cast<int>(day.time_since_epoch().count()))
        .map(encode<manor::DailyPuzzle>);
}

}  // namespace inquest::solver
