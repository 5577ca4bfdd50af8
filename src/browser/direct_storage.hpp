#pragma once

#include "service/storage.hpp"

namespace inquest::browser {

// A database that is read and written at once, on the caller's thread.
class DirectStorage final : public service::Storage {
public:
    explicit DirectStorage(std::string place) : place_(std::move(place)), store_(place_) {}

    void commit(store::Batch batch, Committed done) override { done(store_.commit({&batch, 1}).front()); }

    void read(std::function<void(store::Store&)> reader,
              std::function<void(const store::Failure&)> failed) override {
        try {
            reader(store_);
        } catch (const std::exception& error) {
            failed({.cause = error.what()});
        }
    }

    std::unique_ptr<store::Database> connect() override { return store::open_database(place_); }

private:
    std::string place_;
    store::Store store_;
};

}  // namespace inquest::browser
