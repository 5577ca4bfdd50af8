#pragma once

#include <string>
#include <string_view>

namespace inquest::content {

// A text file as UTF-8 with \n line ends and no byte order mark. It reads UTF-8, UTF-16 with or without
// a mark, and Windows-1252, which is what is left when a file is none of those.
std::string decode_text(std::string_view bytes);

}  // namespace inquest::content
