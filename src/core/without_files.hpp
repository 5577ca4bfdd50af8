#pragma once

#include "core/work.hpp"

namespace inquest {

// A base for the rules of a game that has no card sets, boards or cases.
template <class Options>
struct WithoutFiles {
    static Inspection inspect(const Folder& /*folder*/, const std::string& entry) {
        return {.problems = {{entry, 0, 0, "This game has no card sets, boards or cases to load.",
                              "Name the game that this file is for."}}};
    }

    static std::vector<WorkName> needs(const Options& /*options*/) { return {}; }
};

}  // namespace inquest
