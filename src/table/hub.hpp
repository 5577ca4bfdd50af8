#pragma once

#include <unordered_map>

#include "table/live_room.hpp"
#include "table/requests.hpp"

namespace inquest::table {

// Finds rooms by their codes, and founds new ones. It lives on the loop.
class Hub {
public:
    static constexpr int usual_most_rooms = 100'000;

    // No room is founded while `most_rooms` are stored.
    explicit Hub(Services& services, int most_rooms = usual_most_rooms);

    Services& services() { return services_; }

    // A room that does not exist dismisses whoever watches it.
    std::shared_ptr<LiveRoom> room(const std::string& code);
    bool is_open(const std::string& code) const { return open_room(code) != nullptr; }

    // Calls back with the new room's code.
    void found(const NewRoom& order, const VisitorPtr& visitor, const Callback<std::string>& done);

private:
    std::shared_ptr<LiveRoom> open_room(const std::string& code) const;
    void found_if_space(const NewRoom& order, const VisitorPtr& visitor, const Callback<std::string>& done);
    void try_codes(const NewRoom& order, const VisitorPtr& visitor, const Callback<std::string>& done,
                   int tries);

    Services& services_;
    std::unordered_map<std::string, std::weak_ptr<LiveRoom>> rooms_;
    std::size_t sweep_at_ = 64;
    int most_rooms_;
    // As last counted, with those that this node has founded since.
    std::int64_t stored_rooms_ = 0;
    Loop::Clock::time_point recount_at_;
};

}  // namespace inquest::table
