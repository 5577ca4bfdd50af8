#include "games/foxtrail/board.hpp"

#include <algorithm>
#include <deque>

namespace inquest::foxtrail {
namespace {

bool on_board(Square square) {
    return std::min(square.x, square.y) >= 0 && std::max(square.x, square.y) < board_size;
}

}  // namespace

int steps_to(Site site, Square from) {
    const auto gap = [](int edge, int at) { return std::max({edge - at, at - edge - 1, 0}); };
    return gap(sites[site].x, from.x) + gap(sites[site].y, from.y);
}

std::optional<Site> site_at(Square square, Sites among) {
    for (Site site = 0; site < std::ssize(sites); ++site) {
        if (among[site] && steps_to(site, square) == 0) return site;
    }
    return std::nullopt;
}

std::vector<Path> paths_from(Square start, int steps, Sites unsearched) {
    std::array<std::bitset<board_size>, board_size> seen;
    seen[start.y].set(start.x);
    std::vector<Path> paths;
    for (std::deque<Path> open{Path{}}; !open.empty(); open.pop_front()) {
        const Path& path = open.front();
        const Square end = path.empty() ? start : path.back();
        if (std::ssize(path) == steps || (!path.empty() && site_at(end, unsearched))) continue;
        for (const auto [x, y] : {Square{0, -1}, Square{1, 0}, Square{0, 1}, Square{-1, 0}}) {
            const Square next{end.x + x, end.y + y};
            if (!on_board(next) || seen[next.y][next.x]) continue;
            seen[next.y].set(next.x);
            paths.emplace_back(path).push_back(next);
            open.push_back(paths.back());
        }
    }
    return paths;
}

}  // namespace inquest::foxtrail
