#pragma once

#include "core/rng.hpp"
#include "core/work.hpp"

namespace inquest::whispers::generator {

struct Generated {
    std::string form;
    // Its one file is the case.
    Work work;

    const std::string& text() const { return *work.files.at(work.entry).bytes; }
};

// A case that is proved fair and measures up to the difficulty. It depends on these two alone, on every
// platform. With no form named, the seed chooses one.
Refusable<Generated> generate(const Seed& seed, int difficulty, std::string_view form = {});

std::vector<std::string> form_names();

}  // namespace inquest::whispers::generator
