#include "games/casefile/content/check/routes.hpp"

#include <algorithm>

#include "games/casefile/rules/confronting.hpp"

namespace inquest::casefile {

Routes::Routes(const Case& file) : file_(file), hours_(node_count()), gates_(file.pages.size()) {
    for (PageId page = 0; page < file.page_count(); ++page) {
        const Instructions& then = file.pages[page].then;
        hours_[page] = file.paper(page).hours.value_or(0) + then.lose.hours;
        for (const PageId front : then.opens)
            add(front, By::opening, {page}, &file.lead_on(front).gate.needs);
        for (const PageId record : then.unlocks) add(record, By::link, {page});
        for (const PageId next : then.read) add(next, By::reading, {page});
        for (const PageId option : then.choose) add(option, By::choice, {page});
        for (const TraceId trace : then.shows) add(node_of(trace), By::signature, {page});
    }
    for (const Lead& lead : file.leads) {
        gates_[lead.front] = &lead.gate;
        hours_[lead.front] += lead.gate.costs.hours;
        if (lead.back) add(lead.back->page, lead.back->skill ? By::digging : By::flip, {lead.front});
    }
    for (const OwnAction& own : file.actions) {
        gates_[own.page] = &own.gate;
        hours_[own.page] += own.gate.costs.hours;
        add(own.page, By::action, {}, &own.gate.needs);
    }
    for (const OwnEvent& own : file.events) add(own.page, By::event, {}, &own.when);
    for (const Confrontation& lie : file.confrontations) add_confrontation(lie);
    for (TraceId held = 0; held < std::ssize(file.traces); ++held) {
        for (TraceId other = 0; file.traces[held].held && other < std::ssize(file.traces); ++other) {
            if (other != held && matches(file.traces[held].signature, file.traces[other].signature))
                add(node_of(held), By::signature, {node_of(other)});
        }
    }
    for (const NamedMatch& named : file.matches)
        add(named.page, By::signature, {node_of(named.one), node_of(named.other)});
}

void Routes::add_confrontation(const Confrontation& lie) {
    const Gate& gate = file_.witnesses[lie.witness].gate;
    gates_[lie.page] = &gate;
    hours_[lie.page] += gate.costs.hours;
    for (const Line& line : lie.lines) {
        for (const PageId with : file_.list(lie.with))
            add(lie.page, By::confrontation, {line.page, with}, &gate.needs);
    }
}

void Routes::add(Node to, By by, std::vector<Node> after, const Condition* needs) {
    if (needs != nullptr) {
        std::ranges::copy(file_.list(needs->seen), std::back_inserter(after));
        awaited_ |= needs->seen_before_today;
    }
    ways_.push_back({to, by, std::move(after), needs});
}

bool Routes::is_lost(const Way& way, const State& state) const {
    if (way.to < file_.page_count() && state.closed[way.to]) return true;
    if (way.needs != nullptr && (way.needs->to_day < state.day || (way.needs->unseen & state.seen).any()))
        return true;
    if (way.by == By::confrontation) {
        const auto lie = std::ranges::find(file_.confrontations, way.to, &Confrontation::page);
        return tries_left(state, file_.witnesses[lie->witness]) == 0;
    }
    if (way.by != By::digging) return false;
    const PageId front = way.after.front();
    return state.seen[front] && !state.in_hand[front] && !state.member(Investigator::brandt).seat;
}

// Each wait takes a night, so a chain of them may be longer than the days that are left.
void Routes::drop_the_too_late(std::vector<const Way*>& ways, const State& state) const {
    const int never = file_.scene.days + 1;
    std::vector<int> first_day(node_count(), never);
    for (const PageId page : file_.list(state.seen))
        first_day[page] = state.seen_before_today[page] ? state.day - 1 : state.day;
    for (TraceId trace = 0; trace < std::ssize(file_.traces); ++trace) {
        if (state.sighted[trace]) first_day[node_of(trace)] = state.day;
    }
    const Condition always;
    const auto day_of = [&](const Way* way) {
        const Condition& needs = way->needs != nullptr ? *way->needs : always;
        int day = std::max(state.day, needs.from_day);
        for (const Node before : way->after) {
            const bool waits = before < file_.page_count() && needs.seen_before_today[before];
            day = std::max(day, first_day[before] + (waits ? 1 : 0));
        }
        return day > needs.to_day ? never : day;
    };
    for (bool improved = true; std::exchange(improved, false);) {
        for (const Way* way : ways) {
            if (const int day = day_of(way); day < first_day[way->to]) {
                first_day[way->to] = day;
                improved = true;
            }
        }
    }
    std::erase_if(ways, [&](const Way* way) { return day_of(way) >= never; });
}

Routes::Reach Routes::from(const State& state) const {
    constexpr int per_hour = 4;
    constexpr int per_dig = 10;
    Reach reach;
    reach.pages_ = file_.page_count();
    reach.ways_.resize(node_count());
    for (Node node = 0; node < node_count(); ++node) {
        const bool there = node < reach.pages_ ? state.seen[node] : state.sighted[node - reach.pages_];
        reach.costs_.push_back(there ? 0 : Reach::unreachable);
    }
    std::vector<const Way*> usable;
    for (const Way& way : ways_) {
        if (reach.costs_[way.to] != 0 && !is_lost(way, state)) usable.push_back(&way);
    }
    if (awaited_.any()) drop_the_too_late(usable, state);
    for (bool improved = true; std::exchange(improved, false);) {
        for (const Way* way : usable) {
            int dearest = 0;
            for (const Node before : way->after) dearest = std::max(dearest, reach.costs_[before]);
            const int cost =
                dearest + 1 + per_hour * hours_[way->to] + (way->by == By::digging ? per_dig : 0);
            if (cost >= reach.costs_[way->to]) continue;
            reach.costs_[way->to] = cost;
            reach.ways_[way->to] = way;
            improved = true;
        }
    }
    return reach;
}

bool Routes::Reach::add_way_to(const std::vector<PageId>& targets, Pages& plan) const {
    if (!std::ranges::all_of(targets, [&](PageId target) { return reaches(target); })) return false;
    for (const PageId target : targets) walk_back(target, plan);
    return true;
}

// Every way costs something, so the cheapest ways never form a loop.
void Routes::Reach::walk_back(Node node, Pages& plan) const {
    if (ways_[node] == nullptr || (node < pages_ && plan[node])) return;
    if (node < pages_) plan.set(node);
    for (const Node before : ways_[node]->after) walk_back(before, plan);
}

}  // namespace inquest::casefile
