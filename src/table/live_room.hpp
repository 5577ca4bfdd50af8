#pragma once

#include <deque>
#include <map>
#include <set>

#include "table/metrics.hpp"
#include "table/saving.hpp"
#include "table/services.hpp"
#include "table/visitor.hpp"

namespace inquest::table {

// Someone connected to a room.
class Subscriber {
public:
    virtual ~Subscriber() = default;
    // Empty for a connection that only watches.
    virtual const Device& device() const = 0;
    virtual void show(const RoomState& state, const Online& online) = 0;
    virtual void dismiss(const Dismissed& why) = 0;
};

// A room in memory, which lasts while anyone is connected. It takes one job at a time: drafts it,
// commits the draft, and only then lets anyone see it. It lives on the loop.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
public:
    struct Job {
        std::function<Refusable<>(Draft&)> edit;
        Callback<std::optional<Json>> done;
        // A slow edit runs as an errand for whoever asked.
        VisitorPtr slow_for;
        // Finds what the request was answered, if it has counted already. It is asked only when the job is
        // refused or meets a conflict, as a repeat always does.
        std::function<std::optional<store::ReceiptRow>(store::Store&)> find_receipt;
        bool is_move = false;
    };

    // It is loaded before its first job.
    LiveRoom(Services& services, std::string code) : services_(services), code_(std::move(code)) {}

    void submit(Job job);
    void subscribe(const std::shared_ptr<Subscriber>& subscriber);
    void unsubscribe(const Subscriber& subscriber);

    void read_before_next_job() { stale_ = true; }
    void hear(const store::RoomNews& news);

    bool is_lost() const { return lost_.has_value(); }
    const std::string& code() const { return code_; }
    bool host_is_away() const;
    const Online& online() const { return online_; }
    std::size_t audience() const { return subscribers_.size(); }

private:
    bool is_behind() const;
    void reload();
    void replay_on_worker(Refusable<SavedRoom> saved);
    void stay_behind(const Refusal& cause);
    void resume(Refusable<RoomState> loaded);
    void next_job();
    void unless_counted(const std::function<void()>& otherwise);
    void draft_job();
    void commit(Refusable<Draft> draft);
    void finish(Refusable<std::optional<Json>> outcome);
    void publish();
    void report_presence();
    std::set<Device> devices_here() const;
    // Takes the devices on this node, and adds those on others.
    void count_heads(std::set<Device> online);

    void wake_bots();
    void wake_bots_after(std::chrono::milliseconds wait);
    void play_bot(Seat seat, std::chrono::milliseconds pause);

    Services& services_;
    std::string code_;
    RoomState state_;
    // Why the room could not be loaded.
    std::optional<Refusal> lost_;
    std::deque<Job> jobs_;
    bool busy_ = false;
    // The store may hold more than memory does, though no node has said so.
    bool stale_ = true;
    // The most changes that the room is known to have had on any node.
    std::int64_t changes_heard_of_ = 0;
    // Another node made the latest change, and plays the bots unless they are overdue.
    bool following_ = false;
    std::set<Device> elsewhere_;
    Online online_ = std::make_shared<std::set<Device>>();
    // How often the first job has been redone.
    int conflicts_ = 0;
    std::vector<std::weak_ptr<Subscriber>> subscribers_;
    std::optional<Loop::Clock::time_point> host_left_;
    // The table and prompt that each seat's bot is working on.
    std::map<Seat, std::pair<std::string, int>> thinking_;
    Counted counted_{metrics().rooms};
};

}  // namespace inquest::table
