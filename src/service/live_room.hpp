#pragma once

#include <deque>
#include <set>

#include "service/bot_turns.hpp"
#include "service/loading.hpp"

namespace inquest::service {

// Someone connected to a room.
class Subscriber {
public:
    virtual ~Subscriber() = default;
    // Empty for a connection that only watches.
    virtual const room::Device& device() const = 0;
    virtual void show(const room::RoomState& state, const room::Online& online) = 0;
    virtual void dismiss(const room::Dismissed& why) = 0;
};

// A room in memory, which lasts while anyone is connected. It takes one job at a time: drafts it,
// commits the draft, and only then lets anyone see it. It lives on the loop.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
public:
    struct Job {
        std::function<Refusable<>(room::Draft&)> edit;
        Callback<std::optional<Json>> done;
        // A slow edit runs on a worker, within the quota of whoever asked.
        QuotaPtr slow_for;
        // Finds what the request was answered, if it has counted already. It is asked only when the job is
        // refused or meets a conflict, as a repeat always does.
        std::function<std::optional<store::ReceiptRow>(store::Store&)> find_receipt;
        bool is_move = false;
    };

    // It is loaded before its first job.
    LiveRoom(Context& context, std::string code);
    LiveRoom(const LiveRoom&) = delete;
    LiveRoom& operator=(const LiveRoom&) = delete;
    ~LiveRoom();

    void submit(Job job);
    void subscribe(const std::shared_ptr<Subscriber>& subscriber);
    void unsubscribe(const Subscriber& subscriber);

    void read_before_next_job() { stale_ = true; }
    void hear(const store::RoomNews& news);

    bool is_lost() const { return lost_.has_value(); }
    const std::string& code() const { return code_; }
    const room::RoomState& state() const { return state_; }
    bool host_is_away() const;
    const room::Online& online() const { return online_; }
    std::size_t audience() const { return subscribers_.size(); }

private:
    bool is_behind() const;
    void reload();
    void replay_on_worker(Refusable<SavedRoom> saved);
    void stay_behind(const Refusal& cause);
    void resume(Refusable<room::RoomState> loaded);
    void next_job();
    void unless_counted(const std::function<void()>& otherwise);
    void draft_job();
    void commit(Refusable<room::Draft> draft);
    void finish(Refusable<std::optional<Json>> outcome);
    void publish();
    void report_presence();
    std::set<room::Device> devices_here() const;
    // Takes the devices on this node, and adds those on others.
    void set_online(std::set<room::Device> online);

    Context& context_;
    // A room may outlive its context while a server stops.
    Observer& observer_;
    std::string code_;
    room::RoomState state_;
    // Why the room could not be loaded.
    std::optional<Refusal> lost_;
    std::deque<Job> jobs_;
    bool busy_ = false;
    // The store may hold more than memory does, though no node has said so.
    bool stale_ = true;
    // The most changes that the room is known to have had on any node.
    std::int64_t changes_heard_of_ = 0;
    std::set<room::Device> elsewhere_;
    room::Online online_ = std::make_shared<std::set<room::Device>>();
    // How often the first job has been redone.
    int conflicts_ = 0;
    std::vector<std::weak_ptr<Subscriber>> subscribers_;
    std::optional<Executor::Clock::time_point> host_left_;
    BotTurns bots_{context_, *this};
};

}  // namespace inquest::service
