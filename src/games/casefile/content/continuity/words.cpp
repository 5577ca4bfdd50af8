#include "games/casefile/content/continuity/words.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "content/names.hpp"

namespace inquest::casefile {
namespace {

using Keys = std::vector<std::string_view>;

const Keys cardinals{"one",     "two",     "three",     "four",     "five",    "six",      "seven",
                     "eight",   "nine",    "ten",       "eleven",   "twelve",  "thirteen", "fourteen",
                     "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
const Keys ordinals{"first",     "second",      "third",      "fourth",     "fifth",
                    "sixth",     "seventh",     "eighth",     "ninth",      "tenth",
                    "eleventh",  "twelfth",     "thirteenth", "fourteenth", "fifteenth",
                    "sixteenth", "seventeenth", "eighteenth", "nineteenth"};
const Keys tens{"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"};

// Curled quotation marks and dashes are three bytes that start with these two.
constexpr std::string_view general_punctuation = "\xE2\x80";

bool starts_with_digit(std::string_view text) { return !text.empty() && text[0] >= '0' && text[0] <= '9'; }

bool starts_with_letter(std::string_view text) {
    if (text.empty() || text.starts_with(general_punctuation)) return false;
    const auto first = static_cast<unsigned char>(text[0]);
    return first >= 0x80 || std::isalpha(first) != 0;
}

std::size_t length_of_word(std::string_view text) {
    if (text.starts_with(general_punctuation)) return 3;
    std::size_t length = 0;
    while (starts_with_letter(text.substr(length))) ++length;
    if (length > 0) return length;
    while (starts_with_digit(text.substr(length))) {
        ++length;
        const bool joined =
            text.substr(length, 1).find_first_of(":.,") == 0 && starts_with_digit(text.substr(length + 1));
        if (joined) ++length;
    }
    return std::max<std::size_t>(length, 1);
}

std::size_t length_of_markup(std::string_view text) {
    constexpr std::size_t longest_target = 300;
    const auto through = [&](char end) { return text.substr(0, longest_target).find(end) + 1; };
    if (text.starts_with("](")) return through(')');
    if (text.starts_with('{')) return through('}');
    return text[0] == '*' || text[0] == '[' || text[0] == '\\' ? 1 : 0;
}

std::string without_marks(std::string_view text) {
    std::string keys = " ";
    for (const Word& word : split_words(text)) {
        if (!word.is_mark()) keys += word.key + ' ';
    }
    return keys;
}

std::optional<int> number_in(const std::string& text) {
    int number = 0;
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, number);
    return starts_with_digit(text) && read.ec == std::errc{} && read.ptr == end ? std::optional(number)
                                                                                : std::nullopt;
}

}  // namespace

bool Word::is_mark() const { return !starts_with_letter(written) && !starts_with_digit(written); }

std::vector<Word> split_words(std::string_view text) {
    std::vector<Word> words;
    bool after_space = false;
    for (int line = 0; !text.empty();) {
        const std::size_t spaces = std::min(text.find_first_not_of(" \t\r\n"), text.size());
        const std::size_t unread = spaces > 0 ? spaces : length_of_markup(text);
        const std::string_view piece = text.substr(0, unread > 0 ? unread : length_of_word(text));
        text.remove_prefix(piece.size());
        const int line_ends = static_cast<int>(std::ranges::count(piece, '\n'));
        if (line_ends > 1) words.push_back({"\n", "\n", line});
        line += line_ends;
        after_space = after_space || spaces > 0;
        if (unread > 0) continue;
        const std::string written(piece);
        words.push_back({written, starts_with_letter(piece) ? content::name_key(piece) : written, line,
                         std::exchange(after_space, false)});
    }
    return words;
}

bool has_phrase(std::string_view whole, std::string_view part) {
    return without_marks(whole).find(without_marks(part)) != std::string::npos;
}

const Word& Cursor::peek() const {
    static const Word full_stop{".", "."};
    return done() ? full_stop : rest_.front();
}

bool Cursor::take(std::string_view key) { return take_any({key}); }

bool Cursor::take_any(std::initializer_list<std::string_view> keys) {
    return take_one_of({keys.begin(), keys.size()}).has_value();
}

std::optional<int> Cursor::take_one_of(std::span<const std::string_view> keys) {
    const auto found = std::ranges::find(keys, peek().key);
    if (done() || found == keys.end()) return std::nullopt;
    skip();
    return static_cast<int>(found - keys.begin());
}

std::optional<int> Cursor::take_digits(int least, int most) {
    const auto number = number_in(peek().key);
    if (!number || *number < least || *number > most) return std::nullopt;
    skip();
    return number;
}

std::optional<double> Cursor::take_decimal() {
    std::string digits = peek().key;
    std::erase(digits, ',');
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    if (!starts_with_digit(digits) || *end != '\0') return std::nullopt;
    skip();
    return number;
}

std::optional<int> Cursor::take_spelt(std::span<const std::string_view> to_nineteen) {
    if (const auto small = take_one_of(to_nineteen)) return *small + 1;
    const auto ten = take_one_of(tens);
    if (!ten) return std::nullopt;
    Cursor further = *this;
    further.take("-");
    const auto unit = further.take_one_of(to_nineteen.first(9));
    if (unit) *this = further;
    return 10 * (*ten + 2) + unit.value_or(-1) + 1;
}

std::optional<int> Cursor::take_number() {
    const auto digits = take_digits(0, 999);
    return digits ? digits : take_spelt(cardinals);
}

std::optional<int> Cursor::take_day_of_month() {
    if (take("twentieth")) return 20;
    if (take("thirtieth")) return 30;
    const auto digits = take_digits(1, 31);
    if (digits) take_any({"st", "nd", "rd", "th"});
    return digits ? digits : take_spelt(ordinals);
}

std::string Cursor::quote_to(const Cursor& end) const {
    std::string text;
    for (const Word& word : rest_.first(rest_.size() - end.rest_.size()))
        text += (word.after_space && !text.empty() ? " " : "") + word.written;
    return text;
}

}  // namespace inquest::casefile
