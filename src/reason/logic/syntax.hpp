#pragma once

// A formula as it is written, before its names are looked up.

#include <string>
#include <vector>

#include "core/refusal.hpp"

namespace inquest::logic {

struct Syntax {
    enum class Kind {
        // `text` is the name, or the digits of a number.
        name,
        // `text` is the function, and the parts are its arguments.
        call,
        // `text` is the operator, such as "and", "<=" or "if".
        operation,
        // `text` is "some", "every" or "count". The parts are the slot's name, the set's name and the body.
        quantifier,
    };
    Kind kind = Kind::name;
    std::string text;
    std::vector<Syntax> parts;
};

Refusable<Syntax> parse_formula(std::string_view formula);

}  // namespace inquest::logic
