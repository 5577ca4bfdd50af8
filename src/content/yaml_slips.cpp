#include "content/yaml_slips.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "content/characters.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

constexpr auto lost_to_a_comment = "A # starts a comment, so the rest of this line would be lost.";
constexpr auto quote_or_space =
    "Put quotation marks round the text. If it is a comment, put a space after the #.";
// Longer than any text that is written between brackets.
constexpr std::size_t longest_look = 1000;

bool is_in_brackets(const Node* parent) {
    return parent != nullptr && parent->layout == Node::Layout::one_line;
}

bool starts_like_a_hashtag(std::string_view text) {
    return text.size() > 1 && text[0] == '#' && !holds("# \t\n", text.substr(1, 1));
}

// A single mark may be an apostrophe, as in ‘Tis.
bool leaves_curly_quotes_open(std::string_view value) {
    const auto closer = awaited_closer(value);
    return closer && !holds(")\"’", *closer);
}

// Speech has its stop inside the marks, and a name has none.
bool is_a_name_in_curly_quotes(std::string_view value) {
    return is_in_curly_quotes(value) && value.find_first_of(".!?") == std::string_view::npos;
}

}  // namespace

void SlipFinder::add(Mistake slip) {
    if (slips.size() <= most_problems && (slips.empty() || slips.back().at.line != slip.at.line))
        slips.push_back(std::move(slip));
}

void SlipFinder::see_start(std::size_t offset, Place at) {
    constexpr std::array standard_tags{"!!str", "!!int", "!!bool", "!!seq", "!!map"};
    const std::string_view written = from(offset).substr(0, longest_look);
    if (!written.starts_with('!') && !written.starts_with('&')) return;
    const std::string_view word = written.substr(0, written.find_first_of(" \n,]}"));
    if (std::ranges::count(standard_tags, word) > 0) return;
    add({at,
         fmt::format("A text cannot start with {} unless it is quoted, so {} would be lost.", word.front(),
                     in_quotes(word)),
         quote_it});
}

void SlipFinder::see_plain(std::size_t offset, Place at, const std::string& value, const Node* parent) {
    const Plain& plain = previous_.emplace(offset, at, value);
    if (!from(offset).starts_with(value)) return check_joined_item(plain);
    const std::string_view rest = unindented(from(offset + value.size()).substr(0, longest_look));
    check_comment(plain, rest);
    if (is_in_brackets(parent) && rest.starts_with(',')) check_split_quotation(plain, rest);
    if (rest.starts_with(':') && leaves_curly_quotes_open(value))
        add({at, "Curly quotation marks do not hold a text together, so its colon would split it.",
             R"(Put straight quotation marks (") round it.)"});
    const bool is_whole_list = is_in_brackets(parent) && parent->items.empty() && rest.starts_with(']');
    if (is_whole_list && (holds(value, "，") || holds(value, "、") || holds(value, "; ")) &&
        warnings.size() < most_problems)
        warnings.push_back({at, "This list has only one item.", "Part its items with plain commas (,)."});
    if (is_a_name_in_curly_quotes(value) && warnings.size() < most_problems)
        warnings.push_back({at,
                            fmt::format("The curly quotation marks in {} will be shown.", in_quotes(value)),
                            "If they should be, put straight ones round them. If not, take them out."});
}

void SlipFinder::see_nothing(std::size_t offset, const Node* parent) {
    const std::optional<Plain> before = std::exchange(previous_, std::nullopt);
    if (parent == nullptr) return;
    if (parent->kind == Node::Kind::map) {
        if (before && parent->keys.size() > parent->items.size()) check_bare_key(*before, *parent);
        return;
    }
    // An empty item is placed at whatever follows it.
    if (is_in_brackets(parent) || slips.size() > most_problems) return;
    const std::string_view above = text_.substr(0, offset);
    const std::string_view said = above.substr(0, above.find_last_not_of(" \n") + 1);
    const std::string_view line = said.substr(said.rfind('\n') + 1);
    if (!unindented(line).starts_with("- #")) return;
    add({{static_cast<int>(std::ranges::count(said, '\n')), static_cast<int>(line.find('#'))},
         lost_to_a_comment,
         "Put quotation marks round the text."});
}

void SlipFinder::check_comment(const Plain& plain, std::string_view rest) {
    if (!rest.starts_with('#')) return;
    if (!leading_curly_quote(plain.value).empty() && awaited_closer(plain.value))
        return add({plain.at, lost_to_a_comment, use_straight_quotes});
    if (!starts_like_a_hashtag(rest)) return;
    if (std::isdigit(static_cast<unsigned char>(rest[1])) != 0)
        return add({plain.at, lost_to_a_comment, quote_or_space});
    if (holds(plain.value, " ") && warnings.size() < most_problems)
        warnings.push_back(
            {plain.at, "A # starts a comment, so the rest of this line is left out.", quote_or_space});
}

void SlipFinder::check_joined_item(const Plain& plain) {
    const std::string_view written = from(plain.offset);
    const std::string_view first = first_line(written);
    if (first.size() == written.size() || !plain.value.starts_with(first)) return;
    const std::string_view below = first_line(written.substr(first.size() + 1));
    if (!unindented(below).starts_with("- ")) return;
    add({{plain.at.line + 1, static_cast<int>(below.find('-'))},
         "This item is indented too far, so it would be joined to the line above.",
         "Line it up with the other items. For a list within a text, write the text below a `|`."});
}

void SlipFinder::check_split_quotation(const Plain& plain, std::string_view rest) {
    const auto closer = awaited_closer(plain.value);
    if (!closer) return;
    if (!leaves_curly_quotes_open(plain.value) && !holds(rest.substr(0, rest.find_first_of("]}")), *closer))
        return;
    if (*closer == ")" || *closer == "\"") {
        return add({plain.at,
                    fmt::format("The comma after {} would split this text in two.", in_quotes(plain.value)),
                    "Between brackets, put quotation marks round the whole of a text that holds a comma."});
    }
    add({plain.at,
         fmt::format(
             "Curly quotation marks do not hold a text together, so the comma after {} would split it.",
             in_quotes(plain.value)),
         R"(Put straight quotation marks (") round it.)"});
}

void SlipFinder::check_bare_key(const Plain& key, const Node& map) {
    if (!from(key.offset).starts_with(key.value)) return;
    const std::string_view rest = unindented(from(key.offset + key.value.size()));
    if (rest.starts_with(':')) {
        if (starts_like_a_hashtag(unindented(rest.substr(1))))
            add({key.at, lost_to_a_comment, quote_or_space});
        return;
    }
    if (!is_in_brackets(&map)) return;
    if (const std::size_t colon = key.value.find(':');
        colon != std::string::npos && colon > 0 &&
        std::isalpha(static_cast<unsigned char>(key.value[colon - 1])) != 0)
        return add({key.at, fmt::format("The colon in {} has no space after it.", in_quotes(key.value)),
                    "Add one."});
    if (map.items.empty() || map.items.back().kind != Node::Kind::text) return;
    add({key.at,
         fmt::format("Between {{ and }} a comma ends a text, so {} is cut off from the words before it.",
                     in_quotes(key.value)),
         "Put quotation marks round the whole text. If this is a key, give it a colon and a value."});
}

}  // namespace inquest::content
