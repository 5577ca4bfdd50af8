#include "content/emphasis.hpp"

#include <cctype>

namespace inquest::content {

bool Emphasis::take_mark(std::string_view& text) {
    if (!text.starts_with('*')) return false;
    const bool doubled = text.starts_with("**");
    bool& style = doubled ? bold : italic;
    style = !style;
    text.remove_prefix(doubled ? 2 : 1);
    return true;
}

std::optional<char> take_escaped(std::string_view& text) {
    if (text.size() < 2 || text[0] != '\\' || std::ispunct(static_cast<unsigned char>(text[1])) == 0)
        return std::nullopt;
    const char sign = text[1];
    text.remove_prefix(2);
    return sign;
}

}  // namespace inquest::content
