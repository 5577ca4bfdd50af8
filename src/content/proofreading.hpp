#pragma once

#include "core/work.hpp"

namespace inquest::content {

// The fix for a file in a later format than this program knows.
inline constexpr std::string_view upgrade_advice = "Upgrade Inquest.";

// What to tell a work's writer, given what its game `found`. Valid YAML that would lose some of their words,
// as `Room #9` does, is added. A later format is the only problem, since the rest may be right in it.
std::vector<Problem> proofread(const Work& work, std::vector<Problem> found);

}  // namespace inquest::content
