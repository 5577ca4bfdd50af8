#pragma once

#include <string>
#include <string_view>

namespace inquest::content {

// A picture without what its camera or editor noted in it: places, dates, names, thumbnails and appended
// clips. Its pixels are not encoded again, and its colours and the way up are kept.
std::string without_metadata(std::string_view picture);

}  // namespace inquest::content
