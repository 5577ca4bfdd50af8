#include "content/characters.hpp"

#include <fmt/format.h>
#include <utf8proc.h>
#include <algorithm>
#include <array>
#include <cctype>

namespace inquest::content {
namespace {

struct Character {
    utf8proc_int32_t point = -1;
    std::string_view bytes;
};

Character first_character(std::string_view text) {
    Character first;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &first.point);
    return size > 0 ? Character{first.point, text.substr(0, size)} : Character{};
}

std::string_view leading_one_of(std::string_view text, std::u32string_view kind) {
    const Character first = first_character(text);
    return kind.find(static_cast<char32_t>(first.point)) != std::u32string_view::npos ? first.bytes : "";
}

struct MarkPair {
    std::string_view opener;
    std::string_view closer;
};

// German and Swedish close with marks that open in English, so theirs come first.
constexpr std::array<MarkPair, 10> mark_pairs{{{"„", "“"},
                                               {"„", "”"},
                                               {"“", "”"},
                                               {"“", "\""},
                                               {"”", "”"},
                                               {"‘", "’"},
                                               {"«", "»"},
                                               {"»", "«"},
                                               {"\"", "\""},
                                               {"(", ")"}}};

// A closing mark before a letter is an apostrophe.
std::size_t find_closer(std::string_view text, std::string_view closer, std::size_t from) {
    for (auto at = text.find(closer, from); at != std::string_view::npos; at = text.find(closer, at + 1)) {
        const std::string_view after = text.substr(at + closer.size());
        if (closer != "’" || after.empty() || std::isalpha(static_cast<unsigned char>(after[0])) == 0)
            return at;
    }
    return std::string_view::npos;
}

}  // namespace

// The last two are Word's own, from its symbol fonts.
std::string_view leading_bullet(std::string_view text) {
    return leading_one_of(text, U"•◦▪▫‣⁃●○■□◆❖➢➤►·∙\uF0B7\uF0A7");
}

std::string_view leading_long_dash(std::string_view text) { return leading_one_of(text, U"‐‑‒–—―−"); }

std::string_view leading_curly_quote(std::string_view text) { return leading_one_of(text, U"“”„‘«»"); }

std::string_view leading_odd_space(std::string_view text) {
    const Character first = first_character(text);
    if (first.point < 0x80) return first.point == '\v' ? first.bytes : "";
    const auto category = utf8proc_category(first.point);
    const bool is_space = category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
                          category == UTF8PROC_CATEGORY_ZP;
    return is_space ? first.bytes : leading_one_of(text, U"\u200B\u2060\uFEFF");
}

bool starts_with_numbering(std::string_view line) {
    if (line.starts_with('(')) line.remove_prefix(1);
    const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
    const auto goes_on_with = [&](std::size_t at, std::string_view marks) {
        return line.size() > at + 1 && marks.find(line[at]) != std::string_view::npos &&
               (line[at + 1] == ' ' || line[at + 1] == '\t');
    };
    if (digits > 0) return digits <= 3 && goes_on_with(digits, ".)");
    return !line.empty() && line[0] >= 'a' && line[0] <= 'z' && goes_on_with(1, ".)");
}

std::string describe_character(std::string_view character) {
    constexpr std::array<std::pair<char32_t, std::string_view>, 11> names{
        {{0x0B, "a manual line break"},
         {0xA0, "a no-break space"},
         {0x2002, "an en space"},
         {0x2003, "an em space"},
         {0x2009, "a thin space"},
         {0x200B, "a zero-width space"},
         {0x2013, "an en dash"},
         {0x2014, "an em dash"},
         {0x2028, "a line separator"},
         {0x202F, "a narrow no-break space"},
         {0x3000, "a wide space"}}};
    const auto point = static_cast<char32_t>(first_character(character).point);
    const auto known = std::ranges::find(names, point, [](const auto& name) { return name.first; });
    const bool is_space = !leading_odd_space(character).empty();
    const std::string_view kind = is_space                             ? "a special space"
                                  : !leading_bullet(character).empty() ? "a bullet"
                                                                       : "a special dash";
    return fmt::format("{} ({}U+{:04X})", known != names.end() ? known->second : kind,
                       is_space ? "" : fmt::format("{}, ", character), static_cast<unsigned>(point));
}

std::optional<std::string_view> awaited_closer(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at > 0 && text[at - 1] != ' ') continue;
        std::optional<std::string_view> awaited;
        std::size_t closed = std::string_view::npos;
        for (const auto& [opener, closer] : mark_pairs) {
            if (!text.substr(at).starts_with(opener)) continue;
            if (!awaited) awaited = closer;
            closed = std::min(closed, find_closer(text, closer, at + opener.size()));
        }
        if (!awaited) continue;
        if (closed == std::string_view::npos) return awaited;
        at = closed;
    }
    return std::nullopt;
}

bool is_in_curly_quotes(std::string_view text) {
    const std::string_view mark = leading_curly_quote(text);
    return std::ranges::any_of(mark_pairs, [&](const MarkPair& pair) {
        return pair.opener == mark &&
               find_closer(text, pair.closer, mark.size()) == text.size() - pair.closer.size() &&
               text.size() > mark.size();
    });
}

std::string remark_on_characters(std::string_view name) {
    constexpr std::size_t longest_name = 100;
    if (name.size() > longest_name) return "";
    if (is_in_curly_quotes(name)) return fmt::format("{} ", use_straight_quotes);
    const std::string_view dash = leading_long_dash(name);
    return dash.empty()
               ? ""
               : fmt::format("It starts with {}, which is not a hyphen (-). ", describe_character(dash));
}

}  // namespace inquest::content
