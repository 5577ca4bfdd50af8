#pragma once

// What word processors put in place of the characters that were typed.

#include <optional>
#include <string>
#include <string_view>

namespace inquest::content {

// Each gives the character with which the text starts, or nothing if it is not of that kind.
std::string_view leading_bullet(std::string_view text);
std::string_view leading_long_dash(std::string_view text);
std::string_view leading_curly_quote(std::string_view text);
// Any space or line end outside ASCII, however wide, and Word's manual line break.
std::string_view leading_odd_space(std::string_view text);

// Such as "1.", "2)" or "(a)", before a space.
bool starts_with_numbering(std::string_view line);

// Such as "an en space (U+2002)".
std::string describe_character(std::string_view character);

// The mark that would close a quotation or a parenthesis that this text leaves open.
std::optional<std::string_view> awaited_closer(std::string_view text);

// Whether it starts with a curly quotation mark and ends with the one that closes it.
bool is_in_curly_quotes(std::string_view text);

// If a name that was refused starts with one of these characters, a sentence that says so, and a space.
std::string remark_on_characters(std::string_view name);

inline constexpr auto use_straight_quotes =
    R"(Curly quotation marks count as part of the text, so type straight ones (") in their place.)";

}  // namespace inquest::content
