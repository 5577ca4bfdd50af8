#include "reason/advice/spread.hpp"

#include <random>

namespace inquest::advice {

std::vector<deals::Holdings> spread_of(const deals::Sampler& sampler, int count) {
    using deals::Count;
    const Count total = sampler.total();
    const auto start_of = [&](int stretch) {
        return total / count * stretch + total % count * stretch / count;
    };
    // Even steps could fall in with a pattern in the numbering. This engine gives the same words everywhere.
    // NOLINTNEXTLINE(bugprone-random-generator-seed): advice must be the same every time
    std::mt19937_64 words;
    std::vector<deals::Holdings> spread;
    spread.reserve(count);
    Count last = total;
    for (int stretch = 0; stretch < count; ++stretch) {
        const Count length = start_of(stretch + 1) - start_of(stretch);
        const Count high = words();
        const Count rank = start_of(stretch) + (length > 1 ? (high << 64 | words()) % length : 0);
        spread.push_back(rank == last ? spread.back() : sampler.deal(rank));
        last = rank;
    }
    return spread;
}

}  // namespace inquest::advice
