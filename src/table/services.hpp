#pragma once

#include "content/library_loader.hpp"
#include "core/refusal.hpp"
#include "store/cluster.hpp"
#include "store/store_writer.hpp"
#include "table/loop.hpp"

namespace inquest::table {

template <class T = void>
using Callback = std::function<void(Refusable<T>)>;

// Logs a fault of ours or of the machine, and gives the refusal that a player sees for it.
tl::unexpected<Refusal> report_fault(std::string_view cause);

// Turns an exception into a refusal, so that one table's fault stops no other.
template <class Task>
auto guarded(Task task) -> decltype(task()) {
    try {
        return task();
    } catch (const std::exception& fault) {
        return report_fault(fault.what());
    }
}

// What every room shares. Each function here does its work elsewhere, and calls back on the loop.
struct Services {
    // `data` is a folder or a PostgreSQL URL.
    Services(Games games, const std::string& data, const std::filesystem::path& content_folder);
    Services(const Services&) = delete;
    Services& operator=(const Services&) = delete;
    ~Services() { loop.dismiss_workers(); }

    template <class T>
    void compute(std::function<Refusable<T>()> task, Callback<T> done) {
        loop.work([this, task = std::move(task), done = std::move(done)]() mutable {
            deliver(guarded(task), std::move(done));
        });
    }

    template <class T>
    void read(std::function<Refusable<T>(store::Store&)> reader, Callback<T> done) {
        const auto answer = [this, once = std::make_shared<Callback<T>>(std::move(done))](Refusable<T> read) {
            deliver(std::move(read), std::exchange(*once, nullptr));
        };
        writer.read([reader = std::move(reader), answer](store::Store& store) { answer(reader(store)); },
                    [answer](const store::Failure& failure) { answer(report_fault(failure.cause)); });
    }

    void commit(store::Batch batch, store::StoreWriter::Committed done) {
        writer.commit(std::move(batch), [this, done = std::move(done)](const auto& failure) mutable {
            deliver(failure, std::move(done));
        });
    }

    Loop loop;
    content::LibraryLoader loader;
    store::StoreWriter writer;
    // On PostgreSQL, where there may be other nodes. Its news is handed to `on_news` on the loop.
    std::optional<store::Cluster> cluster;
    std::function<void(const store::RoomNews&)> on_news;

private:
    // The callback is moved, so that whatever it keeps alive is let go on the loop.
    template <class Value, class Done>
    void deliver(Value value, Done done) {
        loop.post([value = std::move(value), done = std::move(done)]() mutable { done(std::move(value)); });
    }
};

}  // namespace inquest::table
