#include "core/wording.hpp"

#include <fmt/ranges.h>

namespace inquest {

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
    if (items.size() < 2) return items.empty() ? "nothing" : items.front();
    return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), conjunction, items.back());
}

Refusable<> check_range(std::string_view what, int value, int least, int most) {
    if (value >= least && value <= most) return {};
    return refuse("{} must be from {} to {}, not {}.", what, least, most, value);
}

tl::unexpected<Refusal> cannot_now(std::string_view attempt, std::string_view instead) {
    return refuse("You cannot {} now. {}", attempt, instead);
}

tl::unexpected<Refusal> hints_are_off() { return refuse("This table plays without hints."); }

}  // namespace inquest
