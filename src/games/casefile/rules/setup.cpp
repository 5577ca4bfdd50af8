#include <algorithm>

#include "games/casefile/casefile.hpp"
#include "games/casefile/rules/action_runner.hpp"

namespace inquest::casefile {
namespace {

Refusable<Team> form_team(const Setup<Casefile>& setup) {
    const Scene& scene = setup.content->scene;
    Team team;
    for (const Profile& profile : scene.investigators)
        team[static_cast<int>(profile.id)].investigator = profile.id;
    std::vector<int> played(setup.players.size());
    const auto join = [&](Member& member, Seat seat) {
        member.seat = seat;
        ++played[seat];
    };
    const auto least_busy = [&] {
        return static_cast<Seat>(std::ranges::min_element(played) - played.begin());
    };

    for (Seat seat = 0; seat < std::ssize(setup.players); ++seat) {
        for (const Investigator who : setup.players[seat].pick.investigators) {
            Member& member = team[static_cast<int>(who)];
            if (member.seat) return refuse("{} has been picked twice.", scene.profile(who).name);
            join(member, seat);
        }
    }
    for (const Investigator who : scene.options.team) {
        if (Member& member = team[static_cast<int>(who)]; !member.seat) join(member, least_busy());
    }
    for (Member& member : team) {
        if (!member.seat && played[least_busy()] == 0) join(member, least_busy());
    }
    return team;
}

}  // namespace

State new_investigation(std::shared_ptr<const Case> file, const Team& team,
                        std::shared_ptr<const Carry> carried) {
    State state{.file = std::move(file), .carried = std::move(carried), .team = team};
    state.hour = state.scene().day_starts;
    state.known_since.resize(state.file->puzzles.size());
    state.pool = state.file->starting_tokens;
    for (const Member& member : team)
        state.pool[token_of(state.scene().profile(member.investigator).skill)] = member.seat ? 1 : 2;
    return state;
}

Refusable<State> Casefile::start(const Setup<Casefile>& setup) {
    if (setup.carried.format > carry_format) return refuse("This campaign was saved by a newer Inquest.");
    const auto team = form_team(setup);
    if (!team) return refusal_of(team);
    State state = new_investigation(setup.content, *team, std::make_shared<const Carry>(setup.carried));
    state.seats = static_cast<int>(setup.players.size());
    for (Seat seat = 0; seat < state.seats; ++seat) state.people[seat] = setup.players[seat].human;
    ActionRunner(state).open_case();
    return state;
}

// Opening a case involves no chance, so doing it again gives its events.
Events<Event> Casefile::opening(const State& state) {
    Events<Event> events;
    State again = new_investigation(state.file, state.team, state.carried);
    ActionRunner(again, &events).open_case();
    return events;
}

}  // namespace inquest::casefile
