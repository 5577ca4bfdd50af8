// Plays real games over WebSockets against servers that it starts itself, on loopback.

#include <fmt/format.h>
#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "trials/trials.hpp"

namespace {

constexpr auto usage = R"(Usage: server_trials TRIAL
  crashes KILLS                 SIGKILL at random moments, under play in every game
  nodes                         two nodes on PostgreSQL; the database crashes, then a node
  load TABLES PACE_MS SECONDS   cost, memory and waits, with each table moving at that pace
  growth                        the cost of a move in a long game, and among many stored tables
)";

bool run(const std::vector<std::string>& words) {
    using namespace inquest::trials;
    const auto is = [&](std::string_view trial, std::size_t numbers) {
        return words.size() == numbers + 1 && words[0] == trial;
    };
    const auto number = [&](int place, int most) { return std::clamp(std::stoi(words[place]), 1, most); };
    if (is("crashes", 1)) {
        try_crashes(number(1, 1000));
    } else if (is("nodes", 0)) {
        try_nodes();
    } else if (is("load", 3)) {
        try_load(number(1, 5000), number(2, 10'000), number(3, 600));
    } else if (is("growth", 0)) {
        try_growth();
    } else {
        return false;
    }
    return true;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (run({argv + 1, argv + argc})) return 0;
        std::fputs(usage, stderr);
        return 2;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "The trial failed: %s\n", failure.what());
        return 1;
    }
}
