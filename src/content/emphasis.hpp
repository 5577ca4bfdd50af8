#pragma once

#include <optional>
#include <string_view>

namespace inquest::content {

// Follows the **bold** and *italic* of one paragraph, as it is read from left to right.
struct Emphasis {
    bool bold = false;
    bool italic = false;

    // If the text starts with a mark, removes it and changes the style.
    bool take_mark(std::string_view& text);
    [[nodiscard]] bool is_open() const { return bold || italic; }

    static constexpr const char* unclosed = "A * in this paragraph is never closed.";
    static constexpr const char* how_to_close =
        "Close it with the same stars, or write `\\*` for a plain star.";
};

// A backslash makes any punctuation plain. If the text starts with such a pair, removes it and gives the
// sign.
std::optional<char> take_escaped(std::string_view& text);

}  // namespace inquest::content
