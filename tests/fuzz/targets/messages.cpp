#include <algorithm>
#include <sstream>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "fuzz/targets/targets.hpp"
#include "table/edits.hpp"
#include "table/feed.hpp"

namespace inquest::fuzz {
namespace {

using namespace table;

// Nobody could guess a table's id or a prompt, so these are always the present ones.
template <class Edit>
void aim(Edit& request, const RoomState& state) {
    if (!state.table) return;
    if constexpr (requires { request.table; }) request.table = state.table->id;
    if constexpr (requires { request.prompt; }) {
        if (check_seat(request.seat, state.table->match->seats()))
            request.prompt = state.table->match->prompt(request.seat);
    }
}

void check_room(const RoomState& state, const Device& device) {
    insist(decode<Room>(encode(*state.room).text, "room").has_value(), "a room cannot be read back");
    ServerMessage updates;
    Feed().catch_up(state, device, std::make_shared<std::set<Device>>(), updates);
    check_words(encode(updates).text);
    for (const Update& update : updates) {
        const auto* view = std::get_if<SeatView>(&update);
        insist(view == nullptr || !view->seat || state.room->holds(device, *view->seat),
               "a seat is shown to another");
    }
}

}  // namespace

// The first line founds a room. Each other is a letter that names a device, and that device's message.
void try_messages(std::string_view input) {
    std::istringstream lines{std::string(input)};
    std::string line;
    std::getline(lines, line);
    auto founded = decode<NewRoom>(line, "request").and_then([](const NewRoom& order) {
        return found_room(order, "BCDFG", loader());
    });
    if (!accepted(founded)) return;
    RoomState state = founded->state;
    while (std::getline(lines, line) && !line.empty()) {
        auto message = decode<ClientMessage>(line.substr(1), "message");
        if (!accepted(message)) continue;
        const Sender sender{*device_of(std::string(32, line.front())), message->id, loader(), true};
        Draft draft{state};
        std::visit(
            [&](auto& request) {
                aim(request, state);
                if constexpr (requires { edit(draft, sender, request); }) {
                    if (accepted(edit(draft, sender, request))) state = draft.state;
                }
            },
            message->request);
        check_room(state, sender.device);
    }
}

}  // namespace inquest::fuzz
