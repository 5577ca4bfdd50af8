#pragma once

// What a writer who has never heard of YAML did, in their terms and not the parser's.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "content/yaml.hpp"

namespace inquest::content {

inline std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

inline std::string_view unindented(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

inline bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline constexpr auto quote_it =
    "Put quotation marks round the whole text, or write it on the lines below a `|`.";

// Lines and columns count from 0, as the parser's do.
struct Place {
    int line = 0;
    int column = 0;
};

struct Mistake {
    Place at;
    std::string cause;
    std::string fix;
};

// The likeliest reason that the parser gave up. That may lie some lines before where it did.
Mistake explain_failure(std::string_view text, Place stopped, std::string_view complaint);

Mistake swallowed_key(Place at, std::string_view line);
Mistake odd_space_at(Place at, std::string_view space);

}  // namespace inquest::content
