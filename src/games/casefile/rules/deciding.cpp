// How players' actions become the team's.

#include "games/casefile/rules/deciding.hpp"

#include <algorithm>

#include "core/variant.hpp"
#include "games/casefile/casefile.hpp"
#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/allowed.hpp"

namespace inquest::casefile {
namespace {

int voters(const State& state) {
    return state.people.any() ? static_cast<int>(state.people.count()) : state.seats;
}

auto votes_among(const State& state, const std::vector<Seat>& seats) {
    return std::ranges::count_if(seats, [&](Seat voter) { return state.has_a_say(voter); });
}

Events<Event> act(State& state, Seat seat, const Action& action, Events<Event> events = {}) {
    // Filing is clerical, and must not make another player's action stale.
    if (!is<FileSignature>(action)) ++state.actions;
    events.push_back({Acted{seat, action}});
    ActionRunner(state, &events).take(action);
    return events;
}

// Anyone may change their vote, so a table that people join or leave cannot get stuck.
Events<Event> vote(State& state, Seat seat, bool agree) {
    Proposal& proposal = *state.proposal;
    std::erase(proposal.agreed, seat);
    std::erase(proposal.opposed, seat);
    (agree ? proposal.agreed : proposal.opposed).push_back(seat);

    Events<Event> events{{Voted{seat, agree}}};
    if (majority_agrees(state)) {
        const Proposal carried = *std::exchange(state.proposal, std::nullopt);
        return act(state, carried.seat, carried.action, std::move(events));
    }
    const bool withdrawn = seat == proposal.seat && !agree;
    if (withdrawn || 2 * votes_among(state, proposal.opposed) >= voters(state)) {
        state.proposal.reset();
        events.push_back({ProposalDropped{}});
    }
    return events;
}

}  // namespace

bool decides_by_vote(const State& state) { return state.scene().options.majority && voters(state) > 1; }

bool majority_agrees(const State& state) {
    return state.proposal && 2 * votes_among(state, state.proposal->agreed) > voters(state);
}

std::optional<Question> Casefile::question(const State& state, Seat seat) {
    if (state.phase == Phase::over || !state.has_a_say(seat)) return std::nullopt;
    return Question{state.phase, state.actions, state.proposal.has_value()};
}

Outcome<Event> Casefile::apply(State& state, Seat seat, const Action& action) {
    if (state.proposal) {
        if (const auto* cast = std::get_if<Vote>(&action)) return vote(state, seat, cast->agree);
        return refuse("The team is voting. Agree or disagree first.");
    }
    if (auto may = allowed(state, action); !may) return refusal_of(may);
    if (!decides_by_vote(state) || is<FileSignature>(action)) return act(state, seat, action);
    state.proposal = Proposal{seat, action, {seat}};
    return Events<Event>{{Proposed{seat, action}}};
}

}  // namespace inquest::casefile
