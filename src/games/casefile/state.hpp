#pragma once

#include <memory>

#include "games/casefile/events.hpp"

namespace inquest::casefile {

enum class Phase { investigating, choosing, reporting, over };
BOOST_DESCRIBE_ENUM(Phase, investigating, choosing, reporting, over)

// An action that waits for a majority.
struct Proposal {
    Seat seat = 0;
    Action action;
    std::vector<Seat> agreed;
    std::vector<Seat> opposed;
};
INQUEST_DESCRIBE(Proposal, (seat, action, agreed, opposed))

struct Member {
    Investigator investigator = Investigator::haddad;
    // Nothing for a consultant.
    std::optional<Seat> seat;
    bool used_today = false;
};
INQUEST_DESCRIBE(Member, (investigator, seat, used_today))

struct State {
    std::shared_ptr<const Case> file;
    std::shared_ptr<const Carry> carried;

    int seats = 0;
    std::bitset<most_seats> people;
    std::array<Member, investigator_count> team;
    std::optional<Proposal> proposal;
    // The team's actions so far, and how many of them moved the case on.
    int actions = 0;
    int turns = 0;
    int hint_steps = 0;

    Phase phase = Phase::investigating;
    int day = 1;
    int hour = 0;
    Place place = Place::headquarters;
    Tokens pool{};
    bool reported_today = false;

    Pages seen;
    Pages seen_before_today;
    // Fronts that may be followed.
    Pages open;
    Pages closed;
    // Fronts that are still on the desk, so that the team may dig into them.
    Pages in_hand;
    // Daily actions and events.
    Pages done_today;
    // Pages whose CHOOSE is still to be made, the first one first.
    std::vector<PageId> choices;
    Traces sighted;
    Traces filed;
    // For each confrontation that missed, the place of its witness.
    std::vector<int> misses;
    // For each question, when the team first held enough evidence. Searches do not keep it up.
    std::vector<std::optional<Moment>> known_since;

    // Set when the investigation is over. The final report waits for any choices.
    std::optional<Ending> ending;
    std::vector<Answer> locked;
    std::optional<Verdict> verdict;

    const Scene& scene() const { return file->scene; }
    const Member& member(Investigator who) const { return team[static_cast<int>(who)]; }
    Member& member(Investigator who) { return team[static_cast<int>(who)]; }
    bool ready(Investigator who) const { return member(who).seat && !member(who).used_today; }
    int travel_to(std::optional<Place> there) const {
        return there.value_or(place) == place ? 0 : scene().travel_hours;
    }
    bool unread(PageId page) const { return !seen[page] && !closed[page]; }

    // Bots act for the team only at a table with no people.
    bool has_a_say(Seat seat) const { return people.none() || people[seat]; }
};

}  // namespace inquest::casefile
