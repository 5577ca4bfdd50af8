#include "content/generating/templates.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <cctype>
#include <sstream>

#include "content/yaml_writing.hpp"
#include "core/text.hpp"
#include "core/wording.hpp"

namespace inquest::content {
namespace {

// A full stop belongs to a name only if a small letter follows it.
std::string_view name_starting(std::string_view text) {
    const auto letter = [&](std::size_t at) {
        return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
    };
    std::size_t end = 0;
    while (std::isalnum(letter(end)) != 0 || letter(end) == '_' ||
           (letter(end) == '.' && std::islower(letter(end + 1)) != 0))
        ++end;
    return text.substr(0, end);
}

std::string capitalised_past_markup(const std::string& text) {
    const std::size_t first = std::min(text.find_first_not_of("*["), text.size());
    return text.substr(0, first) + capitalised(text.substr(first));
}

std::string fill_within(std::string_view text, const Words& words, const Words& local, int depth) {
    constexpr int deepest = 8;
    std::string whole;
    for (auto sign = text.find('$'); sign != std::string_view::npos; sign = text.find('$')) {
        whole += text.substr(0, sign);
        const std::string_view written = name_starting(text.substr(sign + 1));
        text.remove_prefix(sign + 1 + written.size());

        std::string name(written);
        if (!name.empty()) name[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(name[0])));
        const Words& known = local.contains(name) ? local : words;
        if (!known.contains(name)) throw FaultyPart(fmt::format("Nothing stands for ${}.", written));
        if (depth == deepest) throw FaultyPart(fmt::format("${} stands for itself.", written));
        const std::string value = fill_within(known.at(name), words, local, depth + 1);
        whole += name == written ? value : capitalised_past_markup(value);
        if (whole.size() > largest_yaml) throw FaultyPart(fmt::format("${} is too long.", written));
    }
    return whole.append(text);
}

// A word that stands for nothing would leave a gap.
std::string without_gaps(std::string text) {
    for (const std::string_view gap : {"\n\n\n", " \n"}) {
        for (auto at = text.find(gap); at != std::string::npos; at = text.find(gap)) text.erase(at, 1);
    }
    text.erase(text.find_last_not_of(" \n") + 1);
    return text.erase(0, text.find_first_not_of(" \n"));
}

Node as_text(std::string text) {
    return text.find('\n') == std::string::npos ? yaml::text(std::move(text)) : yaml::block(std::move(text));
}

bool is_only_a_name(const Node& node) {
    return node.text.starts_with('$') && name_starting(node.text.substr(1)).size() + 1 == node.text.size();
}

void gather_words(Words& words, const std::string& name, const Node& node, Rng& rng) {
    if (node.kind == Node::Kind::map) {
        for (std::size_t at = 0; at < node.keys.size(); ++at)
            gather_words(words, (name.empty() ? "" : name + '.') + node.keys[at].text, node.items[at], rng);
    } else if (!node.items.empty()) {
        gather_words(words, name, rng.pick(node.items), rng);
    } else {
        words[name] = node.text.substr(0, node.text.find_last_not_of('\n') + 1);
    }
}

}  // namespace

std::string fill(std::string_view text, const Words& words, const Words& local) {
    return fill_within(text, words, local, 0);
}

Node filled(Node node, const Words& words, const Words& local) {
    if (node.kind == Node::Kind::text) return as_text(without_gaps(fill(node.text, words, local)));
    for (Node& key : node.keys) key = filled(std::move(key), words, local);
    for (Node& item : std::exchange(node.items, {})) {
        if (node.kind == Node::Kind::map || !is_only_a_name(item)) {
            node.items.push_back(filled(std::move(item), words, local));
            continue;
        }
        std::istringstream lines(fill(item.text, words, local));
        for (std::string line; std::getline(lines, line);) node.items.push_back(yaml::text(line));
    }
    return node;
}

Node drawn(Node node, Rng& rng) {
    if (const Node* choices = node.find("one of"); choices != nullptr && !choices->items.empty())
        return drawn(rng.pick(choices->items), rng);
    for (Node& item : node.items) item = drawn(std::move(item), rng);
    return node;
}

Words words_of(const Node& map, Rng& rng) {
    Words words;
    gather_words(words, "", map, rng);
    return words;
}

void add_words(Words& words, const std::string& name, const Words& more) {
    for (const auto& [word, text] : more)
        words[word.empty() ? name : fmt::format("{}.{}", name, word)] = text;
}

void add_list(Words& words, const std::string& name, const std::vector<std::string>& members) {
    for (std::size_t at = 0; at < members.size(); ++at) words[name + std::to_string(at + 1)] = members[at];
    words[name + "_list"] = listed(members);
    words[name + "_set"] = fmt::to_string(fmt::join(members, "\n"));
}

void merge(Node& whole, Node part) {
    for (std::size_t at = 0; at < part.keys.size(); ++at) {
        const std::string& key = part.keys[at].text;
        Node& more = part.items[at];
        const auto found = std::ranges::find(whole.keys, key, &Node::text);
        if (found == whole.keys.end()) {
            yaml::add(whole, key, std::move(more));
            continue;
        }
        Node& value = whole.items[found - whole.keys.begin()];
        if (value.items.empty()) value.layout = more.layout;
        if (value.kind == Node::Kind::map && more.kind == Node::Kind::map) {
            merge(value, std::move(more));
        } else if (value.kind == Node::Kind::list) {
            if (more.kind != Node::Kind::list) more = yaml::list({more});
            std::ranges::move(more.items, std::back_inserter(value.items));
        } else if (key == "text" || key == "debrief") {
            value = as_text(without_gaps(value.text + "\n\n" + more.text));
        } else {
            value = std::move(more);
        }
    }
}

const Node& required(const Node& map, std::string_view key) {
    const Node* found = map.find(key);
    if (found == nullptr)
        throw FaultyPart(fmt::format("`{}` is missing from the map at line {}.", key, map.line));
    return *found;
}

std::vector<std::string> texts_of(const Node& list) {
    if (list.kind == Node::Kind::text) return {list.text};
    if (list.items.empty()) throw FaultyPart(fmt::format("The list at line {} is empty.", list.line));
    std::vector<std::string> texts(list.items.size());
    std::ranges::transform(list.items, texts.begin(), &Node::text);
    return texts;
}

std::string text_at(const Node& map, std::string_view key) {
    const Node* found = map.find(key);
    return found != nullptr ? found->text : "";
}

std::vector<int> numbers_in(const Node& node) {
    std::vector<int> numbers;
    std::istringstream text(fmt::to_string(fmt::join(texts_of(node), " ")));
    for (int number = 0; text >> number;) numbers.push_back(number);
    return numbers;
}

std::string Phrasebook::next(const std::string& key) {
    std::vector<std::string>& lines = unused_[key];
    if (lines.empty()) {
        lines = texts_of(required(lists_, key));
        rng_.shuffle(lines);
    }
    std::string line = std::move(lines.back());
    lines.pop_back();
    return line;
}

}  // namespace inquest::content
