#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <memory>

#include "core/events.hpp"

namespace inquest {

// Every event of a match. Copies share their past, so a move costs the same however long the game is.
template <class Event>
class History {
public:
    void add(Events<Event> events) {
        if (events.empty()) return;
        for (const Told<Event>& told : events) {
            for (Seat seat = 0; seat < most_seats; ++seat) counts_[seat] += told.audience.tells_person(seat);
            counts_.back() += told.audience.tells_person(spectator);
        }
        newest_ = std::make_shared<Link>(std::move(events), std::move(newest_));
    }

    // Events are numbered for each viewer, so that no gap shows where something private happened.
    int count(Viewer viewer) const { return counts_[viewer.value_or(most_seats)]; }

    std::vector<Event> for_person(Viewer viewer, int first) const {
        return last(count(viewer) - first,
                    [&](const Audience& audience) { return audience.tells_person(viewer); });
    }

    std::vector<Event> for_bot(Seat seat) const {
        return last(all, [&](const Audience& audience) { return audience.tells_bot(seat); });
    }

    Events<Event> everything() const {
        Events<Event> events;
        for (const Link* link = newest_.get(); link != nullptr; link = link->earlier.get()) {
            events.insert(events.end(), link->events.rbegin(), link->events.rend());
        }
        std::ranges::reverse(events);
        return events;
    }

private:
    static constexpr int all = std::numeric_limits<int>::max();

    struct Link {
        Link(Events<Event> added, std::shared_ptr<Link> past)
            : events(std::move(added)), earlier(std::move(past)) {}
        Link(const Link&) = delete;
        Link& operator=(const Link&) = delete;

        // Unlinks in a loop, because a destructor for each link would overflow the stack in a long game.
        // The copy keeps the next link alive while the one before it goes.
        ~Link() {
            while (earlier.use_count() == 1) earlier = std::shared_ptr<Link>(earlier->earlier);
        }

        Events<Event> events;
        std::shared_ptr<Link> earlier;
    };

    template <class Hears>
    std::vector<Event> last(int wanted, Hears hears) const {
        std::vector<Event> events;
        for (const Link* link = newest_.get(); link && std::ssize(events) < wanted;
             link = link->earlier.get()) {
            for (auto told = link->events.rbegin(); told != link->events.rend(); ++told) {
                if (std::ssize(events) < wanted && hears(told->audience)) events.push_back(told->event);
            }
        }
        std::ranges::reverse(events);
        return events;
    }

    std::shared_ptr<Link> newest_;
    std::array<int, most_seats + 1> counts_{};
};

}  // namespace inquest
