#pragma once

#include <span>

#include "content/yaml.hpp"

namespace inquest::content {

// Takes typed values from one YAML file. A wrong value is noted and gives a harmless stand-in, so
// that reading goes on and one run reports every problem. A missing node gives the stand-in silently.
class Reader {
public:
    static constexpr std::size_t most_problems = 100;

    Reader(std::string file, std::string_view bytes);

    // Null when the file could not be parsed.
    const Node* root() const { return root_ ? &*root_ : nullptr; }

    bool ok() const { return problems_.empty(); }
    // In the order of the file.
    std::vector<Problem> problems() const;

    void report(const Node& at, std::string cause, std::string fix);

    // The node if it is a map, with each key that is not one of `keys` reported.
    const Node* map(const Node* node, const std::vector<std::string>& keys);
    const Node* required(const Node* map, std::string_view key);
    static const Node* optional(const Node* map, std::string_view key);

    std::span<const Node> list(const Node* node);
    // One tidy line of text.
    std::string line(const Node* node, int longest);
    std::optional<int> number(const Node* node, int least, int most);
    // The place of the node's text among `names`. `what` is their kind, as in "card".
    std::optional<int> one_of(const Node* node, std::span<const std::string> names, std::string_view what);

    // Checks the optional `format:` of a file, whose absence means 1.
    void check_format(const Node* map, int newest);

private:
    bool is_text(const Node* node);

    std::string file_;
    std::vector<Problem> problems_;
    std::optional<Node> root_;
};

}  // namespace inquest::content
