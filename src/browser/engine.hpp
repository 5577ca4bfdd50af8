#pragma once

#include "browser/direct_storage.hpp"
#include "browser/loop.hpp"
#include "service/api/api.hpp"
#include "service/session.hpp"
#include "store/write_tracker.hpp"

namespace inquest::browser {

// Something for the worker to pass on. web/src/transport/engine.ts lists the same kinds.
struct Output {
    enum class Kind { block, json, file, message, closed };

    Kind kind = Kind::block;
    // The number of a block of the database, of a request or of a channel.
    int id = 0;
    int status = 0;
    std::string bytes;
};

// The whole service for one device, with no socket and no thread. Its database is a file in memory, so the
// worker must store the blocks that a run gives before it passes on anything else from that run.
class Engine {
public:
    Engine(content::Library bundled, const std::filesystem::path& data);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    // With a body it is a POST, and without one a GET.
    void request(int id, std::string path, std::optional<std::string> body);

    // A channel opens with its first message.
    void receive(int channel, std::string_view message);
    void close(int channel);

    // It stops at the first thing to show, so that a move never waits for a bot's thinking.
    std::vector<Output> run();
    std::optional<std::chrono::milliseconds> idle_time() const { return loop_.idle_time(); }

private:
    class Channel;

    std::filesystem::path file_;
    std::vector<Output> outputs_;
    Loop loop_;
    store::WriteTracker tracker_;
    DirectStorage storage_;
    share::ImportStore imports_;
    content::LibraryLoader loader_;
    service::Observer observer_;
    service::Context context_{loop_, storage_, loader_, observer_};
    service::RoomRegistry registry_{context_};
    service::Api api_{registry_, imports_};
    service::QuotaPtr quota_ = std::make_shared<service::Quota>();
    std::map<int, std::shared_ptr<Channel>> channels_;
};

}  // namespace inquest::browser
