#include "room/changes.hpp"

#include "core/variant.hpp"
#include "room/edits/edits.hpp"

namespace inquest::room {

Refusable<> apply_request(Draft& draft, const Sender& sender, const Request& request) {
    if (sender.device.empty() || draft.state.room->bars(sender.device))
        return refuse("This screen can only watch.");
    const auto no_change = [](const auto& /*question*/) -> Refusable<> {
        return refuse("That changes no room.");
    };
    auto edited = match(
        request, [&](const Enter& enter) { return no_change(enter); },
        [&](const Ping& ping) { return no_change(ping); }, [&](const AskHint& ask) { return no_change(ask); },
        [&](const AskReview& ask) { return no_change(ask); },
        [&](const auto& change) { return edit(draft, sender, change); });
    // A move's receipt is its entry in the table's log, which saves a write.
    if (edited && !is<Act>(request)) {
        draft.writes.emplace_back(
            store::ReceiptRow{draft.state.room->code, sender.request, draft.reply ? draft.reply->text : ""});
    }
    return edited;
}

}  // namespace inquest::room
