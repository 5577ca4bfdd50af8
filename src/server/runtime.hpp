#pragma once

#include "server/event_loop.hpp"
#include "service/context.hpp"
#include "store/cluster.hpp"
#include "store/store_writer.hpp"

namespace inquest::server {

// A data folder or a PostgreSQL database, behind a thread of its own.
class ThreadedStorage final : public service::Storage {
public:
    ThreadedStorage(std::string place, EventLoop& loop);

    void commit(store::Batch batch, Committed done) override {
        writer_.commit(std::move(batch), std::move(done));
    }
    void read(std::function<void(store::Store&)> reader,
              std::function<void(const store::Failure&)> failed) override {
        writer_.read(std::move(reader), std::move(failed));
    }
    std::unique_ptr<store::Database> connect() override;

    bool is_shared() const override { return cluster_.has_value(); }
    void set_presence(const std::string& room, const std::set<std::string>& devices) override {
        cluster_->set_presence(room, devices);
    }

private:
    std::string place_;
    store::StoreWriter writer_;
    std::optional<store::Cluster> cluster_;
};

// What a server hands the service. It throws DatabaseError if the data cannot be used.
struct Runtime {
    Runtime(Games games, const std::string& data, const std::filesystem::path& content_folder);
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;
    ~Runtime() { loop.dismiss_workers(); }

    EventLoop loop;
    content::LibraryLoader loader;
    // Before the storage, whose last commits still call back through it.
    service::Context context;
    ThreadedStorage storage;
};

}  // namespace inquest::server
