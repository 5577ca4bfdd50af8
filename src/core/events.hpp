#pragma once

#include <bitset>
#include <initializer_list>
#include <vector>

#include "core/refusal.hpp"
#include "core/seat.hpp"

namespace inquest {

// Who learns of an event.
class Audience {
public:
    static Audience everyone() { return only({}).others(); }

    static Audience only(std::initializer_list<Seat> seats) {
        Audience audience;
        for (const Seat seat : seats) audience.viewers_.set(seat);
        return audience;
    }

    // All whom this audience leaves out, spectators included.
    Audience others() const {
        Audience rest = *this;
        rest.viewers_.flip();
        return rest;
    }

    // People must remember a fleeting fact for themselves: only bots and the review get its event.
    Audience fleetingly() const {
        Audience forgetful = *this;
        forgetful.fleeting_ = true;
        return forgetful;
    }

    bool tells_person(Viewer viewer) const {
        return !fleeting_ && viewers_.test(viewer.value_or(most_seats));
    }
    bool tells_bot(Seat seat) const { return viewers_.test(seat); }

private:
    std::bitset<most_seats + 1> viewers_;
    bool fleeting_ = false;
};

template <class Event>
struct Told {
    Event event;
    Audience audience = Audience::everyone();
};

template <class Event>
using Events = std::vector<Told<Event>>;

// An action is refused, with no change, or yields events.
template <class Event>
using Outcome = Refusable<Events<Event>>;

}  // namespace inquest
