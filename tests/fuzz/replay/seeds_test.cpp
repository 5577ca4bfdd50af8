#include <gtest/gtest.h>

#include "content/disk.hpp"
#include "fuzz/targets/targets.hpp"
#include "support/refusals.hpp"

namespace inquest::fuzz {
namespace {

TEST(Fuzzing, NoSeedOrPastFindingBreaksItsTarget) {
    for (const auto& [name, target] : targets()) {
        const auto seeds = content::find_files("tests/fuzz/seeds/" + name);
        EXPECT_FALSE(seeds.empty()) << name;
        for (const auto& seed : seeds) EXPECT_NO_THROW(target(must(content::read_file(seed)))) << seed;
    }
}

}  // namespace
}  // namespace inquest::fuzz
