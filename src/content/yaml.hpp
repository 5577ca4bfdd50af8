#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/work.hpp"

namespace inquest::content {

inline constexpr std::size_t largest_yaml = 1 << 20;
inline constexpr int deepest_yaml = 16;

// A YAML value that knows where it was written.
struct Node {
    enum class Kind { nothing, text, list, map };
    enum class Layout { usual, one_line, block };

    Kind kind = Kind::nothing;
    int line = 0;
    int column = 0;
    std::string text;
    // A list's items, or a map's values beside its keys.
    std::vector<Node> items;
    std::vector<Node> keys;
    // Only for writing it out.
    Layout layout = Layout::usual;

    // The value under a key, whatever the key's case and spacing.
    const Node* find(std::string_view key) const;
};

// Adds to `problems` whatever is wrong, and returns nothing if the rest cannot be trusted. Aliases,
// repeated keys, several documents and anything past the limits above are problems.
std::optional<Node> parse_yaml(const std::string& file, std::string_view bytes,
                               std::vector<Problem>& problems);

}  // namespace inquest::content
