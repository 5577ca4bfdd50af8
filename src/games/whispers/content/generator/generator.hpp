#pragma once

#include <span>

#include "content/bundle.hpp"
#include "core/authoring.hpp"

namespace inquest::whispers::generator {

// A case that is proved fair and measures up to the difficulty. It depends on the request alone, on every
// platform.
Refusable<Work> generate(const GeneratorRequest& request);

// Everything under repertoire/whispers.
std::span<const content::BundledFile> repertoire_files();

}  // namespace inquest::whispers::generator
