#pragma once

#include <chrono>

#include "core/describe.hpp"

namespace inquest::service {

BOOST_DEFINE_ENUM_CLASS(Limit, connections, requests, size, rooms, codes, audience, work, unsent, origin)

// Hears what a server counts in its metrics. This base ignores it all.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void count_rooms_in_memory(int /*change*/) {}
    virtual void count_refusal(Limit /*limit*/) {}
    virtual void time_move(std::chrono::steady_clock::duration /*taken*/) {}
};

}  // namespace inquest::service
