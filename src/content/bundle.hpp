#pragma once

#include <span>
#include <string_view>

namespace inquest::content {

// A file that the build put inside the program.
struct BundledFile {
    std::string_view path;
    std::string_view bytes;
};

// Everything under content/, by its path from there.
std::span<const BundledFile> bundled_content();

}  // namespace inquest::content
