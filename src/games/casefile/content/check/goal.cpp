#include "games/casefile/content/check/goal.hpp"

#include <algorithm>

namespace inquest::casefile {
namespace {

constexpr int per_authority = 2;
constexpr int per_token = 8;
constexpr int per_impossibility = 40;

// What is spent on the way, with what is gained as less than nothing.
Tokens tokens_spent(const Routes& routes, const State& state, const std::vector<PageId>& plan) {
    Tokens spent{};
    for (const PageId id : plan) {
        const Page& page = state.file->pages[id];
        const Gate* gate = routes.gate(id);
        for (Token token = 0; token < most_token_kinds; ++token)
            spent[token] += (gate != nullptr ? gate->costs.tokens[token] : 0) - page.then.gain[token];
        if (page.paper.kind != PaperKind::back) continue;
        const Lead& lead = state.file->lead_on(id);
        if (!lead.back->skill) continue;
        ++spent[token_of(*lead.back->skill)];
        if (state.seen[lead.front] && !state.in_hand[lead.front]) ++spent[authority];
    }
    return spent;
}

RouteEstimate weigh(const Routes& routes, const State& state, const Pages& plan) {
    const std::vector<PageId> pages = state.file->list(plan);
    RouteEstimate estimate{plan};
    std::bitset<8> journeys;
    for (const PageId id : pages) {
        const Page& page = state.file->pages[id];
        const bool is_deed = routes.gate(id) != nullptr || page.paper.kind == PaperKind::back ||
                             page.paper.kind == PaperKind::event;
        estimate.distance += routes.hours(id) + (is_deed ? 1 : 0);
        if (page.paper.place && page.paper.place != state.place)
            journeys.set(static_cast<int>(*page.paper.place));
    }
    for (const Page& page : state.file->pages) {
        if (std::ranges::count_if(page.then.choose, [&](PageId option) { return plan[option]; }) > 1)
            estimate.distance += per_impossibility;
    }

    const Tokens spent = tokens_spent(routes, state, pages);
    const auto lacking = [&](Token token) { return std::max(0, spent[token] - state.pool[token]); };
    int skills = spent[wild] - state.pool[wild];
    for (Token skill = 0; skill < wild; ++skill) skills += lacking(skill);
    int tokens = std::max(0, skills);
    for (Token own = stress + 1; own < most_token_kinds; ++own) tokens += lacking(own);
    estimate.short_of_tokens = tokens > 0;
    estimate.short_of_authority = lacking(authority) > 0;
    estimate.distance += state.scene().travel_hours * static_cast<int>(journeys.count()) +
                         per_token * tokens + per_authority * lacking(authority);
    return estimate;
}

// False if a word cannot be met any more.
bool add_way_to_words(const State& state, const Routes::Reach& reach, const Want& want, Pages& plan) {
    return std::ranges::all_of(want.mentions, [&](const Pages& mentions) {
        return (mentions & (state.seen | plan)).any() ||
               std::ranges::any_of(state.file->list(mentions),
                                   [&](PageId page) { return reach.add_way_to({page}, plan); });
    });
}

std::optional<RouteEstimate> cheapest_with(const Routes& routes, const State& state,
                                           const Routes::Reach& reach, const RouteEstimate& so_far,
                                           const Want& want) {
    std::optional<RouteEstimate> best;
    for (const std::vector<PageId>& set : want.sets) {
        Pages plan = so_far.plan;
        if (!reach.add_way_to(set, plan) || !add_way_to_words(state, reach, want, plan)) continue;
        const RouteEstimate next = plan == so_far.plan ? so_far : weigh(routes, state, plan);
        if (!best || next.distance < best->distance) best = next;
    }
    return best;
}

}  // namespace

Want want_of(const Case& file, const Puzzle& puzzle) {
    Want want{.points = puzzle.asked.points + (puzzle.asked.citing ? puzzle.asked.citing->points : 0)};
    for (const Gap& gap : puzzle.gaps) {
        if (puzzle.asked.sentence) want.mentions.push_back(gap.right().mentions);
    }
    for (const Evidence& evidence : puzzle.evidence) want.sets.push_back(file.list(evidence.pages));
    return want;
}

Goal winning_goal(const Case& file) {
    Goal goal{.points = file.scene.pass_mark};
    for (const Puzzle& puzzle : file.puzzles)
        goal.wants.emplace_back(want_of(file, puzzle)).required = puzzle.asked.main;
    for (const NamedMatch& named : file.matches) goal.wants.push_back({{{named.page}}, named.points, false});
    return goal;
}

bool has_gathered(const State& state, const Want& want) {
    const auto is_read = [&](const std::vector<PageId>& set) {
        return std::ranges::all_of(set, [&](PageId page) { return state.seen[page]; });
    };
    const auto is_met = [&](const Pages& mentions) { return (mentions & state.seen).any(); };
    return std::ranges::any_of(want.sets, is_read) && std::ranges::all_of(want.mentions, is_met);
}

int points_towards(const State& state, const Goal& goal) {
    int points = -state.pool[stress];
    for (const Want& want : goal.wants) points += has_gathered(state, want) ? want.points : 0;
    return points;
}

// A choice that is still to be made may yet bring Stress.
bool has_reached(const State& state, const Goal& goal) {
    return state.phase != Phase::choosing &&
           std::ranges::all_of(
               goal.wants, [&](const Want& want) { return !want.required || has_gathered(state, want); }) &&
           (!goal.points || points_towards(state, goal) >= *goal.points);
}

Goal narrowed(const Routes& routes, const State& state, Goal goal) {
    constexpr std::size_t most_sets = 8;
    const Routes::Reach reach = routes.from(state);
    for (Want& want : goal.wants) {
        if (want.sets.size() <= most_sets) continue;
        std::vector<std::pair<int, std::vector<PageId>>> weighed;
        for (std::vector<PageId>& set : std::exchange(want.sets, {})) {
            if (Pages plan; reach.add_way_to(set, plan))
                weighed.emplace_back(weigh(routes, state, plan).distance, std::move(set));
        }
        std::ranges::sort(weighed);
        weighed.resize(std::min(weighed.size(), most_sets));
        for (auto& [distance, set] : weighed) want.sets.push_back(std::move(set));
    }
    return goal;
}

std::optional<RouteEstimate> look_ahead(const Routes& routes, const State& state, const Goal& goal) {
    const Routes::Reach reach = routes.from(state);
    RouteEstimate estimate;
    const auto with = [&](const Want& want) { return cheapest_with(routes, state, reach, estimate, want); };

    int points = -state.pool[stress];
    std::vector<const Want*> extras;
    for (const Want& want : goal.wants) {
        if (!want.required) {
            if (want.points > 0) extras.push_back(&want);
            continue;
        }
        const auto next = with(want);
        if (!next) return std::nullopt;
        estimate = *next;
        points += want.points;
    }
    while (points < goal.points.value_or(points)) {
        std::optional<std::pair<RouteEstimate, const Want*>> best;
        for (const Want* extra : extras) {
            const auto next = with(*extra);
            if (next && (!best || next->distance < best->first.distance)) best = {*next, extra};
        }
        if (!best) {
            // Only shedding Stress could still bring more points.
            if (points + state.pool[stress] < *goal.points) return std::nullopt;
            estimate.distance += per_impossibility * (*goal.points - points);
            break;
        }
        estimate = best->first;
        points += best->second->points;
        std::erase(extras, best->second);
    }
    return estimate;
}

}  // namespace inquest::casefile
