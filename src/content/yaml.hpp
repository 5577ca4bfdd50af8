#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/work.hpp"

namespace inquest::content {

inline constexpr std::size_t largest_yaml = 1 << 20;
inline constexpr int deepest_yaml = 16;
// One run reports no more than these.
inline constexpr std::size_t most_problems = 100;

// A YAML value that knows where it was written.
struct Node {
    enum class Kind { nothing, text, list, map };
    enum class Layout { usual, one_line, block };

    Kind kind = Kind::nothing;
    int line = 0;
    int column = 0;
    // With no value, this is how that was spelt: "null", "~" or not at all.
    std::string text;
    // A list's items, or a map's values beside its keys.
    std::vector<Node> items;
    std::vector<Node> keys;
    // How it is written: in brackets, or below a `|`.
    Layout layout = Layout::usual;

    // The value under a key, whatever the key's case and spacing.
    const Node* find(std::string_view key) const;
};

struct ParsedYaml {
    // Missing if nothing in the file can be trusted.
    std::optional<Node> root;
    // Aliases, repeated keys, several documents and anything past the limits above are problems.
    std::vector<Problem> problems;
    // Valid YAML that loses or changes some of what was typed, as `Room #9` does.
    std::vector<Problem> slips;
    std::vector<Problem> warnings;
};

ParsedYaml parse_yaml(const std::string& file, std::string_view bytes, int syntax);

}  // namespace inquest::content
