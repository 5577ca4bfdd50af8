#include "games/tangle/rules/chains.hpp"

#include <fmt/ranges.h>
#include <algorithm>

#include "games/tangle/deck.hpp"

namespace inquest::tangle {
namespace {

using Shows = Cell::Shows;

constexpr std::size_t long_chain = 3;

std::optional<Condition> read(const Web& web, std::span<const Spot> path, Demand demand, bool negated) {
    if (path.empty()) return std::nullopt;
    const Values last = values_of(web.at(path.back()).card);
    if (last == 0) return std::nullopt;
    switch (demand) {
        case Demand::height:
            return Condition{last & values_of(Trait::height), 1, negated};
        case Demand::clothes:
            return Condition{last & values_of(Trait::clothes), 1, negated};
        case Demand::accessory:
            return Condition{last & values_of(Trait::accessory), 1, negated};
        case Demand::height_and_clothes:
            return Condition{last & ~values_of(Trait::accessory), 2, negated};
        case Demand::two_alike:
            return Condition{last, 2, negated};
        case Demand::any_clothes: {
            Values found = 0;
            for (const Spot spot : path) found |= values_of(web.at(spot).card);
            return Condition{found & values_of(Trait::clothes), 1, negated};
        }
        case Demand::own_value:
            if (path.size() < long_chain) return Condition{0, 1, negated};
    }
    return std::nullopt;
}

// Walks every route of one chain, and keeps the first to reach each ending. A stored `Follow` is a place in
// this list, so its order and what counts as one ending are part of the rules' version.
class Tracer {
public:
    Tracer(const Table& table, int chain, std::vector<Route>* routes) : table_(table), routes_(routes) {
        const Walk walk{.demand = demands_of(table.headquarters)[chain]};
        travel(walk, centre, step_toward(turned(table.web.at(centre).facing(), chain)));
    }

    Endings endings;

private:
    struct Walk {
        Demand demand = Demand::height;
        bool negated = false;
        Powers powers;
        Spots passed;
        std::size_t length = 0;
    };

    void travel(const Walk& walk, Spot from, Spot step) {
        Spot spot = from + step;
        for (; table_.web.at(spot).shows == Shows::back; spot = spot + step) endings.touched.add(spot);
        const Cell cell = table_.web.at(spot);
        if (!cell.is_card() || walk.passed.has(spot)) return finish(walk);
        const Walk onward = stand_on(walk, spot);
        if (cell.shows == Shows::unknown) return finish(onward, true);
        table_.shows(spot, Kind::taxi) ? ride(onward) : leave(onward, spot);
    }

    Walk stand_on(Walk walk, Spot spot) {
        path_[walk.length++] = spot;
        walk.passed.add(spot);
        endings.touched.add(spot);
        const Cell cell = table_.web.at(spot);
        if (!cell.is_face_up()) return walk;
        const CardFace& face = table_.scene->cards[cell.card];
        walk.powers.add(face.kind);
        if (face.kind == Kind::negate) walk.negated = !walk.negated;
        if (face.kind == Kind::rule_change) {
            walk.demand = *face.becomes;
            walk.negated = false;
        }
        return walk;
    }

    void leave(const Walk& walk, Spot spot) {
        const Cell cell = table_.web.at(spot);
        const Kind kind = table_.kind(cell.card);
        const Spot ahead = step_toward(cell.facing());
        const Spot aside = step_toward(turned(cell.facing(), 1));
        if (kind == Kind::diagonal) return travel(walk, spot, ahead + aside);
        if (kind == Kind::skip) {
            const bool gap = table_.web.at(spot + ahead).shows == Shows::gap;
            return gap ? finish(walk) : travel(walk, spot + ahead, ahead);
        }
        travel(walk, spot, ahead);
        if (kind == Kind::multiarrow) travel(walk, spot, aside);
    }

    void ride(const Walk& walk) {
        bool rode = false;
        for (const Spot spot : Web::spots) {
            // The card about to be seen may be a Taxi too.
            const bool unknown = table_.web.at(spot).shows == Shows::unknown;
            if (unknown) finish(walk, true);
            rode |= unknown;
            if (!table_.shows(spot, Kind::taxi) || walk.passed.has(spot)) continue;
            leave(stand_on(walk, spot), spot);
            rode = true;
        }
        if (!rode) finish(walk);
    }

    void finish(const Walk& walk, bool unknown = false) {
        const std::span path(path_.data(), walk.length);
        Ending ending{.powers = walk.powers, .unknown = unknown};
        if (!unknown) ending.condition = read(table_.web, path, walk.demand, walk.negated);
        if (!path.empty() && table_.shows(path.back(), Kind::flee)) ending.flee = path.back();
        if (std::ranges::count(endings.list, ending) > 0) return;
        endings.list.push_back(ending);
        if (routes_ == nullptr) return;

        Route route{{path.begin(), path.end()}, walk.demand, walk.negated};
        if (ending.condition) route.rule = rule_of(*ending.condition);
        if (walk.powers.strict_research) route.powers.push_back(Kind::strict_research);
        if (walk.powers.wide_sweep) route.powers.push_back(Kind::wide_sweep);
        if (walk.powers.last_chance) route.powers.push_back(Kind::last_chance);
        route.unknown = unknown;
        routes_->push_back(std::move(route));
    }

    const Table& table_;
    std::vector<Route>* routes_;
    std::array<Spot, Web::area> path_;
};

std::string words_for(const Condition& condition) {
    if (condition.is_own_value()) return condition.negated ? "no value of one's own" : "a value of one's own";
    std::vector<std::string_view> names;
    for (const Value value : list_of(condition.values))
        names.emplace_back(glossary().values[static_cast<int>(value)].name);
    if (std::ssize(names) == condition.needed) {
        const char* prefix = !condition.negated ? "" : names.size() == 1 ? "not " : "not both ";
        return fmt::format("{}{}", prefix, fmt::join(names, " and "));
    }
    if (condition.needed == 2)
        return fmt::format("{} of {}", condition.negated ? "at most one" : "two", fmt::join(names, ", "));
    return fmt::format("{}{}", condition.negated ? "not " : "", fmt::join(names, " or "));
}

}  // namespace

Condition condition_of(const Rule& rule) {
    Condition condition{0, rule.needed, rule.negated};
    for (const Value value : rule.values) condition.values |= bit(value);
    return condition;
}

Rule rule_of(const Condition& condition) {
    return {list_of(condition.values), condition.needed, condition.negated, words_for(condition)};
}

Endings endings_of(const Table& table, int chain) { return Tracer(table, chain, nullptr).endings; }

std::vector<Route> routes_of(const Table& table, int chain) {
    std::vector<Route> routes;
    const Tracer tracer(table, chain, &routes);
    return routes;
}

Chains chains_of(const Table& table) {
    Chains chains;
    for (int chain = 0; chain < chain_count; ++chain) {
        chains[chain] = {
            turned(table.web.at(centre).facing(), chain), demands_of(table.headquarters)[chain],
            chain < std::ssize(table.routes) ? std::vector{table.routes[chain]} : routes_of(table, chain)};
    }
    return chains;
}

std::vector<Spot> escapes_from(const Table& table, Spot flee) {
    std::vector<Spot> escapes;
    for (const Spot spot : neighbours(flee)) {
        if (table.web.at(spot).is_face_up()) escapes.push_back(spot);
    }
    return escapes;
}

void swap_cards(Table& table, Spot one, Spot other) {
    std::swap(table.web[one], table.web[other]);
    for (Route& route : table.routes) {
        const auto condition = read(table.web, route.path, route.demand, route.negated);
        route.rule = condition ? std::optional(rule_of(*condition)) : std::nullopt;
    }
}

Reading reading_of(const Table& table) {
    Reading reading;
    for (int chain = 0; const Route& route : table.routes) {
        if (route.rule) reading.conditions[chain] = condition_of(*route.rule);
        for (const Kind kind : route.powers) reading.powers.add(kind);
        ++chain;
    }
    return reading;
}

}  // namespace inquest::tangle
