#include "store/cluster.hpp"

#include <fmt/ranges.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>
#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "store/other_nodes.hpp"

namespace inquest::store {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto heartbeat = 2s;
// A node that has missed this much is taken for dead, and its players for away.
constexpr std::int64_t silent_seconds = 10;

}  // namespace

Cluster::Cluster(const std::string& url, std::string node, std::function<void(std::vector<RoomNews>)> tell)
    : database_(url, "LISTEN inquest; SET synchronous_commit = off;"),
      node_(std::move(node)),
      tell_(std::move(tell)),
      bell_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

Cluster::~Cluster() {
    thread_.request_stop();
    eventfd_write(bell_, 1);
    thread_.join();
    close(bell_);
}

void Cluster::set_presence(const std::string& room, std::set<std::string> devices) {
    const std::lock_guard lock(mutex_);
    changed_[room] = std::move(devices);
    eventfd_write(bell_, 1);
}

void Cluster::run(const std::stop_token& stop) {
    for (Clock::time_point due;;) {
        const bool stopping = stop.stop_requested();
        const bool in_full = Clock::now() >= due;
        if (in_full) due = Clock::now() + heartbeat;
        try {
            stopping ? leave() : take_turn(in_full);
        } catch (const DatabaseError&) {
            // The writer reports an outage. Whatever it made this node miss is caught up with afterwards.
            for (const auto& [room, devices] : here_) unwritten_.insert(room);
            due = Clock::now() + 250ms;
        }
        if (stopping) return;
        std::array waits{pollfd{bell_, POLLIN}, pollfd{database_.socket(), POLLIN}};
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(due - Clock::now());
        poll(waits.data(), waits.size(), static_cast<int>(std::max(left, 0ms).count()));
        eventfd_t rung = 0;
        eventfd_read(bell_, &rung);
    }
}

void Cluster::take_turn(bool in_full) {
    std::unique_lock lock(mutex_);
    Presence changed = std::exchange(changed_, {});
    lock.unlock();
    for (auto& [room, devices] : changed) {
        unwritten_.insert(room);
        here_[room] = std::move(devices);
    }
    if (in_full) check_in();
    std::set<std::string> rooms = unwritten_;
    write_presence();
    if (in_full) {
        for (const auto& [room, devices] : here_) rooms.insert(room);
    }
    for (const std::string& payload : database_.notifications()) {
        if (payload.starts_with(node_)) continue;
        for (const std::string& room : words_of(payload)) {
            if (here_.contains(room)) rooms.insert(room);
        }
    }
    if (rooms.empty()) return;
    look_at(rooms);
    // Notifications may have come with that answer, leaving nothing on the socket to wait for.
    eventfd_write(bell_, 1);
}

void Cluster::check_in() {
    database_.run("UPDATE nodes SET seen_at = extract(epoch FROM now()) WHERE id = ?1", {node_});
    if (database_.rows_changed() == 0) {
        database_.run("INSERT INTO nodes VALUES (?1, extract(epoch FROM now()))", {node_});
        for (const auto& [room, devices] : here_) unwritten_.insert(room);
    }
    database_.run(
        "WITH dead AS (DELETE FROM nodes WHERE seen_at < extract(epoch FROM now()) - ?1 RETURNING id) "
        "DELETE FROM presence WHERE node IN (SELECT id FROM dead)",
        {silent_seconds});
}

void Cluster::write_presence() {
    if (unwritten_.empty()) return;
    Transaction transaction(database_, database_.dialect().begin_writing);
    for (const std::string& room : unwritten_) {
        database_.run("DELETE FROM presence WHERE room = ?1 AND node = ?2", {room, node_});
        if (here_[room].empty()) continue;
        database_.run("INSERT INTO presence VALUES (?1, ?2, ?3)",
                      {room, node_, fmt::to_string(fmt::join(here_[room], " "))});
    }
    announce(database_, node_, std::vector(unwritten_.begin(), unwritten_.end()));
    transaction.commit();
    for (const std::string& room : std::exchange(unwritten_, {})) {
        if (here_[room].empty()) here_.erase(room);
    }
}

void Cluster::look_at(const std::set<std::string>& rooms) {
    std::vector<RoomNews> news;
    for (const auto& row :
         database_.run("SELECT code, coalesce((SELECT changes FROM heads WHERE room = code), 0), "
                       "(SELECT string_agg(devices, ' ') FROM presence WHERE room = code AND node <> ?2) "
                       "FROM unnest(string_to_array(?1, ' ')) AS code",
                       {fmt::to_string(fmt::join(rooms, " ")), node_})) {
        const std::vector<std::string> devices = words_of(row[2]);
        news.push_back({row[0], std::stoll(row[1]), {devices.begin(), devices.end()}});
    }
    tell_(std::move(news));
}

void Cluster::leave() {
    database_.run("DELETE FROM presence WHERE node = ?1", {node_});
    database_.run("DELETE FROM nodes WHERE id = ?1", {node_});
}

}  // namespace inquest::store
