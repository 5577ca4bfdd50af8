#pragma once

#include "content/reader.hpp"

namespace inquest::content {

// The media type of a picture, by the extension of its name; nothing if that is not a picture's.
std::optional<std::string_view> picture_type(std::string_view name);

// Reads the picture that a node names, and gives its file id.
std::optional<std::string> read_picture(Reader& reader, const Node* node, const Folder& folder);

// A colour as #rrggbb.
std::optional<std::string> read_colour(Reader& reader, const Node* node);

}  // namespace inquest::content
