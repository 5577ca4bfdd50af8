#pragma once

#include "content/yaml.hpp"

namespace inquest::content {

// One YAML file, and the problems found in it so far. Its values are read through a `Field`.
class Source {
public:
    Source(std::string file, std::string_view bytes, int syntax = newest_syntax);
    Source(std::string name, const File& file) : Source(std::move(name), *file.bytes, file.syntax) {}
    // For values that were never written as YAML.
    Source(std::string file, Node root) : file_(std::move(file)), root_(std::move(root)) {}

    const std::string& file() const { return file_; }
    int syntax() const { return syntax_; }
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
    int syntax_ = newest_syntax;
    // Whatever else seems wrong on a line with a slip follows from it.
    std::vector<int> lines_with_slips_;
    std::vector<Problem> problems_;
    std::vector<Problem> warnings_;
    std::optional<Node> root_;
};

}  // namespace inquest::content
