#pragma once

#include <string>
#include <string_view>

#include "core/work.hpp"

namespace inquest::content {

// A text file as UTF-8 with \n line ends and no byte order mark. The bytes must be UTF-8, or UTF-16 that
// starts with its mark. The problem has a line, but no file.
tl::expected<std::string, Problem> decode_text(std::string_view bytes, int syntax = newest_syntax);

bool has_utf16_mark(std::string_view bytes);

// Converts as far as the bytes are in that encoding, and leaves the rest in `bytes`.
std::string convert_to_utf8(std::string_view& bytes, const char* encoding);

}  // namespace inquest::content
