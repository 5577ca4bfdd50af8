#include "table/clearing.hpp"

#include <spdlog/spdlog.h>
#include <ctime>

#include "table/saving.hpp"

namespace inquest::table {
namespace {

// It goes a page at a time, so that moves are committed in between.
struct Sweep {
    static constexpr int rooms_at_once = 50;
    using Page = std::vector<store::RoomRow>;

    Hub* hub;
    std::int64_t since;
    std::function<void(int)> done;
    std::string after;
    int cleared = 0;

    void read_page() const {
        hub->services().read<Page>(
            [since = since, after = after](store::Store& store) {
                return store.idle_rooms(since, after, rooms_at_once);
            },
            [sweep = *this](const Refusable<Page>& page) mutable {
                page && !page->empty() ? sweep.clear(*page) : sweep.done(sweep.cleared);
            });
    }

    void clear(const Page& page) {
        store::Batch batch;
        for (const store::RoomRow& row : page) {
            const auto room = read_room_document(row);
            if (room && room->campaigns.empty() && !hub->is_open(row.code))
                batch.emplace_back(store::ClearRoom{row.code, row.revision});
        }
        after = page.back().code;
        if (batch.empty()) return read_page();
        const int count = std::ssize(batch);
        hub->services().commit(std::move(batch), [sweep = *this, count](const auto& failure) mutable {
            sweep.cleared += failure ? 0 : count;
            sweep.read_page();
        });
    }
};

}  // namespace

void clear_idle_rooms(Hub& hub, std::chrono::seconds idle, const std::function<void(int)>& done) {
    Sweep{&hub, std::time(nullptr) - idle.count(), done}.read_page();
}

void keep_clearing(Hub& hub, std::chrono::days idle) {
    hub.services().loop.post_at(Loop::Clock::now() + std::chrono::hours(1), [&hub, idle] {
        clear_idle_rooms(hub, idle, [&hub, idle](int cleared) {
            if (cleared > 0)
                spdlog::info("Cleared {} rooms that were idle for {} days.", cleared, idle.count());
            keep_clearing(hub, idle);
        });
    });
}

}  // namespace inquest::table
