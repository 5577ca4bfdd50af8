#include "service/clearing.hpp"

#include <spdlog/spdlog.h>
#include <ctime>

#include "room/documents.hpp"

namespace inquest::service {
namespace {

// It goes a page at a time, so that moves are committed in between.
struct Sweep {
    static constexpr int rooms_at_once = 50;
    using Page = std::vector<store::RoomRow>;

    RoomRegistry* registry;
    store::Idleness idle;
    std::function<void(int)> done;
    std::string after;
    int cleared = 0;

    void read_page() const {
        registry->context().read<Page>(
            [idle = idle, after = after](store::Store& store) {
                return store.idle_rooms(idle, after, rooms_at_once);
            },
            [sweep = *this](const Refusable<Page>& page) mutable {
                page && !page->empty() ? sweep.clear(*page) : sweep.done(sweep.cleared);
            });
    }

    void clear(const Page& page) {
        store::Batch batch;
        for (const store::RoomRow& row : page) {
            const auto room = room::read_room_document(row);
            if (room && room->campaigns.empty() && !registry->is_open(row.code))
                batch.emplace_back(store::ClearRoom{row.code, row.revision});
        }
        after = page.back().code;
        if (batch.empty()) return read_page();
        const int count = std::ssize(batch);
        registry->context().commit(std::move(batch), [sweep = *this, count](const auto& failure) mutable {
            sweep.cleared += failure ? 0 : count;
            sweep.read_page();
        });
    }
};

}  // namespace

void clear_idle_rooms(RoomRegistry& registry, const Clearing& rule, const std::function<void(int)>& done) {
    const std::int64_t since = std::time(nullptr) - std::chrono::seconds(rule.idle).count();
    Sweep{&registry, {since, rule.even_if_played}, done}.read_page();
}

void keep_clearing(RoomRegistry& registry, const Clearing& rule) {
    registry.context().executor.post_at(
        registry.context().executor.now() + std::chrono::hours(1), [&registry, rule] {
            clear_idle_rooms(registry, rule, [&registry, rule](int cleared) {
                if (cleared > 0)
                    spdlog::info("Cleared {} rooms that were idle for {} days.", cleared, rule.idle.count());
                keep_clearing(registry, rule);
            });
        });
}

}  // namespace inquest::service
