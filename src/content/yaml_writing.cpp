#include "content/yaml_writing.hpp"

#include <yaml-cpp/emitter.h>

#include "content/characters.hpp"

namespace inquest::content::yaml {
namespace {

void emit(YAML::Emitter& out, const Node& node, Sections sections = Sections::close) {
    if (node.kind == Node::Kind::nothing) {
        out << YAML::Null;
        return;
    }
    if (node.kind == Node::Kind::text) {
        if (node.layout == Node::Layout::block) {
            out << YAML::Literal;
        } else if (awaited_closer(node.text) || is_in_curly_quotes(node.text)) {
            // Bare, it would be taken for a slip when it is read.
            out << YAML::DoubleQuoted;
        }
        out << node.text;
        return;
    }
    const bool is_map = node.kind == Node::Kind::map;
    if (node.layout == Node::Layout::one_line || node.items.empty()) out << YAML::Flow;
    out << (is_map ? YAML::BeginMap : YAML::BeginSeq);
    for (std::size_t at = 0; at < node.items.size(); ++at) {
        // The first only ends the line before.
        if (sections == Sections::apart && at > 0 && !node.items[at].items.empty())
            out << YAML::Newline << YAML::Newline;
        if (is_map) emit(out, node.keys[at]);
        emit(out, node.items[at]);
    }
    out << (is_map ? YAML::EndMap : YAML::EndSeq);
}

}  // namespace

Node text(std::string words) { return {.kind = Node::Kind::text, .text = std::move(words)}; }

Node number(int value) { return text(std::to_string(value)); }

Node block(std::string lines) {
    return {.kind = Node::Kind::text, .text = std::move(lines), .layout = Node::Layout::block};
}

Node list(std::vector<Node> items) { return {.kind = Node::Kind::list, .items = std::move(items)}; }

Node map(std::vector<std::pair<std::string, Node>> entries) {
    Node node{Node::Kind::map};
    for (auto& [key, value] : entries) add(node, std::move(key), std::move(value));
    return node;
}

Node on_one_line(Node node) {
    node.layout = Node::Layout::one_line;
    return node;
}

Node texts(const std::vector<std::string>& words) {
    Node node = on_one_line(list());
    for (const std::string& word : words) node.items.push_back(text(word));
    return node;
}

void add(Node& map, std::string key, Node value) {
    map.keys.push_back(text(std::move(key)));
    map.items.push_back(std::move(value));
}

std::string write(const Node& root, Sections sections) {
    YAML::Emitter out;
    emit(out, root, sections);
    return std::string(out.c_str()) + '\n';
}

}  // namespace inquest::content::yaml
