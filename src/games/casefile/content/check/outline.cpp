#include "games/casefile/content/check/outline.hpp"

#include <boost/describe/enum_to_string.hpp>
#include <set>

#include "core/encode.hpp"
#include "games/casefile/content/check/check.hpp"

namespace inquest::casefile {
namespace {

const char* word_for(Routes::By by) {
    switch (by) {
        case Routes::By::reading:
            return "read";
        case Routes::By::choice:
            return "choose";
        case Routes::By::confrontation:
            return "confront";
        case Routes::By::digging:
            return "dig";
        default:
            return "";
    }
}

}  // namespace

CaseMap map_of(const Case& file) {
    constexpr std::size_t most_routes = 4;
    const Routes routes(file);
    const Routes::Reach reach = reach_from_the_start(file, routes);
    CaseMap map;
    for (PageId page = 0; page < file.page_count(); ++page) {
        const Paper& paper = file.paper(page);
        map.cards.push_back(
            {paper.name, boost::describe::enum_to_string(paper.kind, ""), reach.reaches(page)});
    }
    for (TraceId trace = 0; trace < std::ssize(file.traces); ++trace)
        map.cards.push_back({file.traces[trace].name, "signature", reach.reaches(routes.node_of(trace))});
    std::set<std::pair<int, int>> drawn;
    for (const Routes::Way& way : routes.ways()) {
        for (const Routes::Node from : way.after) {
            if (drawn.emplace(from, way.to).second) map.links.push_back({from, way.to, word_for(way.by)});
        }
    }
    for (const Puzzle& puzzle : file.puzzles) {
        for (const Evidence& set :
             std::span(puzzle.evidence).first(std::min(puzzle.evidence.size(), most_routes))) {
            Pages way;
            reach.add_way_to(file.list(set.pages), way);
            map.routes.push_back({puzzle.asked.ask, file.list(set.pages), file.list(way)});
        }
    }
    return map;
}

std::vector<Approach> approaches_in(const Case& file) {
    constexpr int effort = 2000;
    const State start = opened_by(file, everyone);
    std::vector<Approach> approaches;
    for (const Lead& lead : file.leads) {
        const Want it{.sets = {std::vector{lead.front}}};
        const Search found = search(start, {{it}}, effort);
        if (!found.plan) continue;
        Approach& approach = approaches.emplace_back(Approach{lead.number});
        for (const Action& action : *found.plan) approach.moves.push_back(encode(action));
    }
    return approaches;
}

}  // namespace inquest::casefile
