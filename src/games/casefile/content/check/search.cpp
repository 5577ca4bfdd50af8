#include "games/casefile/content/check/search.hpp"

#include <algorithm>
#include <deque>
#include <queue>
#include <unordered_set>

#include "core/cancellation.hpp"
#include "core/variant.hpp"
#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/allowed.hpp"
#include "games/casefile/rules/confronting.hpp"

namespace inquest::casefile {
namespace {

// All in hours. Distance counts double, so the search presses on and does not look for the shortest play.
constexpr int greed = 2;
constexpr int per_stress = 5;
constexpr int per_detour = 14;

struct Position {
    State state;
    const Position* parent = nullptr;
    Action action;
    std::vector<Action> moves;
};

struct Lookout {
    int promise = 0;
    // Among equals, the newest first.
    int age = 0;
    const Position* from = nullptr;
    const Action* move = nullptr;

    bool operator<(const Lookout& other) const {
        return std::tie(other.promise, age) < std::tie(promise, other.age);
    }
};

// All that the rest of a play depends on.
std::string key_of(const Routes& routes, const State& state) {
    std::string key;
    const auto add = [&](const auto& part) { key.append(reinterpret_cast<const char*>(&part), sizeof part); };
    Pages diggable;
    for (const Lead& lead : state.file->leads)
        diggable[lead.front] = state.in_hand[lead.front] && has_back_to_dig(state, lead);
    for (const Pages& set : {state.seen, state.closed, diggable, state.done_today}) add(set);
    add(state.seen_before_today & routes.awaited());
    for (const int count : state.pool) key += static_cast<char>(count);
    for (const Member& member : state.team) key += static_cast<char>(member.used_today);
    for (const int part :
         {state.day, state.hour, static_cast<int>(state.place), static_cast<int>(state.reported_today),
          static_cast<int>(state.ending.has_value())})
        key += static_cast<char>(part);
    for (const PageId choice : state.choices) key += static_cast<char>(choice);
    return key;
}

int time_used(const State& state) {
    const Scene& scene = state.scene();
    return (state.day - 1) * (scene.day_ends - scene.day_starts) + std::min(state.hour, scene.day_ends) +
           per_stress * state.pool[stress];
}

// The hours that a move seems to waste.
int waste(const Routes& routes, const State& state, const RouteEstimate& estimate, const Action& move) {
    const Case& file = *state.file;
    const int left = state.scene().day_ends - state.hour;
    const auto unless = [](bool helps) { return helps ? 0 : per_detour; };
    const auto reading = [&](PageId page) {
        const int travel = state.travel_to(file.paper(page).place);
        const int overtime = std::max(0, travel + routes.hours(page) - std::max(0, left));
        return unless(estimate.plan[page]) + travel + per_stress * overtime;
    };
    const auto digging = [&](int lead) {
        return unless(estimate.plan[file.find_lead(lead)->back->page]) - 1;
    };
    return match(
        move, [&](const Follow& follow) { return reading(file.find_lead(follow.lead)->front); },
        [&](const Perform& perform) { return reading(file.find_action(perform.action)->page); },
        [&](const Confront& confront) { return reading(confrontation_of(file, confront).page); },
        [&](const Dig& dig) { return digging(dig.lead); },
        [&](const SecondLook& look) { return digging(look.lead); },
        [&](const Choose& choose) {
            const std::vector<PageId> options = choice_options(state);
            return unless(std::ranges::none_of(options, [&](PageId option) {
                return estimate.plan[option] && file.paper(option).name != choose.paper;
            }));
        },
        [&](const EndDay&) { return std::max(0, left) + 1; },
        [&](const WriteReport&) { return unless(estimate.short_of_authority || estimate.short_of_tokens); },
        [&](const auto& /*ability*/) { return unless(estimate.short_of_tokens); });
}

// The search knows the case, so it never confronts a witness in vain.
std::vector<Action> moves_worth_trying(const State& state) {
    std::vector<Action> moves = allowed_actions(state);
    std::erase_if(moves, [](const Action& move) {
        return is<AskForHint>(move) || is<CloseCase>(move) || is<FileSignature>(move);
    });
    for (const Confrontation& lie : state.file->confrontations) {
        const auto way = state.seen[lie.page] ? std::nullopt : way_to_open(state, lie);
        if (way && allowed(state, *way)) moves.emplace_back(*way);
    }
    return moves;
}

Plan plan_to(const Position& last) {
    Plan plan;
    for (const Position* at = &last; at->parent != nullptr; at = at->parent) plan.push_back(at->action);
    std::ranges::reverse(plan);
    return plan;
}

Plan trimmed(const State& from, Plan plan, const Goal& goal) {
    for (int at = static_cast<int>(plan.size()) - 1; at >= 0; --at) {
        Plan shorter = plan;
        shorter.erase(shorter.begin() + at);
        if (!achieves(from, shorter, goal)) continue;
        plan = std::move(shorter);
        at = static_cast<int>(plan.size());
    }
    return plan;
}

// The search assumes a team that files whatever it is shown.
void take_and_file(State& state, const Action& action) {
    ActionRunner(state).take(action);
    for (TraceId trace = 0; state.sighted != state.filed;
         trace = (trace + 1) % std::ssize(state.file->traces)) {
        if (state.sighted[trace] && !state.filed[trace])
            ActionRunner(state).take(FileSignature{state.file->traces[trace].signature.code});
    }
}

}  // namespace

Search search(const State& from, const Goal& goal, int effort) {
    const Routes routes(*from.file);
    const Goal guide = narrowed(routes, from, goal);
    const bool sees_every_set = std::ranges::equal(guide.wants, goal.wants, {}, &Want::sets, &Want::sets);
    std::deque<Position> positions;
    std::priority_queue<Lookout> frontier;
    std::unordered_set<std::string> visited;
    Search result;
    int age = 0;
    for (Position next{from};;) {
        throw_if_cancelled();
        if (has_reached(next.state, goal)) {
            result.plan = trimmed(from, plan_to(next), goal);
            return result;
        }
        const bool fresh =
            next.state.phase != Phase::reporting && visited.insert(key_of(routes, next.state)).second;
        if (const auto estimate = fresh ? look_ahead(routes, next.state, guide) : std::nullopt) {
            Position& here = positions.emplace_back(std::move(next));
            here.moves = moves_worth_trying(here.state);
            const int promise = time_used(here.state) + greed * estimate->distance;
            for (const Action& move : here.moves)
                frontier.push({promise + waste(routes, here.state, *estimate, move), ++age, &here, &move});
        }
        result.complete = frontier.empty() && sees_every_set;
        if (frontier.empty() || ++result.positions >= effort) return result;
        const Lookout best = frontier.top();
        frontier.pop();
        next = Position{best.from->state, best.from, *best.move};
        take_and_file(next.state, next.action);
    }
}

bool achieves(State state, const Plan& plan, const Goal& goal) {
    throw_if_cancelled();
    for (const Action& action : plan) {
        if (!allowed(state, action)) return false;
        take_and_file(state, action);
    }
    return has_reached(state, goal);
}

}  // namespace inquest::casefile
