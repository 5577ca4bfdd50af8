#include "content/field.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <charconv>

#include "content/names.hpp"
#include "content/proofreading.hpp"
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
    } else {
        field.report("There is nothing here.", "Fill it in or remove it.");
    }
    return false;
}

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

Origin Field::origin() const {
    return node_ != nullptr ? Origin{source_->file(), node_->line, node_->column} : Origin{source_->file()};
}

void Field::report(std::string cause, std::string fix) const {
    if (node_ != nullptr) source_->report(node_->line, node_->column, std::move(cause), std::move(fix));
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
    }
    return *this;
}

Field Field::operator[](std::string_view key) const {
    const Field value = written(key);
    return value.is(Node::Kind::nothing) ? Field(source_, nullptr) : value;
}

Field Field::required(std::string_view key) const {
    const Field value = (*this)[key];
    if (!value) {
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

std::optional<int> Field::number(int least, int most) const {
    if (!has_words(*this)) return std::nullopt;
    const std::string tidy = tidy_line(node_->text);
    int value = 0;
    const auto [end, error] = std::from_chars(tidy.data(), tidy.data() + tidy.size(), value);
    const std::string_view rest = end;
    if (error == std::errc{} && (rest.empty() || rest == ".0") && value >= least && value <= most)
        return value;
    report(fmt::format("{} cannot go here.", in_quotes(tidy)),
           fmt::format("Give a whole number from {} to {}.", least, most));
    return std::nullopt;
}

std::optional<int> Field::one_of(std::span<const std::string> names, std::string_view what) const {
    if (!has_words(*this)) return std::nullopt;
    const auto found = find_name(node_->text, names);
    if (!found && !source_->full())
        report(fmt::format("There is no {} called {}.", what, in_quotes(node_->text)),
               suggest_name(node_->text, names));
    return found;
}

bool Field::flag() const {
    static const std::vector<std::string> answers{"no", "yes", "false", "true"};
    return one_of(answers, "yes-or-no answer").value_or(0) % 2 == 1;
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
