#include "core/text.hpp"

#include <utf8proc.h>
#include <algorithm>
#include <array>
#include <vector>

namespace inquest {
namespace {

using CodePoints = std::vector<utf8proc_int32_t>;

CodePoints code_points(std::string_view text) {
    constexpr utf8proc_int32_t replacement = 0xFFFD;
    CodePoints points;
    while (!text.empty()) {
        utf8proc_int32_t point = 0;
        const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                           std::ssize(text), &point);
        points.push_back(size > 0 ? point : replacement);
        text.remove_prefix(size > 0 ? size : 1);
    }
    return points;
}

std::string to_utf8(const CodePoints& points) {
    std::string text;
    for (const auto point : points) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
    }
    return text;
}

bool is_blank(utf8proc_int32_t point) {
    const auto category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

// The joiners stay, because emoji and several scripts are spelt with them.
bool is_invisible(utf8proc_int32_t point) {
    return utf8proc_category(point) == UTF8PROC_CATEGORY_CF && point != 0x200C && point != 0x200D;
}

CodePoints tidy_points(std::string_view text) {
    CodePoints tidy;
    for (const auto point : code_points(text)) {
        if (is_blank(point)) {
            if (!tidy.empty() && tidy.back() != ' ') tidy.push_back(' ');
        } else if (!is_invisible(point)) {
            tidy.push_back(point);
        }
    }
    if (!tidy.empty() && tidy.back() == ' ') tidy.pop_back();
    const auto compose = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    tidy.resize(utf8proc_normalize_utf32(tidy.data(), std::ssize(tidy), compose));
    return tidy;
}

}  // namespace

std::string valid_utf8(std::string_view text) { return to_utf8(code_points(text)); }

bool is_printable_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

std::string tidy_line(std::string_view text) {
    const bool well_spaced =
        !text.starts_with(' ') && !text.ends_with(' ') && text.find("  ") == std::string_view::npos;
    return well_spaced && is_printable_ascii(text) ? std::string(text) : to_utf8(tidy_points(text));
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
    return text;
}

int length_of(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

int width_of(std::string_view text) {
    int width = 0;
    for (const auto point : code_points(text)) width += utf8proc_charwidth(point);
    return width;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    constexpr utf8proc_int32_t ellipsis = 0x2026;
    CodePoints points = tidy_points(text.substr(0, 8 * longest));
    if (points.size() > longest) {
        points.resize(longest);
        points.back() = ellipsis;
    }
    return '"' + to_utf8(points) + '"';
}

}  // namespace inquest
