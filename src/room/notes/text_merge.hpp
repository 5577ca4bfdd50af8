#pragma once

#include <string>
#include <string_view>

namespace inquest::room {

// Combines two edits of `base`, by lines and then by words. Every word that either edit added is kept. Where
// both reworded one place, both wordings stand, with " / " between them.
std::string merge_text(std::string_view base, std::string_view earlier, std::string_view later);

}  // namespace inquest::room
