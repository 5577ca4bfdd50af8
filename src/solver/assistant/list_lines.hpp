#pragma once

// The lines of a pasted list, without their bullets, numbers and quotation marks.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace inquest::solver::assistant {

struct ListLine {
    std::optional<std::string> heading;
    // What follows any heading: as one name, and cut at each separator. A spreadsheet's empty cells are kept.
    std::string whole;
    std::vector<std::string> cells;
    bool tabbed = false;
    // Whether a bullet, a number or a tick box stood before it.
    bool bulleted = false;
    // Whether the heading has no colon or other mark, and so looks like any name.
    bool bare_heading = false;

    bool blank() const { return !heading && whole.empty(); }
};

std::vector<ListLine> list_lines(std::string_view text);

// Whether this is one of the usual words for a category, which makes a heading even with no colon.
bool names_a_category(std::string_view name);

}  // namespace inquest::solver::assistant
