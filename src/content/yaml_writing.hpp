#pragma once

// Builds YAML values and writes them out, with quotation marks wherever they are needed.

#include "content/yaml.hpp"

namespace inquest::content::yaml {

Node text(std::string words);
Node number(int value);
// Text that keeps its lines, under a `|`.
Node block(std::string lines);
Node list(std::vector<Node> items = {});
Node map(std::vector<std::pair<std::string, Node>> entries = {});
// The same list or map, in brackets.
Node on_one_line(Node node);
// A list of texts, on one line.
Node texts(const std::vector<std::string>& words);

// Adds an entry to the end of a map.
void add(Node& map, std::string key, Node value);

// Whether a blank line stands before each of the file's top-level lists and maps.
enum class Sections { close, apart };

std::string write(const Node& root, Sections sections = Sections::close);

}  // namespace inquest::content::yaml
