#pragma once

#include <unordered_map>

#include "room/requests.hpp"
#include "service/live_room.hpp"

namespace inquest::service {

// Finds rooms by their codes, and creates new ones. It lives on the loop.
class RoomRegistry {
public:
    static constexpr int usual_most_rooms = 100'000;

    // No room is created while `most_rooms` are stored.
    explicit RoomRegistry(Context& context, int most_rooms = usual_most_rooms);

    Context& context() { return context_; }

    // A room that does not exist dismisses whoever watches it.
    std::shared_ptr<LiveRoom> room(const std::string& code);
    bool is_open(const std::string& code) const { return open_room(code) != nullptr; }

    // It runs on a worker, and again if its code turns out to be taken.
    using RoomMaker = std::function<Refusable<room::Draft>(const std::string& code)>;

    // These call back with the new room's code.
    void create_room(const room::NewRoom& order, const QuotaPtr& quota, const Callback<std::string>& done);
    void create_room_with(const RoomMaker& make, const QuotaPtr& quota, const Callback<std::string>& done);

private:
    std::shared_ptr<LiveRoom> open_room(const std::string& code) const;
    void create_if_space(const RoomMaker& make, const QuotaPtr& quota, const Callback<std::string>& done);
    void try_codes(const RoomMaker& make, const QuotaPtr& quota, const Callback<std::string>& done,
                   int tries);

    Context& context_;
    std::unordered_map<std::string, std::weak_ptr<LiveRoom>> rooms_;
    std::size_t sweep_at_ = 64;
    int most_rooms_;
    // As last counted, with those that this node has created since.
    std::int64_t stored_rooms_ = 0;
    Executor::Clock::time_point recount_at_;
};

}  // namespace inquest::service
