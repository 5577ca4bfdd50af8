#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <thread>

#include "store/postgres.hpp"
#include "store/rows.hpp"

namespace inquest::store {

// Follows what other nodes do to the rooms that this one has open, and tells them who is connected here.
// A notification only hastens a look that it takes every two seconds anyway, so none has to arrive.
class Cluster {
public:
    // `tell` runs on the cluster's own thread.
    Cluster(const std::string& url, std::string node, std::function<void(std::vector<RoomNews>)> tell);
    ~Cluster();

    // Any thread may call this. With no devices the room is no longer followed.
    void set_presence(const std::string& room, std::set<std::string> devices);

private:
    using Presence = std::map<std::string, std::set<std::string>>;

    void run(const std::stop_token& stop);
    void take_turn(bool in_full);
    void check_in();
    void write_presence();
    void look_at(const std::set<std::string>& rooms);
    void leave();

    Postgres database_;
    std::string node_;
    std::function<void(std::vector<RoomNews>)> tell_;
    Presence here_;
    std::set<std::string> unwritten_;
    // An eventfd, which ends the thread's wait.
    int bell_;
    std::mutex mutex_;
    Presence changed_;
    std::jthread thread_;
};

}  // namespace inquest::store
