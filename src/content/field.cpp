#include "content/field.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <ranges>

#include "content/characters.hpp"
#include "content/names.hpp"
#include "content/spellings.hpp"
#include "content/yaml_mistakes.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

// Longer than anything that a work within its limits needs.
constexpr int longest_list = 300;

bool is_too_long(const Field& field) {
    if (field.size() <= longest_list) return false;
    field.report(fmt::format("There are more than {} entries here.", longest_list), "Cut some.");
    return true;
}

bool has_words(const Field& field) {
    if (field.is_text() && !tidy_line(field.text()).empty()) return true;
    if (field.is_list() || field.is_map()) {
        field.report("This should be plain text.",
                     "Put quotation marks round it if it holds a colon or brackets.");
    } else if (field && !field.is_text() && !field.node()->text.empty()) {
        field.report(
            fmt::format("To YAML, {} means that there is nothing here.", in_quotes(field.node()->text)),
            "If you meant it as a word, put quotation marks round it.");
    } else {
        field.report("There is nothing here.", "Fill it in or remove it.");
    }
    return false;
}

std::string advice_on_key(const Node& map, std::size_t at, std::vector<std::string> keys) {
    // Beside `game`, a stray `name` is no slip of the finger. Those seldom fall on the first letter.
    const std::string initial = name_key(map.keys[at].text).substr(0, 1);
    const auto unlikely = [&](const std::string& key) {
        return map.find(key) != nullptr && !name_key(key).starts_with(initial);
    };
    if (!std::ranges::all_of(keys, unlikely)) std::erase_if(keys, unlikely);
    std::string advice = suggest_name(map.keys[at].text, keys);
    if (map.layout == Node::Layout::one_line && at > 0 && map.items[at - 1].kind == Node::Kind::text &&
        !advice.ends_with('?'))
        advice += " If it belongs to the text before the comma, put quotation marks round it all.";
    return advice;
}

// With a capital, a line such as "Place: the docks" is more likely part of the story, unless it comes last.
void warn_of_keys_in_text(const Field& map, const Node& text, const std::vector<std::string>& keys) {
    constexpr std::size_t longest_key = 24;
    std::string_view rest = text.text;
    if (text.layout != Node::Layout::block) return;
    for (int number = text.line + 1; !rest.empty(); ++number) {
        const std::string_view line = unindented(first_line(rest));
        rest.remove_prefix(std::min(rest.size(), first_line(rest).size() + 1));
        const std::size_t colon = line.substr(0, longest_key).find(':');
        if (colon == std::string_view::npos || line.starts_with('-') ||
            !holds(" ", line.substr(colon + 1, 1)))
            continue;
        const std::string_view word = line.substr(0, colon);
        const auto key = find_name(word, keys);
        if (!key || (word != keys[*key] && (!rest.empty() || map.written(word)))) continue;
        const Mistake doubt = swallowed_key({number - 1, 0}, line);
        map.source().warn(number, 1, doubt.cause, doubt.fix);
    }
}

enum class Split { no, perhaps, surely };

// Whether the comma between these two, which has no space after it, is in a number.
Split split_by_comma(std::string_view before, std::string_view after, bool others_have_spaces) {
    constexpr std::string_view digits = "0123456789";
    const auto is_number = [&](std::string_view text) {
        return text.find_first_not_of(digits) == std::string_view::npos;
    };
    const std::size_t group = std::min(after.find_first_not_of(digits), after.size());
    if (group == 0 || before.empty() || !holds(digits, before.substr(before.size() - 1)) || holds(after, ":"))
        return Split::no;
    const bool bare = is_number(before) && is_number(after);
    if (group != 3) return !others_have_spaces ? Split::no : bare ? Split::perhaps : Split::surely;
    if (others_have_spaces || !bare || (after.starts_with('0') && !before.starts_with('0')))
        return Split::surely;
    return before.size() < 3 ? Split::perhaps : Split::no;
}

}  // namespace

Origin Field::origin() const {
    return node_ != nullptr ? Origin{source_->file(), node_->line, node_->column} : Origin{source_->file()};
}

void Field::report(std::string cause, std::string fix) const {
    if (node_ != nullptr)
        source_->report(node_->line, node_->column, std::move(cause),
                        remark_on_characters(node_->text) + std::move(fix));
}

void Field::warn(std::string cause, std::string fix) const {
    if (node_ != nullptr) source_->warn(node_->line, node_->column, std::move(cause), std::move(fix));
}

Field Field::with_keys(const std::vector<std::string>& keys) const {
    if (is_text() && find_name("text", keys)) {
        report("These words need a key of their own.",
               "Move them to the line below, indented, after `text:`.");
        return {source_, nullptr};
    }
    if (!is_map()) {
        report(is(Node::Kind::nothing) ? "There is nothing here." : "This should be keys with values.",
               fmt::format("Write `key: value` with these keys: {}.", fmt::join(keys, ", ")));
        return {source_, nullptr};
    }
    for (int at = 0; at < size() && !source_->full(); ++at) {
        const Field key(source_, &node_->keys[at]);
        if (!find_name(key.text(), keys))
            key.report(fmt::format("{} is not a key here.", in_quotes(key.text())),
                       advice_on_key(*node_, at, keys));
        warn_of_keys_in_text(*this, node_->items[at], keys);
    }
    return *this;
}

Field Field::operator[](std::string_view key) const {
    const Field value = written(key);
    return value.is(Node::Kind::nothing) ? Field(source_, nullptr) : value;
}

Field Field::required(std::string_view key) const {
    const Field value = (*this)[key];
    if (const Field empty = written(key); !value && empty && !empty.node_->text.empty()) {
        has_words(empty);
    } else if (!value) {
        (written(key) ? written(key) : *this)
            .report(fmt::format("{} is missing.", in_quotes(key)),
                    fmt::format("Add `{}:` with its value.", key));
    }
    return value;
}

std::vector<Field> Field::items() const {
    if (node_ == nullptr) return {};
    if (!is_list()) return {*this};
    return is_too_long(*this) ? std::vector<Field>() : list();
}

std::vector<Field> Field::list() const {
    if (!is_list()) {
        report("This should be a list.",
               "Write [one, two], or start each item's line with a dash and a space.");
        return {};
    }
    std::vector<Field> found;
    found.reserve(size());
    for (const Node& item : node_->items) found.push_back({source_, &item});
    return found;
}

void Field::check_for_split_numbers() const {
    if (!is_list() || source_->syntax() == first_syntax) return;
    const std::vector<Node>& items = node_->items;
    const auto touches_the_one_before = [&](std::size_t at) {
        return items[at].line == items[at - 1].line &&
               items[at].column == items[at - 1].column + std::ssize(items[at - 1].text) + 1;
    };
    const auto later = std::views::iota(std::min<std::size_t>(1, items.size()), items.size());
    const bool some_have_spaces = !std::ranges::all_of(later, touches_the_one_before);
    for (const std::size_t at : later | std::views::filter(touches_the_one_before)) {
        const Split split = split_by_comma(items[at - 1].text, items[at].text, some_have_spaces);
        if (split == Split::no) continue;
        const Field first(source_, &items[at - 1]);
        const std::string cause = fmt::format("The comma splits {} into two items.",
                                              in_quotes(first.text() + ',' + items[at].text));
        const std::string fix = "Put quotation marks round it. If they are two, put a space after the comma.";
        if (split == Split::surely) first.report(cause, fix);
        if (split == Split::perhaps) first.warn(cause, fix);
    }
}

std::vector<std::pair<Field, Field>> Field::entries() const {
    if (!is_map()) {
        report("This should be names with values.",
               "Start each entry with its name and a colon, and no dash.");
        return {};
    }
    if (is_too_long(*this)) return {};
    std::vector<std::pair<Field, Field>> found;
    found.reserve(size());
    for (int at = 0; at < size(); ++at)
        found.emplace_back(Field(source_, &node_->keys[at]), Field(source_, &node_->items[at]));
    return found;
}

std::string Field::line(int longest) const {
    if (!has_words(*this)) return "";
    std::string tidy = tidy_line(node_->text);
    if (length_of(tidy) > longest)
        report(fmt::format("{} is too long.", in_quotes(tidy)),
               fmt::format("Keep it to {} characters.", longest));
    return tidy;
}

std::optional<int> Field::number(int least, int most, std::string_view unit) const {
    if (!has_words(*this)) return std::nullopt;
    if (const auto quantity = read_quantity(node_->text);
        quantity && quantity->count >= least && quantity->count <= most) {
        const std::string after = name_key(quantity->unit);
        if (quantity->unit.empty() || after == ".0" ||
            (!unit.empty() && (after == unit || after == fmt::format("{}s", unit))))
            return quantity->count;
    }
    report(fmt::format("{} cannot go here.", in_quotes(node_->text)),
           fmt::format("Give a whole number from {} to {}.", least, most));
    return std::nullopt;
}

std::optional<int> Field::hour(int least, int most) const {
    const auto hour = read_whole_hour(text());
    if (!hour) return number(least, most);
    const int counted = *hour == 0 && least > 0 ? 24 : *hour;
    if (counted >= least && counted <= most) return counted;
    report(fmt::format("{} cannot go here.", in_quotes(text())),
           fmt::format("Give an hour from {}:00 to {}:00.", least, most));
    return std::nullopt;
}

std::optional<int> Field::one_of(std::span<const std::string> names, std::string_view what,
                                 std::span<const Synonym> synonyms) const {
    if (!has_words(*this)) return std::nullopt;
    if (source_->full()) return find_name(node_->text, names);
    if (const auto found = find_meant(node_->text, names)) return found;
    std::vector<std::string> words;
    words.reserve(synonyms.size());
    for (const Synonym& synonym : synonyms) words.push_back(synonym.word);
    if (const auto found = find_meant(node_->text, words)) return find_name(synonyms[*found].name, names);
    report(fmt::format("There is no {} called {}.", what, in_quotes(node_->text)),
           suggest_name(node_->text, names));
    return std::nullopt;
}

bool Field::flag() const {
    static const std::vector<std::string> answers{"no", "yes", "false", "true"};
    static const std::vector<Synonym> others{{"n", "no"}, {"y", "yes"}, {"off", "no"}, {"on", "yes"}};
    return one_of(answers, "yes-or-no answer", others).value_or(0) % 2 == 1;
}

void Field::check_format(int newest) const {
    const Field given = (*this)["format"];
    if (const int format = given.number(1, 9999).value_or(1); format > newest) {
        given.report(
            fmt::format("This file is in format {}, and this Inquest reads up to format {}.", format, newest),
            std::string(upgrade_advice));
    }
}

}  // namespace inquest::content
