#pragma once

// What a writer who has never heard of YAML did, in their terms and not the parser's.

#include <optional>
#include <string>
#include <string_view>

#include "core/work.hpp"

namespace inquest::content {

inline std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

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

// Valid YAML that loses some of what was meant. `written` is the file from where the unquoted `value` starts.
std::optional<Mistake> find_slip(std::string_view written, Place at, std::string_view value);

// Every slip in a file that parses.
std::vector<Problem> slips_in(const std::string& file, std::string_view bytes);

}  // namespace inquest::content
