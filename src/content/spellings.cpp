#include "content/spellings.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <ranges>

#include "content/names.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

using WordKeys = std::vector<std::string>;

bool is_numeral(char letter) { return letter >= '0' && letter <= '9'; }

// A stop between digits stays, as 1.1 is not 11.
std::string without_punctuation(const std::string& key) {
    std::string bare;
    for (std::size_t at = 0; at < key.size(); ++at) {
        const bool in_a_number =
            key[at] == '.' && at > 0 && is_numeral(key[at - 1]) && is_numeral(key[at + 1]);
        if (in_a_number || std::string_view(".,;!?\"").find(key[at]) == std::string_view::npos)
            bare += key[at];
    }
    return bare;
}

WordKeys word_keys(std::string_view text) {
    std::string line = tidy_line(text);
    std::ranges::replace(line, '-', ' ');
    WordKeys keys;
    for (const auto word : std::views::split(line, ' ')) {
        std::string key = without_punctuation(name_key({word.begin(), word.end()}));
        if (!key.empty()) keys.push_back(std::move(key));
    }
    return keys;
}

std::optional<int> number_named(std::string_view word) {
    constexpr std::array<std::string_view, 28> names{
        "zero",     "one",     "two",     "three",     "four",     "five",     "six",
        "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
        "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
        "thirty",   "forty",   "fifty",   "sixty",     "seventy",  "eighty",   "ninety"};
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) return std::nullopt;
    const int place = static_cast<int>(found - names.begin());
    return place <= 20 ? place : 10 * (place - 18);
}

// Each of these functions reads the words at the front, and takes them only if they are of its kind.
std::optional<int> take_spelt_number(std::span<const std::string>& words) {
    const auto first = number_named(words.front());
    if (!first) return std::nullopt;
    const int unit = *first >= 20 && words.size() > 1 ? number_named(words[1]).value_or(0) : 0;
    const bool has_unit = unit >= 1 && unit <= 9;
    words = words.subspan(has_unit ? 2 : 1);
    return *first + (has_unit ? unit : 0);
}

struct Time {
    int hour = 0;
    int minute = 0;
    // 9:00 and nine o'clock do not.
    bool tells_morning_from_evening = false;
    bool is_oclock = false;
};

std::optional<Time> take_time(std::span<const std::string>& words) {
    std::string_view rest = words.front();
    if (rest == "noon" || rest == "midday" || rest == "midnight") {
        words = words.subspan(1);
        return Time{rest == "midnight" ? 0 : 12, 0, true};
    }
    const auto take_digits = [&](std::size_t fewest) {
        const std::size_t count = std::min(rest.find_first_not_of("0123456789"), rest.size());
        const int value = count >= fewest && count <= 2 ? std::stoi(std::string(rest.substr(0, count))) : -1;
        rest.remove_prefix(count);
        return value;
    };
    Time time{take_digits(1)};
    const bool has_colon = rest.starts_with(':');
    if (has_colon || rest.starts_with('.')) {
        rest.remove_prefix(1);
        time.minute = take_digits(2);
    }
    const auto is_suffix = [](std::string_view word) {
        return word == "am" || word == "pm" || word == "o'clock" || word == "oclock";
    };
    const bool suffix_follows = rest.empty() && words.size() > 1 && is_suffix(words[1]);
    if (suffix_follows) rest = words[1];
    if (time.hour < 0 || time.hour > 24 || time.minute < 0 || time.minute > 59) return std::nullopt;
    if (rest.empty() ? !has_colon : !is_suffix(rest) || time.hour < 1 || time.hour > 12) return std::nullopt;
    time.is_oclock = rest.starts_with('o');
    time.tells_morning_from_evening = rest.ends_with('m') || time.hour > 12 || words.front().starts_with('0');
    if (rest.ends_with('m')) time.hour = time.hour % 12 + (rest == "pm" ? 12 : 0);
    words = words.subspan(suffix_follows ? 2 : 1);
    return time;
}

// 's and 'd each stand for two things, so they stay.
void add_in_full(WordKeys& words, std::string word) {
    constexpr std::array<std::string_view, 15> verbs{"do",    "does",  "did",    "is",   "are",
                                                     "was",   "were",  "has",    "have", "had",
                                                     "could", "would", "should", "must", "need"};
    constexpr std::array<std::pair<std::string_view, std::string_view>, 4> endings{
        {{"'ve", "have"}, {"'re", "are"}, {"'ll", "will"}, {"'m", "am"}}};
    const auto add = [&](std::string_view first, std::string_view second) {
        words.emplace_back(first);
        words.emplace_back(second);
    };
    if (word == "can't" || word == "cannot") return add("can", "not");
    if (word == "won't") return add("will", "not");
    for (const std::string_view verb : verbs) {
        if (!word.starts_with(verb)) continue;
        const std::string ending = word.substr(verb.size());
        if (ending == "n't" || ending == "nt") return add(verb, "not");
    }
    for (const auto& [ending, full] : endings) {
        if (word.ends_with(ending)) return add(word.substr(0, word.size() - ending.size()), full);
    }
    words.push_back(std::move(word));
}

WordKeys words_in_full(std::string_view text) {
    const WordKeys keys = word_keys(text);
    WordKeys words;
    for (std::span rest(keys); !rest.empty();) {
        if (const auto number = take_spelt_number(rest)) {
            words.push_back(std::to_string(*number));
        } else {
            add_in_full(words, rest.front());
            rest = rest.subspan(1);
        }
    }
    return words;
}

bool tells_morning_from_evening(std::string_view text) {
    const WordKeys words = words_in_full(text);
    for (std::span rest(words); !rest.empty();) {
        const auto time = take_time(rest);
        if (time && time->tells_morning_from_evening) return true;
        if (!time) rest = rest.subspan(1);
    }
    return false;
}

std::string meaning_key(std::string_view name, Clock clock) {
    const std::string plain = plain_spelling(name, clock);
    return name_key(std::string_view(plain).substr(plain.starts_with("the ") ? 4 : 0));
}

}  // namespace

std::string plain_spelling(std::string_view text, Clock clock) {
    const WordKeys words = words_in_full(text);
    WordKeys plain;
    for (std::span rest(words); !rest.empty();) {
        auto after = rest;
        const auto time = clock == Clock::as_written ? std::nullopt : take_time(after);
        if (time && (clock == Clock::dial || !time->is_oclock)) {
            plain.push_back(
                fmt::format("{:02}:{:02}", time->hour % (clock == Clock::dial ? 12 : 24), time->minute));
            rest = after;
        } else {
            plain.push_back(rest.front());
            rest = rest.subspan(1);
        }
    }
    return fmt::to_string(fmt::join(plain, " "));
}

std::vector<Clock> clocks_for(std::string_view text, std::span<const std::string> names) {
    if (tells_morning_from_evening(text) && std::ranges::any_of(names, tells_morning_from_evening))
        return {Clock::as_written, Clock::whole_day};
    return {Clock::as_written, Clock::whole_day, Clock::dial};
}

std::optional<int> find_meant(std::string_view name, std::span<const std::string> names) {
    constexpr std::size_t longest_name = 400;
    if (const auto found = find_name(name, names); found || name.size() > longest_name) return found;
    for (const Clock clock : clocks_for(name, names)) {
        const std::string key = meaning_key(name, clock);
        std::vector<int> alike;
        for (int at = 0; at < std::ssize(names) && !key.empty(); ++at) {
            if (meaning_key(names[at], clock) == key) alike.push_back(at);
        }
        if (!alike.empty()) return alike.size() == 1 ? std::optional(alike.front()) : std::nullopt;
    }
    return std::nullopt;
}

std::optional<Quantity> read_quantity(std::string_view text) {
    const std::string line = tidy_line(text);
    Quantity quantity;
    const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), quantity.count);
    if (error == std::errc{}) return Quantity{quantity.count, tidy_line(end)};
    const WordKeys keys = word_keys(line);
    if (keys.empty() || line.starts_with('-')) return std::nullopt;
    std::span rest(keys);
    if (keys.size() > 1 && (keys[0] == "a" || keys[0] == "an"))
        return Quantity{1, fmt::to_string(fmt::join(rest.subspan(1), " "))};
    const auto count = take_spelt_number(rest);
    if (!count) return std::nullopt;
    return Quantity{*count, fmt::to_string(fmt::join(rest, " "))};
}

std::optional<int> read_whole_hour(std::string_view text) {
    const WordKeys words = words_in_full(text);
    std::span rest(words);
    const auto time = rest.empty() ? std::nullopt : take_time(rest);
    if (!time || !rest.empty() || time->minute != 0 || time->is_oclock) return std::nullopt;
    return time->hour;
}

}  // namespace inquest::content
