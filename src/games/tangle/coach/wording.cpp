#include "games/tangle/coach/wording.hpp"

#include <fmt/format.h>

#include "core/variant.hpp"
#include "core/wording.hpp"
#include "games/tangle/rules/chains.hpp"

namespace inquest::tangle {
namespace {

// From headquarters: "1 up and 2 left".
std::string place(Spot spot) {
    std::vector<std::string> steps;
    if (spot.y != 0) steps.push_back(fmt::format("{} {}", std::abs(spot.y), spot.y < 0 ? "up" : "down"));
    if (spot.x != 0) steps.push_back(fmt::format("{} {}", std::abs(spot.x), spot.x < 0 ? "left" : "right"));
    return listed(steps) + " from headquarters";
}

std::string card_at(Spot spot, const Table& table) {
    const Cell cell = table.web.at(spot);
    if (spot == centre) return "headquarters";
    return cell.is_face_up() ? fmt::format("{{card:{}}}", cell.card) : "the face-down card " + place(spot);
}

std::string rotating(const Rotate& rotate, const Table& table) {
    constexpr std::array ways{"", "a quarter turn clockwise", "half a turn", "a quarter turn anticlockwise"};
    const int quarters = (static_cast<int>(rotate.facing) + 4 - table.web.at(rotate.spot).quarters) % 4;
    return fmt::format("rotate {} {}", card_at(rotate.spot, table), ways[quarters]);
}

std::string guessing(const Guess& guess, const Table& table) {
    std::string text = fmt::format("guess {{card:{}}}", guess.card);
    if (guess.also) text += fmt::format(" or {{card:{}}}", *guess.also);
    if (guess.target) text += fmt::format(" at {{seat:{}}}", *guess.target);
    std::vector<Route> followed;
    followed.reserve(guess.follow.size());
    for (const int chain : guess.follow) followed.push_back(table.routes[chain]);
    if (!followed.empty()) text += ", following " + rules_in_words(followed);
    if (guess.ask) text += ", and ask about " + rules_in_words({&table.routes[*guess.ask], 1});
    return text;
}

}  // namespace

std::string in_words(const Action& action, const Table& table) {
    return match(
        action, [&](const Rotate& rotate) { return rotating(rotate, table); },
        [&](const Flip& flip) { return "flip " + card_at(flip.spot, table); },
        [&](const Add& add) { return "add a card " + place(add.spot); },
        [&](const Trace&) { return std::string("stop modifying"); },
        [&](const Follow& follow) {
            const Route route = routes_of(table, std::get<Following>(table.phase).chain)[follow.route];
            return "follow the route that ends on " + card_at(route.path.back(), table);
        },
        [&](const Swap& swap) { return "swap the Flee with " + card_at(swap.spot, table); },
        [&](const Guess& guess) { return guessing(guess, table); },
        [&](const Call& call) { return fmt::format("tell {{seat:{}}} “You have no suspect”", call.target); },
        [&](const Replace& replace) {
            std::vector<std::string> cards;
            cards.reserve(replace.spots.size());
            for (const Spot spot : replace.spots) cards.push_back(card_at(spot, table));
            return "replace " + listed(cards);
        },
        [&](const Plant& plant) { return "put the Wallflower " + place(plant.spot); });
}

std::string rules_in_words(std::span<const Route> routes) {
    std::vector<std::string> rules;
    for (const Route& route : routes) {
        if (route.rule) rules.push_back(fmt::format("“{}”", route.rule->text));
    }
    return listed(rules);
}

}  // namespace inquest::tangle
