#pragma once

#include <vector>

#include "content/yaml_mistakes.hpp"

namespace inquest::content {

struct Lookalikes {
    // The file cannot be trusted while it has any.
    std::vector<Mistake> mistakes;
    std::vector<Mistake> warnings;
};

// Finds the characters that stand where YAML's spaces, dashes and quotation marks should, and only look like
// them. Below a `|` they are text, and are left alone.
Lookalikes find_lookalikes(std::string_view text);

}  // namespace inquest::content
