#include "table/hub.hpp"

#include "table/edits.hpp"
#include "table/run_errand.hpp"

namespace inquest::table {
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

Hub::Hub(Services& services, int most_rooms) : services_(services), most_rooms_(most_rooms) {
    services_.on_news = [this](const store::RoomNews& news) {
        if (const auto room = open_room(news.room)) room->hear(news);
    };
}

std::shared_ptr<LiveRoom> Hub::open_room(const std::string& code) const {
    const auto found = rooms_.find(code);
    return found != rooms_.end() ? found->second.lock() : nullptr;
}

std::shared_ptr<LiveRoom> Hub::room(const std::string& code) {
    if (rooms_.size() >= sweep_at_) {
        std::erase_if(rooms_, [](const auto& entry) { return entry.second.expired(); });
        sweep_at_ = 2 * rooms_.size() + 64;
    }
    std::shared_ptr<LiveRoom> room = open_room(code);
    if (!room || room->is_lost()) rooms_[code] = room = std::make_shared<LiveRoom>(services_, code);
    // The newcomer may have seen more on another node than this one has heard of.
    if (services_.cluster) room->read_before_next_job();
    return room;
}

void Hub::found(const NewRoom& order, const VisitorPtr& visitor, const Callback<std::string>& done) {
    // Counting takes longer the more rooms there are, so one count serves for a while.
    constexpr std::chrono::seconds between_counts(10);
    if (Loop::Clock::now() < recount_at_) return found_if_space(order, visitor, done);
    services_.read<std::int64_t>(&store::Store::count_rooms, [=, this](const Refusable<std::int64_t>& count) {
        if (!count) return done(refusal_of(count));
        stored_rooms_ = *count;
        recount_at_ = Loop::Clock::now() + between_counts;
        found_if_space(order, visitor, done);
    });
}

void Hub::found_if_space(const NewRoom& order, const VisitorPtr& visitor, const Callback<std::string>& done) {
    constexpr int most_tries = 8;
    if (stored_rooms_ < most_rooms_) return try_codes(order, visitor, done, most_tries);
    metrics().count_refusal(Limit::rooms);
    done(refuse_for_now(
        "This server holds as many rooms as its host allows. Play in a room that you have already."));
}

void Hub::try_codes(const NewRoom& order, const VisitorPtr& visitor, const Callback<std::string>& done,
                    int tries) {
    const std::string code = new_code();
    const auto committed = [=, this](const std::optional<store::Failure>& failure) {
        if (!failure) {
            ++stored_rooms_;
            return done(code);
        }
        if (failure->conflict && tries > 1) return try_codes(order, visitor, done, tries - 1);
        done(report_fault(failure->cause));
    };
    run_errand<Draft>(
        services_.loop, visitor, [=, this] { return found_room(order, code, services_.loader); },
        [=, this](Refusable<Draft> draft) {
            if (!draft) return done(refusal_of(draft));
            services_.commit(std::move(draft->writes), committed);
        });
}

}  // namespace inquest::table
