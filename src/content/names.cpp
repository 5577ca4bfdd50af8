#include "content/names.hpp"

#include <fmt/ranges.h>
#include <utf8proc.h>
#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "core/text.hpp"

namespace inquest::content {
namespace {

// Edits between two keys, where swapping neighbours is one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

// What the Unicode folding makes of ASCII, without its tables.
std::string ascii_key(std::string_view name) {
    std::string key;
    for (const char letter : name) {
        if (letter == ' ' || letter == '\n' || letter == '-' || letter == '_') continue;
        key += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return key;
}

std::string mapped(std::string_view text, int options) {
    const std::string tidy = tidy_line(text);
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(tidy.data()), std::ssize(tidy),
                                   &bytes, static_cast<utf8proc_option_t>(options));
    std::string result(bytes, bytes + std::max<utf8proc_ssize_t>(size, 0));
    std::free(bytes);
    return result;
}

}  // namespace

std::string name_key(std::string_view name) {
    const auto is_plain = [](char letter) { return letter == '\n' || (letter >= ' ' && letter <= '~'); };
    if (std::ranges::all_of(name, is_plain)) return ascii_key(name);
    const std::string folded = mapped(
        name, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP);
    std::string key;
    for (utf8proc_ssize_t at = 0; at < std::ssize(folded);) {
        utf8proc_int32_t point = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(folded.data()) + at,
                                             std::ssize(folded) - at, &point);
        // Other scripts' marks are vowels and voicings, which tell names apart.
        const bool latin_accent = point >= 0x300 && point <= 0x36F;
        if (!latin_accent && point != ' ' && point != '-' && point != '_') key.append(folded, at, length);
        at += length;
    }
    return key;
}

std::string loose_key(std::string_view text) {
    std::string key = name_key(text);
    for (const std::string_view mark : {"’", "‘", "“", "”", "'", "\"", ".", ",", ";", "!", "?"}) {
        for (auto at = key.find(mark); at != std::string::npos; at = key.find(mark, at))
            key.erase(at, mark.size());
    }
    return key;
}

bool same_but_for_capitals(std::string_view one, std::string_view other) {
    constexpr int options = UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD;
    return mapped(one, options) == mapped(other, options);
}

std::optional<int> find_name(std::string_view name, std::span<const std::string> names) {
    auto found = std::ranges::find(names, name);
    if (found == names.end()) found = std::ranges::find(names, name_key(name), name_key);
    if (found == names.end()) return std::nullopt;
    return static_cast<int>(found - names.begin());
}

std::string suggest_name(std::string_view name, std::span<const std::string> names) {
    constexpr std::size_t most_listed = 12;
    if (names.empty()) return "";
    if (const auto comma = name.find(',');
        comma != std::string_view::npos && find_name(name.substr(0, comma), names))
        return "Put a list in [square brackets].";
    const std::string key = name_key(name.substr(0, 200));
    const auto distance = [&](const std::string& known) { return edit_distance(key, name_key(known)); };
    const std::string& nearest = *std::ranges::min_element(names, {}, distance);
    if (key.size() > 1 && distance(nearest) <= std::max<std::size_t>(1, key.size() / 3)) {
        return fmt::format("Did you mean {}?", in_quotes(nearest));
    }
    const auto listed = names.first(std::min(names.size(), most_listed));
    return fmt::format("Use one of: {}{}", fmt::join(listed, ", "),
                       listed.size() < names.size() ? ", …" : ".");
}

}  // namespace inquest::content
