#include "reason/logic/solver.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace inquest::logic {

Solver::Solver(const World& world) : world_(world) {
    for (int function = 0; function < std::ssize(world.functions); ++function) {
        if (world.functions[function].is_unknown()) declare(function);
    }
}

void Solver::declare(int function) {
    const Function& unknown = world_.functions[function];
    const Set& range = world_.sets[unknown.range];
    const int cells = world_.cells(function);
    Ways takers;
    for (int at = 0; at < cells && !gave_up(); ++at) {
        std::vector<Claim> choices;
        for (const int value : range) {
            choices.push_back(cells_[{function, at}][value] = circuit_.fresh());
            takers[value].push_back(choices.back());
        }
        circuit_.require_any(choices);
        circuit_.require_at_most_one(choices);
    }
    if (!unknown.all_different) return;
    for (const auto& [value, claims] : takers) {
        circuit_.require_at_most_one(claims);
        // This follows, but a SAT solver is very slow to see it.
        if (cells >= std::ssize(range)) circuit_.require_any(claims);
    }
}

Claim Solver::claim(const Term& truth) {
    const Claim made = truth_of(worth(truth, {}));
    verdicts_.watch(made);
    return made;
}

Claim Solver::truth_of(const Worth& worth) {
    const auto truth = worth.find(1);
    return truth != worth.end() ? truth->second : impossible;
}

Solver::Worth Solver::worth_of(Claim truth) {
    if (truth == certain || truth == impossible) return {{truth == certain ? 1 : 0, certain}};
    return {{0, -truth}, {1, truth}};
}

Solver::Worth Solver::worth(const Term& term, const std::vector<int>& bound) {
    if (!circuit_.spend(1)) return {};
    if (term.op == Op::some || term.op == Op::count) return quantified(term, bound);
    std::vector<Worth> parts;
    parts.reserve(term.parts.size());
    for (const Term& part : term.parts) parts.push_back(worth(part, bound));
    switch (term.op) {
        case Op::number:
            return {{term.value, certain}};
        case Op::slot:
            return {{bound[term.value], certain}};
        case Op::negation:
            return worth_of(-truth_of(parts[0]));
        case Op::both:
            return worth_of(circuit_.all({truth_of(parts[0]), truth_of(parts[1])}));
        case Op::either:
            return worth_of(circuit_.any({truth_of(parts[0]), truth_of(parts[1])}));
        case Op::remainder:
            return combined(term.op, parts[0], {{term.value, certain}});
        case Op::apply: {
            std::vector<int> arguments;
            return apply(term.value, parts, arguments);
        }
        default:
            return combined(term.op, parts[0], parts[1]);
    }
}

Solver::Worth Solver::quantified(const Term& term, std::vector<int> bound) {
    std::vector<Claim> cases;
    bound.emplace_back();
    for (const int member : world_.sets[term.value]) {
        bound.back() = member;
        cases.push_back(truth_of(worth(term.parts[0], bound)));
    }
    if (term.op == Op::some) return worth_of(circuit_.any(cases));
    Worth count{{0, certain}};
    for (const Claim claim : cases) count = combined(Op::plus, count, worth_of(claim));
    return count;
}

Solver::Worth Solver::combined(Op op, const Worth& one, const Worth& other) {
    if (!circuit_.spend(one.size() * other.size())) return {};
    const bool is_truth = op == Op::equal || op == Op::less;
    Ways ways;
    for (const auto& [left, left_claim] : one) {
        Ways partners;
        for (const auto& [right, right_claim] : other)
            partners[combine(op, left, right)].push_back(right_claim);
        if (is_truth) partners.erase(0);
        for (const auto& [value, claims] : partners)
            ways[value].push_back(circuit_.all({left_claim, circuit_.any(claims)}));
    }
    return is_truth ? worth_of(circuit_.any(ways[1])) : gathered(ways);
}

// One argument at a time, which takes a gate for each of its values and not for each combination.
Solver::Worth Solver::apply(int function, std::span<const Worth> given, std::vector<int>& arguments) {
    if (!circuit_.spend(1)) return {};
    if (given.empty()) return cell(function, arguments);
    std::map<int, std::vector<std::pair<Claim, Claim>>> pairs;
    for (const auto& [argument, chosen] : given.front()) {
        arguments.push_back(argument);
        for (const auto& [value, claim] : apply(function, given.subspan(1), arguments))
            pairs[value].emplace_back(chosen, claim);
        arguments.pop_back();
    }
    // A truth needs no gates for being false.
    const bool is_truth = pairs.size() == 2 && pairs.contains(0) && pairs.contains(1);
    if (is_truth) pairs.erase(0);
    Ways ways;
    for (const auto& [value, both] : pairs) {
        for (const auto& [chosen, claim] : both) ways[value].push_back(circuit_.all({chosen, claim}));
    }
    return is_truth ? worth_of(circuit_.any(ways[1])) : gathered(ways);
}

const Solver::Worth& Solver::cell(int function, const std::vector<int>& arguments) {
    const int at = world_.cell(function, arguments);
    Worth& known = cells_[{function, at}];
    if (!known.empty()) return known;
    const Function& applied = world_.functions[function];
    if (applied.table) known = {{(*applied.table)[at], certain}};
    if (applied.definition) known = worth(*applied.definition, arguments);
    return known;
}

Solver::Worth Solver::gathered(const Ways& ways) {
    Worth found;
    for (const auto& [value, claims] : ways) {
        if (const Claim claim = circuit_.any(claims); claim != impossible) found[value] = claim;
    }
    return found;
}

void Solver::require(Claim claim) {
    circuit_.require_any(std::array{claim});
    verdicts_.forget_worlds();
}

bool Solver::allows(std::span<const Claim> premises, Claim claim) {
    std::vector<Claim> claims(premises.begin(), premises.end());
    claims.push_back(claim);
    return consistent(claims);
}

std::optional<Model> Solver::model(std::span<const Claim> claims) {
    if (!circuit_.consistent(claims) || gave_up()) return std::nullopt;
    Model found(world_.functions.size());
    for (const auto& [place, worth] : cells_) {
        if (!world_.functions[place.first].is_unknown()) continue;
        const auto holds = [&](const auto& choice) { return circuit_.holds(choice.second); };
        found[place.first].push_back(std::ranges::find_if(worth, holds)->first);
    }
    return found;
}

std::optional<std::vector<int>> Solver::reasons(std::span<const Claim> premises, Claim goal) {
    return few_reasons(premises, goal, {}, premises.size());
}

std::optional<std::vector<int>> Solver::few_reasons(std::span<const Claim> premises, Claim goal,
                                                    std::span<const Claim> granted, std::size_t most) {
    // A SAT solver leans on what it is told first, so the premises that are to be dropped first come last.
    std::vector<Claim> kept(granted.begin(), granted.end());
    kept.push_back(-goal);
    const int first_open = std::ssize(kept);
    kept.insert(kept.end(), premises.rbegin(), premises.rend());
    auto proof = verdicts_.clash_among(kept);
    if (!proof) return std::nullopt;
    std::vector<int> needed;
    for (int at = 0; at < std::ssize(premises); ++at) {
        kept.pop_back();
        // A premise that the last proof did not use can go without another.
        if (std::ranges::count(*proof, premises[at]) == 0) continue;
        if (auto without = verdicts_.clash_among(kept)) {
            proof = std::move(without);
        } else if (needed.size() < most) {
            kept.insert(kept.begin() + first_open, premises[at]);
            needed.push_back(at);
        } else {
            return std::nullopt;
        }
    }
    return needed;
}

// Each round finds a world without the goal in which as many premises hold as can, and then shuts it out.
std::optional<std::vector<std::vector<int>>> Solver::loopholes(std::span<const Claim> premises, Claim goal,
                                                               std::size_t most) {
    std::vector<std::vector<int>> found;
    std::vector<Claim> unexplained{-goal};
    while (circuit_.consistent(unexplained)) {
        if (gave_up() || found.size() == most) return std::nullopt;
        std::vector<Claim> kept{-goal};
        std::vector<int> broken(premises.size());
        std::iota(broken.begin(), broken.end(), 0);
        const auto any_broken = [&] {
            std::vector<Claim> claims(broken.size());
            std::ranges::transform(broken, claims.begin(), [&](int at) { return premises[at]; });
            return circuit_.any(claims);
        };
        const auto can_keep_more = [&] {
            std::vector<Claim> more = kept;
            more.push_back(any_broken());
            return circuit_.consistent(more) && !gave_up();
        };
        do {
            std::erase_if(broken, [&](int at) {
                const bool holds = circuit_.holds(premises[at]);
                if (holds) kept.push_back(premises[at]);
                return holds;
            });
        } while (can_keep_more());
        unexplained.push_back(any_broken());
        found.push_back(std::move(broken));
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace inquest::logic
