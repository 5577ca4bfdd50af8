#pragma once

// A small world of finite sets, and terms that speak of it. Every term is worth a whole number: a member
// of a set is worth its rank, and a truth is worth 1 or 0.

#include <optional>
#include <span>
#include <vector>

#include "core/describe.hpp"

namespace inquest::logic {

enum class Op {
    // Worth `value`.
    number,
    // Worth what is bound at place `value`: a function's arguments, then one member for each enclosing
    // `some` or `count`.
    slot,
    // Function number `value`, applied to the parts.
    apply,
    plus,
    minus,
    // What is left of the one part after division by `value`. It is never negative.
    remainder,
    // How far apart two parts are.
    gap,
    equal,
    less,
    negation,
    both,
    either,
    // Whether the one part holds for any member of set number `value`, and for how many.
    some,
    count,
};
BOOST_DESCRIBE_ENUM(Op, number, slot, apply, plus, minus, remainder, gap, equal, less, negation, both, either,
                    some, count)

struct Term {
    Op op = Op::number;
    int value = 0;
    std::vector<Term> parts;

    bool operator==(const Term&) const = default;
};
INQUEST_DESCRIBE(Term, (op, value, parts))

inline Term number(int value) { return {Op::number, value}; }
inline Term equal(Term one, Term other) { return {Op::equal, 0, {std::move(one), std::move(other)}}; }
inline Term negation(Term truth) { return {Op::negation, 0, {std::move(truth)}}; }
Term applied(int function, std::span<const int> arguments);

// The ranks of a set's members.
using Set = std::vector<int>;

// Takes one member from each set in `over`. It is unknown unless it has a table or a definition.
struct Function {
    std::vector<int> over;
    // The set that an unknown's values come from.
    int range = 0;
    bool all_different = false;
    // One value for each cell.
    std::optional<std::vector<int>> table;
    // It may apply only earlier functions.
    std::optional<Term> definition;

    bool is_unknown() const { return !table && !definition; }
};
INQUEST_DESCRIBE(Function, (over, range, all_different, table, definition))

// By function, a value for each cell of an unknown.
using Model = std::vector<std::vector<int>>;

struct World {
    std::vector<Set> sets;
    std::vector<Function> functions;

    // A cell is one choice of arguments. They are numbered with the last argument changing fastest.
    int cells(int function) const;
    int cell(int function, std::span<const int> arguments) const;
    std::vector<int> arguments(int function, int cell) const;

    int evaluate(const Term& term, const Model& model, std::vector<int> bound = {}) const;
};
INQUEST_DESCRIBE(World, (sets, functions))

// The worth of an operator that depends on two parts and nothing else. `remainder` takes its divisor second.
int combine(Op op, int one, int other);

}  // namespace inquest::logic
