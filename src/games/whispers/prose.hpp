#pragma once

#include <optional>
#include <vector>

#include "core/describe.hpp"

namespace inquest::whispers {

struct Span {
    std::string text;
    bool bold = false;
    bool italic = false;
};
INQUEST_DESCRIBE(Span, (text, bold, italic))

// Paragraphs.
using Prose = std::vector<std::vector<Span>>;

// It has a file, or is drawn in the case's own text.
struct Picture {
    std::optional<std::string> file;
    std::optional<std::string> svg;
    // What can be seen in it, for those who cannot.
    std::string description;
};
INQUEST_DESCRIBE(Picture, (file, svg, description))

struct Page {
    Prose text;
    std::optional<Picture> picture;
};
INQUEST_DESCRIBE(Page, (text, picture))

}  // namespace inquest::whispers
