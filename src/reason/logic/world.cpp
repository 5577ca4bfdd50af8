#include "reason/logic/world.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace inquest::logic {

Term applied(int function, std::span<const int> arguments) {
    Term term{Op::apply, function};
    for (const int argument : arguments) term.parts.push_back(number(argument));
    return term;
}

int World::cells(int function) const {
    int count = 1;
    for (const int set : functions[function].over) count *= std::ssize(sets[set]);
    return count;
}

int World::cell(int function, std::span<const int> arguments) const {
    int found = 0;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        const Set& set = sets[functions[function].over[at]];
        const auto member = std::ranges::find(set, arguments[at]);
        assert(member != set.end());
        found = found * std::ssize(set) + (member - set.begin());
    }
    return found;
}

std::vector<int> World::arguments(int function, int cell) const {
    const std::vector<int>& over = functions[function].over;
    std::vector<int> found(over.size());
    for (int at = std::ssize(over) - 1; at >= 0; --at) {
        const Set& set = sets[over[at]];
        found[at] = set[cell % std::ssize(set)];
        cell /= std::ssize(set);
    }
    return found;
}

int combine(Op op, int one, int other) {
    // Definitions that build on each other can double a number without end, so arithmetic stops here.
    constexpr int largest_worth = 1'000'000'000;
    switch (op) {
        case Op::plus:
            return std::clamp(one + other, -largest_worth, largest_worth);
        case Op::minus:
            return std::clamp(one - other, -largest_worth, largest_worth);
        case Op::remainder:
            return (one % other + other) % other;
        case Op::gap:
            return std::min(std::abs(one - other), largest_worth);
        case Op::equal:
            return one == other ? 1 : 0;
        case Op::less:
            return one < other ? 1 : 0;
        case Op::both:
            return one & other;
        default:
            assert(op == Op::either);
            return one | other;
    }
}

int World::evaluate(const Term& term, const Model& model, std::vector<int> bound) const {
    if (term.op == Op::some || term.op == Op::count) {
        int count = 0;
        bound.emplace_back();
        for (const int member : sets[term.value]) {
            bound.back() = member;
            count += evaluate(term.parts[0], model, bound);
        }
        return term.op == Op::some ? std::min(count, 1) : count;
    }
    std::vector<int> parts;
    parts.reserve(term.parts.size());
    for (const Term& part : term.parts) {
        parts.push_back(evaluate(part, model, bound));
        if (term.op == Op::both && parts.back() == 0) return 0;
    }
    switch (term.op) {
        case Op::number:
            return term.value;
        case Op::slot:
            return bound[term.value];
        case Op::negation:
            return 1 - parts[0];
        case Op::remainder:
            return combine(term.op, parts[0], term.value);
        case Op::apply: {
            const Function& function = functions[term.value];
            if (function.definition) return evaluate(*function.definition, model, parts);
            return (function.table ? *function.table : model[term.value])[cell(term.value, parts)];
        }
        default:
            return combine(term.op, parts[0], parts[1]);
    }
}

}  // namespace inquest::logic
