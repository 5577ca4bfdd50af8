#include "table/live_room.hpp"

#include <algorithm>

#include "core/variant.hpp"
#include "table/edits.hpp"
#include "table/run_errand.hpp"
#include "table/seating.hpp"

namespace inquest::table {
namespace {

using namespace std::chrono_literals;

constexpr auto host_patience = 1min;
constexpr auto pause_after_fault = 5s;
constexpr auto bot_overdue = 4s;
constexpr int most_conflicts = 20;

std::chrono::milliseconds pause_at(Pace pace) {
    if (pace == Pace::relaxed) return 1300ms;
    return pace == Pace::brisk ? 550ms : 60ms;
}

Refusable<Draft> draft_with(const std::function<Refusable<>(Draft&)>& edit, RoomState state) {
    Draft draft{std::move(state)};
    if (auto edited = guarded([&] { return edit(draft); }); !edited) return refusal_of(edited);
    return draft;
}

// Bots must not use up a story while nobody is playing it, however long that lasts.
bool waits_for_people(const Room& room, Games games) {
    return std::ranges::all_of(room.chairs, &Chair::by_bot) &&
           (room.campaign_in_play() != nullptr || is_for_people_alone(**find_game(games, room.game)));
}

void advance_head(Draft& draft) {
    const auto is_play = [](const store::Write& write) {
        return is<store::StepRow>(write) || is<store::ScoreRow>(write);
    };
    store::Head& head = draft.state.head;
    ++head.changes;
    if (!std::ranges::all_of(draft.writes, is_play)) head.last_edit = head.changes;
    draft.writes.insert(draft.writes.begin(), head);
}

}  // namespace

bool LiveRoom::is_behind() const { return changes_heard_of_ > state_.head.changes; }

void LiveRoom::reload() {
    // A room that is missing or damaged is still an answer. A database out of reach gives none.
    struct Answer {
        Refusable<SavedRoom> room;
        std::optional<std::set<Device>> elsewhere;
    };
    // A newcomer may ask to join before any news has said whether a member is there.
    const bool with_presence = stale_ && services_.cluster;
    busy_ = true;
    stale_ = false;
    changes_heard_of_ = 0;
    services_.read<Answer>(
        [code = code_, known = state_, with_presence](store::Store& store) {
            Answer answer{read_room(store, code, known)};
            if (with_presence) answer.elsewhere = store.devices_elsewhere(code);
            return answer;
        },
        [self = shared_from_this()](Refusable<Answer> answer) {
            if (!answer) return self->stay_behind(answer.error());
            if (answer->elsewhere) {
                self->elsewhere_ = *std::move(answer->elsewhere);
                self->count_heads(self->devices_here());
            }
            self->replay_on_worker(std::move(answer->room));
        });
}

void LiveRoom::replay_on_worker(Refusable<SavedRoom> saved) {
    services_.compute<RoomState>(
        [saved = std::move(saved), games = services_.loader.games()] {
            return saved.map([&](const SavedRoom& room) { return replay(room, games); });
        },
        [self = shared_from_this()](Refusable<RoomState> loaded) { self->resume(std::move(loaded)); });
}

// What is in memory stands, and the next job tries again.
void LiveRoom::stay_behind(const Refusal& cause) {
    read_before_next_job();
    busy_ = false;
    if (!jobs_.empty()) finish(tl::unexpected(cause));
}

void LiveRoom::resume(Refusable<RoomState> loaded) {
    if (loaded) {
        const bool changed_elsewhere = state_.room && loaded->head.changes != state_.head.changes;
        state_ = *std::move(loaded);
        following_ = following_ || changed_elsewhere;
        if (changed_elsewhere) wake_bots_after(bot_overdue);
    } else {
        lost_ = loaded.error();
    }
    busy_ = false;
    publish();
    next_job();
}

void LiveRoom::hear(const store::RoomNews& news) {
    changes_heard_of_ = std::max(changes_heard_of_, news.changes);
    if (std::exchange(elsewhere_, news.devices) != elsewhere_) {
        count_heads(devices_here());
        publish();
    }
    next_job();
}

void LiveRoom::submit(Job job) {
    jobs_.push_back(std::move(job));
    next_job();
}

void LiveRoom::next_job() {
    if (busy_) return;
    if (!lost_ && (stale_ || is_behind())) return reload();
    if (jobs_.empty()) return;
    busy_ = true;
    if (lost_) return finish(tl::unexpected(*lost_));
    conflicts_ > 0 ? unless_counted([this] { draft_job(); }) : draft_job();
}

void LiveRoom::unless_counted(const std::function<void()>& otherwise) {
    using Receipt = std::optional<store::ReceiptRow>;
    if (!jobs_.front().find_receipt) return otherwise();
    services_.read<Receipt>(jobs_.front().find_receipt,
                            [self = shared_from_this(), otherwise](const Refusable<Receipt>& found) {
                                if (!found) return self->finish(refusal_of(found));
                                if (!*found) return otherwise();
                                const std::string& reply = (*found)->reply;
                                self->finish(reply.empty() ? std::nullopt : std::optional(Json{reply}));
                            });
}

void LiveRoom::draft_job() {
    const Job& job = jobs_.front();
    // In a story game a move may ask for a hint, or carry a vote for one, and a hint takes a search.
    const auto game =
        job.is_move ? find_game(services_.loader.games(), state_.room->game).value_or(nullptr) : nullptr;
    const bool may_search = game != nullptr && is_for_people_alone(*game);
    if (!job.slow_for && !may_search) return commit(draft_with(job.edit, state_));
    const auto draft = [edit = job.edit, state = state_] { return draft_with(edit, state); };
    const auto drafted = [self = shared_from_this()](Refusable<Draft> made) {
        self->commit(std::move(made));
    };
    job.slow_for ? run_errand<Draft>(services_.loop, job.slow_for, draft, drafted)
                 : services_.compute<Draft>(draft, drafted);
}

void LiveRoom::commit(Refusable<Draft> draft) {
    // A request may be refused only because this node is behind, so it gets a second hearing.
    if (!draft && services_.cluster && conflicts_++ == 0) return reload();
    if (!draft && conflicts_ > 0) return finish(refusal_of(draft));
    if (!draft) return unless_counted([this, refusal = refusal_of(draft)] { finish(refusal); });
    if (draft->writes.empty()) return finish(draft->reply);
    if (services_.cluster) advance_head(*draft);
    store::Batch writes = std::move(draft->writes);
    services_.commit(std::move(writes),
                     [self = shared_from_this(), draft = *std::move(draft)](const auto& failure) mutable {
                         // Memory is only a cache: after a conflict, read the room again and redo the job.
                         if (failure && failure->conflict && ++self->conflicts_ <= most_conflicts)
                             return self->reload();
                         // If the connection was lost, the commit may have gone through after all.
                         if (failure) self->stale_ = self->stale_ || self->services_.cluster;
                         if (failure) return self->finish(report_fault(failure->cause));
                         self->following_ = false;
                         self->state_ = std::move(draft.state);
                         self->publish();
                         self->finish(std::move(draft.reply));
                     });
}

void LiveRoom::finish(Refusable<std::optional<Json>> outcome) {
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    conflicts_ = 0;
    busy_ = false;
    job.done(std::move(outcome));
    if (!jobs_.empty() || is_behind()) services_.loop.post([self = shared_from_this()] { self->next_job(); });
}

void LiveRoom::subscribe(const std::shared_ptr<Subscriber>& subscriber) {
    subscribers_.push_back(subscriber);
    report_presence();
    publish();
}

void LiveRoom::unsubscribe(const Subscriber& subscriber) {
    std::erase_if(subscribers_,
                  [&](const auto& each) { return each.expired() || each.lock().get() == &subscriber; });
    report_presence();
    publish();
}

void LiveRoom::report_presence() {
    std::set<Device> here = devices_here();
    if (services_.cluster && state_.room) services_.cluster->set_presence(code_, here);
    count_heads(std::move(here));
}

std::set<Device> LiveRoom::devices_here() const {
    std::set<Device> here;
    for (const auto& each : subscribers_) {
        if (const auto subscriber = each.lock()) here.insert(subscriber->device());
    }
    return here;
}

void LiveRoom::count_heads(std::set<Device> online) {
    online.insert(elsewhere_.begin(), elsewhere_.end());
    if (online != *online_) online_ = std::make_shared<const std::set<Device>>(std::move(online));
}

bool LiveRoom::host_is_away() const {
    return host_left_ && Loop::Clock::now() - *host_left_ >= host_patience;
}

void LiveRoom::publish() {
    std::vector<std::shared_ptr<Subscriber>> present;
    present.reserve(subscribers_.size());
    for (const auto& each : subscribers_) {
        if (auto subscriber = each.lock()) present.push_back(std::move(subscriber));
    }
    if (lost_) {
        for (const auto& subscriber : present) subscriber->dismiss({lost_->reason, Dismissal::unavailable});
        return;
    }
    if (!state_.room) return;
    for (const auto& subscriber : present) subscriber->show(state_, online_);

    const Member* host = state_.room->member(state_.room->host);
    if (host != nullptr && online_->contains(host->device)) {
        host_left_.reset();
    } else if (!host_left_) {
        host_left_ = Loop::Clock::now();
    }
    if (!present.empty() && !following_) wake_bots();
}

void LiveRoom::wake_bots_after(std::chrono::milliseconds wait) {
    services_.loop.post_at(Loop::Clock::now() + wait,
                           [room = weak_from_this(), changes = state_.head.changes] {
                               const auto self = room.lock();
                               if (!self || self->state_.head.changes != changes) return;
                               self->following_ = false;
                               self->wake_bots();
                           });
}

void LiveRoom::wake_bots() {
    // A visitor who has only the code must not set the game going.
    if (!state_.table || !state_.room->has_member_among(*online_)) return;
    if (waits_for_people(*state_.room, services_.loader.games())) return;
    for (const Seat seat : state_.table->match->waiting()) {
        if (state_.room->chairs[seat].by_bot) play_bot(seat, pause_at(state_.room->pace));
    }
}

// The pause runs from before the bot thinks, so that the time it takes tells nothing of its hand.
void LiveRoom::play_bot(Seat seat, std::chrono::milliseconds pause) {
    const Table& table = *state_.table;
    const std::pair question(table.id, table.match->prompt(seat));
    if (std::exchange(thinking_[seat], question) == question) return;

    const auto move = [seat, question, games = services_.loader.games()](
                          Draft& draft, const Refusable<Json>& action) -> Refusable<> {
        if (!draft.state.table || draft.state.table->id != question.first) return {};
        if (!draft.state.room->chairs[seat].by_bot ||
            draft.state.table->match->prompt(seat) != question.second)
            return {};
        const auto made = action.and_then([&](const Json& chosen) {
            return make_move(draft, games, {question.first, seat, question.second, chosen}, "");
        });
        return made ? made : report_fault("A bot could not move: " + made.error().reason);
    };
    const auto done = [this, seat, question](const Refusable<std::optional<Json>>& outcome) {
        if (thinking_[seat] != question) return;
        thinking_.erase(seat);
        if (!outcome) wake_bots_after(pause_after_fault);
    };
    const auto due = Loop::Clock::now() + pause;
    services_.compute<Json>(
        [match = table.match, seat, level = state_.room->chairs[seat].bot.level] {
            return match->suggest(seat, level);
        },
        [=, &loop = services_.loop, room = weak_from_this()](const Refusable<Json>& action) {
            loop.post_at(due, [=] {
                if (const auto self = room.lock())
                    self->submit({[=](Draft& draft) { return move(draft, action); }, done});
            });
        });
}

}  // namespace inquest::table
