#pragma once

// The only use of libzip. Nothing here touches the disk.

#include "share/archive.hpp"

namespace inquest::share {

bool looks_like_zip(std::string_view bytes);

// The sizes that the zip declares are held to the limits before anything is unpacked, and its files are
// held to those sizes.
Refusable<Archive> unzip(std::string_view bytes);

// The same files always give the same bytes.
std::string zip_up(const Archive& archive);

}  // namespace inquest::share
