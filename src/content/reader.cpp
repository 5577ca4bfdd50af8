#include "content/reader.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <charconv>

#include "content/names.hpp"
#include "content/proofreading.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

std::string advice_on_key(const Node& map, std::size_t at, std::vector<std::string> keys) {
    const bool follows_a_comma =
        at > 0 && map.items[at].kind == Node::Kind::nothing && map.keys[at - 1].line == map.keys[at].line;
    if (follows_a_comma)
        return "If it belongs to the text before the comma, put quotation marks round it all.";
    // Beside `game`, a stray `name` is no slip of the finger. Those seldom fall on the first letter.
    const std::string initial = name_key(map.keys[at].text).substr(0, 1);
    const auto unlikely = [&](const std::string& key) {
        return map.find(key) != nullptr && !name_key(key).starts_with(initial);
    };
    if (!std::ranges::all_of(keys, unlikely)) std::erase_if(keys, unlikely);
    return suggest_name(map.keys[at].text, keys);
}

}  // namespace

Reader::Reader(std::string file, std::string_view bytes)
    : file_(std::move(file)), root_(parse_yaml(file_, bytes, problems_)) {}

std::vector<Problem> Reader::problems() const {
    std::vector<Problem> sorted = problems_;
    std::ranges::stable_sort(sorted, {}, [](const Problem& p) { return std::pair(p.line, p.column); });
    if (sorted.size() > most_problems) {
        sorted.resize(most_problems);
        sorted.push_back({file_, 0, 0, "There are more problems than these.", "Fix these and check again."});
    }
    return sorted;
}

void Reader::report(const Node& at, std::string cause, std::string fix) {
    if (problems_.size() > most_problems) return;
    problems_.push_back({file_, at.line, at.column, std::move(cause), std::move(fix)});
}

const Node* Reader::map(const Node* node, const std::vector<std::string>& keys) {
    if (node == nullptr) return nullptr;
    if (node->kind == Node::Kind::text && find_name("text", keys)) {
        report(*node, "These words need a key of their own.",
               "Move them to the line below, indented, after `text:`.");
        return nullptr;
    }
    if (node->kind != Node::Kind::map) {
        report(
            *node,
            node->kind == Node::Kind::nothing ? "There is nothing here." : "This should be keys with values.",
            fmt::format("Write `key: value` with these keys: {}.", fmt::join(keys, ", ")));
        return nullptr;
    }
    for (std::size_t at = 0; at < node->keys.size(); ++at) {
        const Node& key = node->keys[at];
        if (problems_.size() <= most_problems && !find_name(key.text, keys)) {
            report(key, fmt::format("{} is not a key here.", in_quotes(key.text)),
                   advice_on_key(*node, at, keys));
        }
    }
    return node;
}

const Node* Reader::required(const Node* map, std::string_view key) {
    const Node* value = optional(map, key);
    if (map != nullptr && value == nullptr) {
        const Node* empty = map->find(key);
        report(empty != nullptr ? *empty : *map, fmt::format("{} is missing.", in_quotes(key)),
               fmt::format("Add `{}:` with its value.", key));
    }
    return value;
}

const Node* Reader::optional(const Node* map, std::string_view key) {
    const Node* value = map != nullptr ? map->find(key) : nullptr;
    return value != nullptr && value->kind != Node::Kind::nothing ? value : nullptr;
}

std::span<const Node> Reader::list(const Node* node) {
    if (node == nullptr) return {};
    if (node->kind == Node::Kind::list) return node->items;
    report(*node, "This should be a list.",
           "Write [one, two], or start each item's line with a dash and a space.");
    return {};
}

bool Reader::is_text(const Node* node) {
    if (node == nullptr) return false;
    if (node->kind == Node::Kind::text && !tidy_line(node->text).empty()) return true;
    if (node->kind == Node::Kind::list || node->kind == Node::Kind::map) {
        report(*node, "This should be plain text.",
               "Put quotation marks round it if it holds a colon or brackets.");
    } else {
        report(*node, "There is nothing here.", "Fill it in or remove it.");
    }
    return false;
}

std::string Reader::line(const Node* node, int longest) {
    if (!is_text(node)) return "";
    std::string text = tidy_line(node->text);
    if (length_of(text) > longest) {
        report(*node, fmt::format("{} is too long.", in_quotes(text)),
               fmt::format("Keep it to {} characters.", longest));
    }
    return text;
}

std::optional<int> Reader::number(const Node* node, int least, int most) {
    if (!is_text(node)) return std::nullopt;
    const std::string text = tidy_line(node->text);
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const std::string_view rest = end;
    if (error == std::errc{} && (rest.empty() || rest == ".0") && value >= least && value <= most)
        return value;
    report(*node, fmt::format("{} cannot go here.", in_quotes(text)),
           fmt::format("Give a whole number from {} to {}.", least, most));
    return std::nullopt;
}

std::optional<int> Reader::one_of(const Node* node, std::span<const std::string> names,
                                  std::string_view what) {
    if (!is_text(node)) return std::nullopt;
    const auto found = find_name(node->text, names);
    if (!found && problems_.size() <= most_problems) {
        report(*node, fmt::format("There is no {} called {}.", what, in_quotes(node->text)),
               suggest_name(node->text, names));
    }
    return found;
}

void Reader::check_format(const Node* map, int newest) {
    const Node* given = optional(map, "format");
    if (const int format = number(given, 1, 9999).value_or(1); format > newest) {
        report(
            *given,
            fmt::format("This file is in format {}, and this Inquest reads up to format {}.", format, newest),
            std::string(upgrade_advice));
    }
}

}  // namespace inquest::content
