#pragma once

#include <filesystem>
#include <string>

namespace inquest::bench {

// Times `inquest solve --json` on each file in bench/solver/hardest, so run it from the project's root. If
// there is an `other` program, it is timed too, and must agree wherever it answers.
void time_hardest(const std::string& program, const std::string& other);

// Tries seeded games of every shape within the limits, and then changes the slowest a turn at a time.
void search_for_hardest(double seconds, const std::filesystem::path& folder);

}  // namespace inquest::bench
