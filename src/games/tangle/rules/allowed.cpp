#include "games/tangle/rules/allowed.hpp"

#include <algorithm>

#include "core/variant.hpp"

namespace inquest::tangle {
namespace {

constexpr std::string_view not_now = "That is not what the game is waiting for.";

Objection objection_to(const Follow& follow, const Table& table, Card /*suspect*/) {
    const int routes =
        static_cast<int>(endings_of(table, std::get<Following>(table.phase).chain).list.size());
    if (follow.route < 0 || follow.route >= routes) return "The chain has no such route.";
    return {};
}

Objection objection_to(const Swap& swap, const Table& table, Card /*suspect*/) {
    if (std::ranges::count(escapes_from(table, std::get<Fleeing>(table.phase).spot), swap.spot) == 0)
        return "A Flee swaps with a face-up card beside it.";
    return {};
}

Objection objection_to(const Replace& replace, const Table& table, Card /*suspect*/) {
    const int count = std::get<Replacing>(table.phase).count;
    if (std::ssize(replace.spots) != count) return count == 1 ? "Replace one card." : "Replace three cards.";
    for (const Spot spot : replace.spots) {
        if (spot == centre) return "Headquarters cannot be replaced.";
        if (!table.web.at(spot).is_card()) return "There is no card there.";
        if (std::ranges::count(replace.spots, spot) > 1) return "Choose three different cards.";
    }
    return {};
}

Objection objection_to(const Plant& plant, const Table& table, Card /*suspect*/) {
    if (std::ranges::count(free_spots(table), plant.spot) == 0) return "Choose a free place beside the web.";
    return {};
}

bool is_awaited(const Action& action, const Phase& phase) {
    return match(
        phase,
        [&](const Modifying&) {
            return is<Rotate>(action) || is<Flip>(action) || is<Add>(action) || is<Trace>(action);
        },
        [&](const Following&) { return is<Follow>(action); },
        [&](const Fleeing&) { return is<Swap>(action); },
        [&](const Replacing&) { return is<Replace>(action); },
        [&](const Planting&) { return is<Plant>(action); }, [](const Over&) { return false; },
        [&](const auto&) { return is<Guess>(action) || is<Call>(action); });
}

}  // namespace

Objection objection_to(const Action& action, const Table& table, Card suspect) {
    if (!is_awaited(action, table.phase)) return not_now;
    return std::visit([&](const auto& held) { return objection_to(held, table, suspect); }, action);
}

Cards who_could(const Action& action, const Table& table, Cards suspects) {
    if (!is<Modifying>(table.phase) && !is<Guessing>(table.phase)) return suspects;
    return std::visit(
        [&](const auto& held) {
            Cards could;
            for (const Card suspect : suspects) {
                if (!objection_to(held, table, suspect)) could.add(suspect);
            }
            return could;
        },
        action);
}

}  // namespace inquest::tangle
