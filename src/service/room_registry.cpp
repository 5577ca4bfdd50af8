#include "service/room_registry.hpp"

#include "room/changes.hpp"

namespace inquest::service {
namespace {

// With no vowels, a code spells no word and has no I or O to mistake for a digit.
std::string new_code() {
    constexpr std::string_view letters = "BCDFGHJKLMNPQRSTVWXZ";
    constexpr int length = 5;
    Rng rng(Seed::from_system());
    std::string code;
    while (code.size() < length) code += rng.pick(letters);
    return code;
}

}  // namespace

RoomRegistry::RoomRegistry(Context& context, int most_rooms) : context_(context), most_rooms_(most_rooms) {
    context_.storage.on_news = [this](const store::RoomNews& news) {
        if (const auto room = open_room(news.room)) room->hear(news);
    };
}

std::shared_ptr<LiveRoom> RoomRegistry::open_room(const std::string& code) const {
    const auto found = rooms_.find(code);
    return found != rooms_.end() ? found->second.lock() : nullptr;
}

std::shared_ptr<LiveRoom> RoomRegistry::room(const std::string& code) {
    if (rooms_.size() >= sweep_at_) {
        std::erase_if(rooms_, [](const auto& entry) { return entry.second.expired(); });
        sweep_at_ = 2 * rooms_.size() + 64;
    }
    std::shared_ptr<LiveRoom> room = open_room(code);
    if (!room || room->is_lost()) rooms_[code] = room = std::make_shared<LiveRoom>(context_, code);
    // The newcomer may have seen more on another node than this one has heard of.
    if (context_.storage.is_shared()) room->read_before_next_job();
    return room;
}

void RoomRegistry::create_room(const room::NewRoom& order, const QuotaPtr& quota,
                               const Callback<std::string>& done) {
    create_room_with(
        [=, this](const std::string& code) { return room::create_room(order, code, context_.content()); },
        quota, done);
}

void RoomRegistry::create_room_with(const RoomMaker& make, const QuotaPtr& quota,
                                    const Callback<std::string>& done) {
    // Counting takes longer the more rooms there are, so one count serves for a while.
    constexpr std::chrono::seconds between_counts(10);
    if (context_.executor.now() < recount_at_) return create_if_space(make, quota, done);
    context_.read<std::int64_t>(&store::Store::count_rooms, [=, this](const Refusable<std::int64_t>& count) {
        if (!count) return done(refusal_of(count));
        stored_rooms_ = *count;
        recount_at_ = context_.executor.now() + between_counts;
        create_if_space(make, quota, done);
    });
}

void RoomRegistry::create_if_space(const RoomMaker& make, const QuotaPtr& quota,
                                   const Callback<std::string>& done) {
    constexpr int most_tries = 8;
    if (stored_rooms_ < most_rooms_) return try_codes(make, quota, done, most_tries);
    context_.observer.count_refusal(Limit::rooms);
    done(refuse_for_now(
        "This server holds as many rooms as its host allows. Play in a room that you have already."));
}

void RoomRegistry::try_codes(const RoomMaker& make, const QuotaPtr& quota, const Callback<std::string>& done,
                             int tries) {
    const std::string code = new_code();
    const auto committed = [=, this](const std::optional<store::Failure>& failure) {
        if (!failure) {
            ++stored_rooms_;
            return done(code);
        }
        if (failure->conflict && tries > 1) return try_codes(make, quota, done, tries - 1);
        done(report_fault(failure->cause));
    };
    context_.compute_for<room::Draft>(
        quota, [=] { return make(code); },
        [=, this](Refusable<room::Draft> draft) {
            if (!draft) return done(refusal_of(draft));
            context_.commit(std::move(draft->writes), committed);
        });
}

}  // namespace inquest::service
