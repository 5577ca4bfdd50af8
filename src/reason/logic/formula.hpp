#pragma once

// The formula language, as in `some(v in visitor, came(v) < came(thief))`.

#include "core/refusal.hpp"
#include "reason/logic/vocabulary.hpp"

namespace inquest::logic {

// In characters. It bounds how deep a term can be.
inline constexpr int longest_formula = 600;

// A name that stands for a member of a set within one formula.
struct Slot {
    std::string name;
    Type type = truth_set;
};

// The first thing wrong with a formula, in words for its writer.
struct Mistake {
    enum class Kind { other, syntax, no_such_name, no_such_function };

    std::string cause;
    std::string fix;
    Kind kind = Kind::other;
    // The name that was not found.
    std::string name;
};

// With `wanted`, a formula of any other type is a mistake.
tl::expected<Typed, Mistake> compile_formula(const Vocabulary& vocabulary, std::string_view formula,
                                             std::vector<Slot> slots = {}, std::optional<Type> wanted = {});

}  // namespace inquest::logic
