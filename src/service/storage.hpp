#pragma once

#include <functional>

#include "store/store.hpp"

namespace inquest::service {

// The service's database. Callbacks may run on any thread, and must not throw.
class Storage {
public:
    using Committed = std::function<void(const std::optional<store::Failure>&)>;

    virtual ~Storage() = default;

    virtual void commit(store::Batch batch, Committed done) = 0;
    // Runs after every commit that was asked for before it. If the reader throws, `failed` is called.
    virtual void read(std::function<void(store::Store&)> reader,
                      std::function<void(const store::Failure&)> failed) = 0;
    // A connection for a long read on a worker, which no commit has to wait for.
    virtual std::unique_ptr<store::Database> connect() = 0;

    // Whether other nodes write to it too. They are told who is connected here, and `on_news` hears on the
    // loop what they do.
    virtual bool is_shared() const { return false; }
    virtual void set_presence(const std::string& /*room*/, const std::set<std::string>& /*devices*/) {}
    std::function<void(const store::RoomNews&)> on_news;
};

}  // namespace inquest::service
