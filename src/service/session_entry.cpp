// How a connection gets into a room.

#include "room/changes.hpp"
#include "service/session.hpp"

namespace inquest::service {
namespace {

using namespace std::chrono_literals;

// Past the first only members may enter, so that onlookers cannot crowd them out.
constexpr std::size_t most_onlookers = 100;
constexpr std::size_t most_connections = 200;
constexpr auto pause_before_turning_away = 1s;

}  // namespace

struct Session::Entry {
    std::string id;
    std::string code;
    Quota::Attempt attempt;
    std::shared_ptr<LiveRoom> room;
    Executor::Clock::time_point asked;
    bool is_member = false;
};

void Session::enter(const std::string& id, const room::Enter& enter) {
    if (room_) return reply(id, refuse("This connection is already in a room."));
    const auto device = enter.key ? room::device_of(*enter.key) : room::Device{};
    if (!device) return reply(id, refusal_of(device));
    key_ = enter.key.value_or("");
    device_ = *device;
    held_.emplace();
    const std::string code = room::tidy_code(enter.room);
    const auto now = registry_.context().executor.now();
    const auto entry =
        std::make_shared<Entry>(Entry{id, code, quota_->try_code(code, now), registry_.room(code), now});
    // A job that changes nothing, so that nothing is shown until the room is up to date.
    const auto look = [entry, device = device_](room::Draft& draft) -> Refusable<> {
        entry->is_member = draft.state.room->has_member_on(device);
        return {};
    };
    entry->room->submit({look, [self = shared_from_this(), entry](const Outcome& outcome) {
                             self->arrive(*entry, outcome);
                         }});
}

void Session::arrive(const Entry& entry, const Outcome& outcome) {
    using enum Quota::Verdict;
    const auto verdict = outcome ? right : entry.room->is_lost() ? wrong : unknown;
    // A member knows the code already. To anyone else a right code must look like a wrong one.
    if (entry.attempt == Quota::Attempt::throttled && !entry.is_member && verdict != unknown) {
        return turn_away(
            entry, Limit::codes,
            "Too many wrong room codes have come from your address. Wait half a minute, and try again.");
    }
    quota_->settle_code(entry.code, entry.attempt, verdict);
    if (peer_.expired()) return;
    if (verdict == wrong) return dismiss({outcome.error().reason, room::Dismissal::unavailable});
    // The database is out of reach. With no dismissal, the browser tries again.
    if (verdict == unknown) {
        reply(entry.id, outcome);
        return std::exchange(peer_, {}).lock()->close();
    }
    if (entry.room->audience() >= (entry.is_member ? most_connections : most_onlookers))
        return turn_away(entry, Limit::audience, "Too many devices are connected to this room.");
    room_ = entry.room;
    room_->subscribe(shared_from_this());
    reply(entry.id, outcome);
    const auto held = std::exchange(held_, std::nullopt);
    for (const std::string& message : *held) take(message);
}

// The pause hides how long the room took to load, or to be found missing.
void Session::turn_away(const Entry& entry, Limit limit, const char* reason) {
    registry_.context().observer.count_refusal(limit);
    registry_.context().executor.post_at(
        entry.asked + pause_before_turning_away,
        [self = shared_from_this(), reason] { self->dismiss({reason, room::Dismissal::busy}); });
}

}  // namespace inquest::service
