#pragma once

#include "content/prose.hpp"

namespace inquest::content::prose {

// The markup within one block, which starts on `line`.
Spans parse_spans(std::string_view text, Markup markup, int line, std::vector<Problem>& problems);

}  // namespace inquest::content::prose
