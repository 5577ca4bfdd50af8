#include <algorithm>

#include "core/decode.hpp"
#include "room/edits/edits.hpp"
#include "room/notes/note_merge.hpp"

namespace inquest::room {
namespace {

constexpr std::size_t longest_item = 200;
constexpr std::size_t largest_note = 32 << 10;
constexpr int most_notes_for_a_seat = 16;
constexpr std::size_t most_team_notes = 2000;
constexpr std::size_t most_team_notes_ever = 10'000;
constexpr std::size_t most_team_bytes = 2 << 20;

Refusable<> check_note(const std::string& item, const Json& value) {
    const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
    if (item.empty() || item.size() > longest_item || std::ranges::any_of(item, is_control))
        return refuse("A note's name has 1 to {} bytes, and no control characters.", longest_item);
    if (item.size() + value.text.size() <= largest_note) return {};
    return refuse("A note can hold {} kB at most.", largest_note >> 10);
}

// `stored` is null if the note has never been written.
template <class Write>
Refusable<Json> value_after(const Write& write, const Json* stored) {
    if (auto sound = check_note(write.item, write.value); !sound) return refusal_of(sound);
    if (!write.base || stored == nullptr) return write.value;
    Json merged = merge_note(*write.base, *stored, write.value);
    if (check_note(write.item, merged)) return merged;
    return refuse("Someone else has added to this note, and with your words too it would pass {} kB.",
                  largest_note >> 10);
}

}  // namespace

Refusable<> edit(Draft& draft, const Sender& sender, const WriteNote& note) {
    if (auto own = check_own_seat(draft.state, sender, note.table, note.seat); !own) return own;
    if (const auto ban = draft.state.table->match->bans().notes) return refuse("{}", *ban);
    auto notes = std::make_shared<std::vector<Note>>(*draft.state.table->notes);
    const auto old = std::ranges::find_if(
        *notes, [&](const Note& kept) { return kept.seat == note.seat && kept.item == note.item; });
    const auto value = value_after(note, old == notes->end() ? nullptr : &old->value);
    if (!value) return refusal_of(value);
    if (old != notes->end()) notes->erase(old);
    if (std::ranges::count(*notes, note.seat, &Note::seat) == most_notes_for_a_seat) {
        return refuse("A seat can keep {} notes at most.", most_notes_for_a_seat);
    }
    notes->push_back({note.seat, note.item, *value});
    draft.state.table->notes = std::move(notes);
    draft.writes.emplace_back(store::NoteRow{note.table, std::to_string(note.seat), note.item, value->text});
    return {};
}

Refusable<> check_unchanged(const RoomState& state, const std::vector<TeamNote>& seen) {
    const auto notes = state.team_notes.find(state.room->team_notes_key());
    for (const auto& [item, value] : seen) {
        const Json* stored = notes != state.team_notes.end() ? notes->second.find(item) : nullptr;
        if (*decoding::parse(stored != nullptr ? stored->text : "null") != *decoding::parse(value.text))
            return refuse("A team-mate has just changed that. Look at it again.");
    }
    return {};
}

// A deleted note stays as null, so that a browser that was away learns that it has gone.
Refusable<> edit(Draft& draft, const Sender& sender, const WriteTeamNote& note) {
    const Room& room = *draft.state.room;
    if (room.seats_on(sender.device).empty())
        return refuse("Only players with a seat can change the team's notes.");
    if (auto current = check_table(draft.state, note.table); !current) return current;
    if (const auto ban = draft.state.table->match->bans().notes) return refuse("{}", *ban);
    TeamNotes& notes = draft.state.team_notes[room.team_notes_key()];
    const auto value = value_after(note, notes.find(note.item));
    if (!value) return refusal_of(value);
    notes.set(note.item, *value);
    if (notes.size() > most_team_notes_ever)
        return refuse("The team has made {} notes, counting deleted ones, and can only change those it has.",
                      most_team_notes_ever);
    if (notes.size() - notes.deleted() > most_team_notes || notes.bytes() > most_team_bytes)
        return refuse("The team's notes are full: they hold {} items or {} MB. Delete some first.",
                      most_team_notes, most_team_bytes >> 20);
    draft.writes.emplace_back(store::NoteRow{room.team_notes_key(), team_owner, note.item, value->text});
    return {};
}

}  // namespace inquest::room
