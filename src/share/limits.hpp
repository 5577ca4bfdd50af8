#pragma once

// docs/limits.md states each figure.

#include <chrono>
#include <cstddef>

namespace inquest::share {

// For one file that is imported.
inline constexpr std::size_t largest_upload = 16 << 20;
inline constexpr std::size_t largest_unpacked = 32 << 20;
inline constexpr std::size_t most_entries = 2000;
inline constexpr std::size_t longest_path = 400;
// YAML and Markdown cost far more to check than pictures do.
inline constexpr std::size_t most_yaml_files = 256;
inline constexpr std::size_t most_text = 4 << 20;
inline constexpr std::chrono::seconds longest_check{30};

// For all imports together, which a server holds in memory, unpacked.
inline constexpr std::size_t most_imports = 100;
inline constexpr std::size_t most_import_bytes = 256 << 20;

}  // namespace inquest::share
