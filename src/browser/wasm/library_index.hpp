#pragma once

#include "content/bundle.hpp"

namespace inquest::browser {

// One file, which holds the index of the bundled library. Reading every case would be most of a visit's wait.
std::span<const content::BundledFile> library_index();

}  // namespace inquest::browser
