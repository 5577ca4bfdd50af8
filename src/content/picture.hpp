#pragma once

#include "content/field.hpp"

namespace inquest::content {

// The media type of a picture, by the extension of its name; nothing if that is not a picture's.
std::optional<std::string_view> picture_type(std::string_view name);

// Reads the picture that a field names, and gives its file id.
std::optional<std::string> read_picture(const Field& given, const Folder& folder);

// A colour as #rrggbb.
std::optional<std::string> read_colour(const Field& given);

}  // namespace inquest::content
