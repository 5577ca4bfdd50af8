#pragma once

#include <string>
#include <string_view>

namespace inquest {

// The text with U+FFFD in place of each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

bool is_printable_ascii(std::string_view text);

// One line in composed form, with single spaces and no control or direction-changing characters.
std::string tidy_line(std::string_view text);

// With its first letter a capital, if that is from a to z.
std::string capitalised(std::string text);

// The number of code points in valid UTF-8.
int length_of(std::string_view text);

// The columns that it takes in a terminal.
int width_of(std::string_view text);

// A user's text in quotation marks for a message, tidied and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace inquest
