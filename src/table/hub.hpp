#pragma once

#include <unordered_map>

#include "table/live_room.hpp"
#include "table/requests.hpp"

namespace inquest::table {

// Finds rooms by their codes, and founds new ones. It lives on the loop.
class Hub {
public:
    explicit Hub(Services& services);

    Services& services() { return services_; }

    // A room that does not exist dismisses whoever watches it.
    std::shared_ptr<LiveRoom> room(const std::string& code);
    bool is_open(const std::string& code) const { return open_room(code) != nullptr; }

    // Calls back with the new room's code.
    void found(const NewRoom& order, const VisitorPtr& visitor, const Callback<std::string>& done,
               int tries = 8);

private:
    std::shared_ptr<LiveRoom> open_room(const std::string& code) const;

    Services& services_;
    std::unordered_map<std::string, std::weak_ptr<LiveRoom>> rooms_;
    std::size_t sweep_at_ = 64;
};

}  // namespace inquest::table
