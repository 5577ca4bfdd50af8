#include "service/live_room.hpp"

#include <algorithm>

#include "core/variant.hpp"
#include "room/changes.hpp"

namespace inquest::service {
namespace {

using namespace std::chrono_literals;

constexpr auto host_patience = 1min;
constexpr int most_conflicts = 20;

Refusable<room::Draft> draft_with(const std::function<Refusable<>(room::Draft&)>& edit,
                                  room::RoomState state) {
    room::Draft draft{std::move(state)};
    if (auto edited = guarded([&] { return edit(draft); }); !edited) return refusal_of(edited);
    return draft;
}

void advance_head(room::Draft& draft) {
    const auto is_play = [](const store::Write& write) {
        return is<store::StepRow>(write) || is<store::ScoreRow>(write) || is<store::ResultRow>(write);
    };
    store::Head& head = draft.state.head;
    ++head.changes;
    if (!std::ranges::all_of(draft.writes, is_play)) head.last_edit = head.changes;
    draft.writes.insert(draft.writes.begin(), head);
}

}  // namespace

LiveRoom::LiveRoom(Context& context, std::string code)
    : context_(context), observer_(context.observer), code_(std::move(code)) {
    observer_.count_rooms_in_memory(1);
}

LiveRoom::~LiveRoom() { observer_.count_rooms_in_memory(-1); }

bool LiveRoom::is_behind() const { return changes_heard_of_ > state_.head.changes; }

void LiveRoom::reload() {
    // A room that is missing or damaged is still an answer. A database out of reach gives none.
    struct Answer {
        Refusable<SavedRoom> room;
        std::optional<std::set<room::Device>> elsewhere;
    };
    // A newcomer may ask to join before any news has said whether a member is there.
    const bool with_presence = stale_ && context_.storage.is_shared();
    busy_ = true;
    stale_ = false;
    changes_heard_of_ = 0;
    context_.read<Answer>(
        [code = code_, known = state_, with_presence](store::Store& store) {
            Answer answer{read_room(store, code, known)};
            if (with_presence) answer.elsewhere = store.devices_elsewhere(code);
            return answer;
        },
        [self = shared_from_this()](Refusable<Answer> answer) {
            if (!answer) return self->stay_behind(answer.error());
            if (answer->elsewhere) {
                self->elsewhere_ = *std::move(answer->elsewhere);
                self->set_online(self->devices_here());
            }
            self->replay_on_worker(std::move(answer->room));
        });
}

void LiveRoom::replay_on_worker(Refusable<SavedRoom> saved) {
    context_.compute<room::RoomState>(
        [saved = std::move(saved), games = context_.loader.games()] {
            return saved.map([&](const SavedRoom& room) { return replay(room, games); });
        },
        [self = shared_from_this()](Refusable<room::RoomState> loaded) { self->resume(std::move(loaded)); });
}

// What is in memory stands, and the next job tries again.
void LiveRoom::stay_behind(const Refusal& cause) {
    read_before_next_job();
    busy_ = false;
    if (!jobs_.empty()) finish(tl::unexpected(cause));
}

void LiveRoom::resume(Refusable<room::RoomState> loaded) {
    if (loaded) {
        const bool changed_elsewhere = state_.room && loaded->head.changes != state_.head.changes;
        state_ = *std::move(loaded);
        if (changed_elsewhere) bots_.follow_other_node();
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
        set_online(devices_here());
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
    context_.read<Receipt>(jobs_.front().find_receipt,
                           [self = shared_from_this(), otherwise](const Refusable<Receipt>& found) {
                               if (!found) return self->finish(refusal_of(found));
                               if (!*found) return otherwise();
                               const std::string& reply = (*found)->reply;
                               self->finish(reply.empty() ? std::nullopt : std::optional(Json{reply}));
                           });
}

void LiveRoom::draft_job() {
    const Job& job = jobs_.front();
    const auto game =
        job.is_move ? find_game(context_.loader.games(), state_.room->game).value_or(nullptr) : nullptr;
    const bool may_search = game != nullptr && game->has_slow_moves();
    if (!job.slow_for && !may_search) return commit(draft_with(job.edit, state_));
    const auto draft = [edit = job.edit, state = state_] { return draft_with(edit, state); };
    const auto drafted = [self = shared_from_this()](Refusable<room::Draft> made) {
        self->commit(std::move(made));
    };
    job.slow_for ? context_.compute_for<room::Draft>(job.slow_for, draft, drafted)
                 : context_.compute<room::Draft>(draft, drafted);
}

void LiveRoom::commit(Refusable<room::Draft> draft) {
    // A request may be refused only because this node is behind, so it gets a second hearing.
    if (!draft && context_.storage.is_shared() && conflicts_++ == 0) return reload();
    if (!draft && conflicts_ > 0) return finish(refusal_of(draft));
    if (!draft) return unless_counted([this, refusal = refusal_of(draft)] { finish(refusal); });
    if (draft->writes.empty()) return finish(draft->reply);
    if (context_.storage.is_shared()) advance_head(*draft);
    store::Batch writes = std::move(draft->writes);
    context_.commit(std::move(writes),
                    [self = shared_from_this(), draft = *std::move(draft)](const auto& failure) mutable {
                        // Memory is only a cache: after a conflict, read the room again and redo the job.
                        if (failure && failure->conflict && ++self->conflicts_ <= most_conflicts)
                            return self->reload();
                        // If the connection was lost, the commit may have gone through after all.
                        if (failure) self->stale_ = self->stale_ || self->context_.storage.is_shared();
                        if (failure) return self->finish(report_fault(failure->cause));
                        self->bots_.lead();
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
    if (!jobs_.empty() || is_behind())
        context_.executor.post([self = shared_from_this()] { self->next_job(); });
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
    std::set<room::Device> here = devices_here();
    if (context_.storage.is_shared() && state_.room) context_.storage.set_presence(code_, here);
    set_online(std::move(here));
}

std::set<room::Device> LiveRoom::devices_here() const {
    std::set<room::Device> here;
    for (const auto& each : subscribers_) {
        if (const auto subscriber = each.lock()) here.insert(subscriber->device());
    }
    return here;
}

void LiveRoom::set_online(std::set<room::Device> online) {
    online.insert(elsewhere_.begin(), elsewhere_.end());
    if (online != *online_) online_ = std::make_shared<const std::set<room::Device>>(std::move(online));
}

bool LiveRoom::host_is_away() const {
    return host_left_ && context_.executor.now() - *host_left_ >= host_patience;
}

void LiveRoom::publish() {
    std::vector<std::shared_ptr<Subscriber>> present;
    present.reserve(subscribers_.size());
    for (const auto& each : subscribers_) {
        if (auto subscriber = each.lock()) present.push_back(std::move(subscriber));
    }
    if (lost_) {
        for (const auto& subscriber : present)
            subscriber->dismiss({lost_->reason, room::Dismissal::unavailable});
        return;
    }
    if (!state_.room) return;
    for (const auto& subscriber : present) subscriber->show(state_, online_);

    const room::Member* host = state_.room->member(state_.room->host);
    if (host != nullptr && online_->contains(host->device)) {
        host_left_.reset();
    } else if (!host_left_) {
        host_left_ = context_.executor.now();
    }
    if (!present.empty()) bots_.wake();
}

}  // namespace inquest::service
