#pragma once

#include "content/yaml.hpp"

namespace inquest::content {

// One run reports no more than these.
inline constexpr std::size_t most_problems = 100;

// One YAML file, and the problems found in it so far. Its values are read through a `Field`.
class Source {
public:
    Source(std::string file, std::string_view bytes);
    // For values that were never written as YAML.
    Source(std::string file, Node root) : file_(std::move(file)), root_(std::move(root)) {}

    const std::string& file() const { return file_; }
    // Null when the file could not be parsed.
    const Node* root() const { return root_ ? &*root_ : nullptr; }

    void report(int line, int column, std::string cause, std::string fix);
    bool ok() const { return problems_.empty(); }
    // Whether further reports are dropped, so that no time need go on their advice.
    bool full() const { return problems_.size() > most_problems; }
    // In the order of the file.
    std::vector<Problem> problems() const;

    // For a likely slip, which leaves the file `ok`.
    void warn(int line, int column, std::string cause, std::string fix);
    const std::vector<Problem>& warnings() const { return warnings_; }

private:
    std::string file_;
    std::vector<Problem> problems_;
    std::vector<Problem> warnings_;
    std::optional<Node> root_;
};

}  // namespace inquest::content
