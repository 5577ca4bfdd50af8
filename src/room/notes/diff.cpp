#include "room/notes/diff.hpp"

#include <algorithm>
#include <utility>

namespace inquest::room {
namespace {

constexpr int most_differences = 400;

// Myers' algorithm. After d differences, `Reach` holds the furthest x on each diagonal k = x - y from -d to
// d.
using Reach = std::vector<int>;

int furthest(const Reach& reach, int diagonal) { return reach[(diagonal + std::ssize(reach) - 1) / 2]; }

// The diagonal from which this one is best entered, and the x at which it is.
std::pair<int, int> entry(const std::vector<Reach>& rounds, int differences, int diagonal) {
    if (differences == 0) return {0, 0};
    const Reach& last = rounds[differences - 1];
    const bool inserts =
        diagonal == -differences ||
        (diagonal != differences && furthest(last, diagonal - 1) < furthest(last, diagonal + 1));
    if (inserts) return {diagonal + 1, furthest(last, diagonal + 1)};
    return {diagonal - 1, furthest(last, diagonal - 1) + 1};
}

// The last round is the one that reaches the end. There are none if that takes too many.
std::vector<Reach> search(Tokens from, Tokens to) {
    std::vector<Reach> rounds;
    for (int differences = 0; differences <= most_differences; ++differences) {
        Reach reach;
        bool ended = false;
        for (int diagonal = -differences; diagonal <= differences; diagonal += 2) {
            int x = entry(rounds, differences, diagonal).second;
            while (x < std::ssize(from) && x - diagonal < std::ssize(to) && from[x] == to[x - diagonal]) ++x;
            reach.push_back(x);
            ended = ended || (x == std::ssize(from) && x - diagonal == std::ssize(to));
        }
        rounds.push_back(std::move(reach));
        if (ended) return rounds;
    }
    return {};
}

}  // namespace

std::size_t common_prefix(Tokens one, Tokens other) {
    return std::ranges::mismatch(one, other).in1 - one.begin();
}

std::size_t common_suffix(Tokens one, Tokens other) {
    return std::ranges::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).in1 - one.rbegin();
}

std::vector<std::optional<std::size_t>> match_tokens(Tokens from, Tokens to) {
    std::vector<std::optional<std::size_t>> places(from.size());
    const std::size_t head = common_prefix(from, to);
    const std::size_t tail = common_suffix(from.subspan(head), to.subspan(head));
    for (std::size_t at = 0; at < head; ++at) places[at] = at;
    for (std::size_t back = 1; back <= tail; ++back) places[from.size() - back] = to.size() - back;

    from = from.subspan(head, from.size() - head - tail);
    to = to.subspan(head, to.size() - head - tail);
    const std::vector<Reach> rounds = search(from, to);
    auto diagonal = static_cast<int>(std::ssize(from) - std::ssize(to));
    for (int differences = static_cast<int>(rounds.size()) - 1; differences >= 0; --differences) {
        const auto [previous, start] = entry(rounds, differences, diagonal);
        for (int x = start; x < furthest(rounds[differences], diagonal); ++x)
            places[head + x] = head + (x - diagonal);
        diagonal = previous;
    }
    return places;
}

}  // namespace inquest::room
