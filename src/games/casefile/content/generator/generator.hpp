#pragma once

#include <span>

#include "content/bundle.hpp"
#include "core/authoring.hpp"

namespace inquest::casefile::generator {

inline constexpr int hardest = 3;

// A case that is proved, and whose main answers each have two routes. It depends on the request alone, on
// every platform.
Refusable<Work> generate(const GeneratorRequest& request);

// Everything under repertoire/casefile.
std::span<const content::BundledFile> repertoire_files();

}  // namespace inquest::casefile::generator
