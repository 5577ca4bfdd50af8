// Papers, their instructions, and the clock and the pool that they move.

#include <algorithm>
#include <set>

#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/costs.hpp"

namespace inquest::casefile {
namespace {

// A sample may be on file from several cases, but each pair is announced once.
std::vector<Matched> new_matches(const State& state, const Signature& signature) {
    std::vector<const Signature*> others;
    for (const PastCase& past : state.carried->cases) {
        for (const Signature& other : past.signatures) others.push_back(&other);
    }
    const bool carried = std::ranges::count(others, signature.code, &Signature::code) > 0;
    std::set<std::string> compared{signature.code};
    for (TraceId trace = 0; trace < std::ssize(state.file->traces); ++trace) {
        if (!state.filed[trace]) continue;
        others.push_back(&state.file->traces[trace].signature);
        // It met the carried copy when it was filed.
        if (carried) compared.insert(others.back()->code);
    }
    std::vector<Matched> found;
    for (const Signature* other : others) {
        if (matches(signature, *other) && compared.insert(other->code).second)
            found.push_back({signature.code, other->code, *shared_places(signature.code, other->code)});
    }
    return found;
}

}  // namespace

void ActionRunner::read(PageId page, bool at_once) {
    if (!state_.unread(page)) return;
    const Paper& paper = file_.paper(page);
    if (paper.kind != PaperKind::front) return resolve(page, at_once);

    if (paper.place && paper.place != state_.place) {
        state_.place = *paper.place;
        tell(Travelled{state_.place});
        spend_hours(file_.scene.travel_hours);
    }
    spend_hours(*paper.hours);
    state_.open.reset(page);
    state_.in_hand.set(page);
    resolve(page);
    if (const auto& back = file_.lead_on(page).back; back && !back->skill) read(back->page);
}

void ActionRunner::resolve(PageId page, bool at_once) {
    const Paper& paper = file_.paper(page);
    const Instructions& then = file_.pages[page].then;
    state_.seen.set(page);
    if (events_ != nullptr && is_shown(paper)) tell(Read{paper, at_once});

    change_pool(then.gain);
    pay(then.lose);
    for (std::size_t sent = 0; sent < then.plot.size(); ++sent) tell(PlotCardSent{});
    for (const PageId front : then.closes) close(front, state_.open[front]);
    for (const PageId front : then.opens) {
        if (!state_.unread(front) || state_.open[front]) continue;
        state_.open.set(front);
        const Paper& lead = file_.paper(front);
        if (events_ != nullptr)
            tell(LeadOpened{*lead.lead, lead.title, lead.place, is_shown(paper) ? paper.name : ""});
    }
    for (const TraceId trace : then.shows) {
        state_.sighted.set(trace);
        if (!file_.scene.options.type_signatures) file_signature(trace);
    }
    if (!then.choose.empty()) state_.choices.push_back(page);
    for (const PageId next : then.read) read(next);
    for (const PageId record : then.unlocks) read(record, false);
}

// The team is not told of the loss of a lead that it never heard of.
void ActionRunner::close(PageId page, bool known) {
    if (!state_.unread(page)) return;
    state_.closed.set(page);
    state_.open.reset(page);
    if (const auto lead = file_.paper(page).lead; lead && known) tell(LeadClosed{*lead});
}

void ActionRunner::file_signature(TraceId trace) {
    if (state_.filed[trace]) return;
    state_.sighted.set(trace);
    state_.filed.set(trace);
    const Signature& signature = file_.traces[trace].signature;
    if (events_ != nullptr) {
        tell(Filed{signature});
        for (Matched& match : new_matches(state_, signature)) tell(std::move(match));
    }
    for (TraceId other = 0; other < std::ssize(file_.traces); ++other) {
        if (file_.traces[other].held && matches(signature, file_.traces[other].signature))
            file_signature(other);
    }
    for (const NamedMatch& named : file_.matches) {
        if (state_.filed[named.one] && state_.filed[named.other]) read(named.page);
    }
}

void ActionRunner::change_pool(const Tokens& by) {
    Tokens change{};
    for (Token token = 0; token < std::ssize(file_.scene.tokens); ++token) {
        const int count = std::clamp(state_.pool[token] + by[token], 0, file_.scene.tokens[token].supply);
        change[token] = count - std::exchange(state_.pool[token], count);
    }
    if (events_ != nullptr && change != Tokens{}) tell(PoolChanged{file_.amounts(change)});
    if (state_.pool[stress] >= file_.scene.stress_limit && !state_.ending) state_.ending = Ending::stress;
}

void ActionRunner::change_pool(Token token, int by) {
    Tokens change{};
    change[token] = by;
    change_pool(change);
}

void ActionRunner::pay(const Price& price) {
    Tokens change{};
    std::ranges::transform(price.tokens, change.begin(), std::negate{});
    change_pool(change);
    spend_hours(price.hours);
}

void ActionRunner::spend_hours(int hours) {
    if (hours == 0) return;
    const int overtime = stress_for(state_, hours);
    state_.hour += hours;
    tell(TimePassed{hours, state_.hour});
    change_pool(stress, overtime);
}

}  // namespace inquest::casefile
