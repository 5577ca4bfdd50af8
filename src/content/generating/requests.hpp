#pragma once

#include <fmt/chrono.h>

#include "content/campaign.hpp"
#include "core/rules.hpp"

namespace inquest::content {

// In place of a case's id, these ask for a generated one. No file can be named so on every system.
inline constexpr std::string_view new_case = ":new";
inline constexpr std::string_view todays_case = ":today";

inline std::string today() { return fmt::format("{:%F}", fmt::gmtime(std::time(nullptr))); }

// The case that a table needs from the library, unless it is to be generated.
inline std::vector<WorkName> written_case(const std::string& id) {
    if (id == new_case || id == todays_case) return {};
    return {{case_kind, id}};
}

inline std::vector<GeneratorRequest> generated_case(const std::string& id, int difficulty,
                                                    const GeneratorSeed& from) {
    if (id == new_case) return {{case_kind, from.seed, difficulty}};
    if (id == todays_case) return {{case_kind, Seed{}.branch(from.day), difficulty, from.day}};
    return {};
}

}  // namespace inquest::content
