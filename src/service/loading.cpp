#include "service/loading.hpp"

#include <spdlog/spdlog.h>

#include "content/migration.hpp"
#include "core/decode.hpp"
#include "core/text.hpp"
#include "room/documents.hpp"

namespace inquest::service {
namespace {

Refusable<Work> read_work(store::Store& store, const room::WorkDocument& document) {
    Work work{document.entry};
    for (const auto& [path, id] : document.files) {
        const auto file = store.file(id);
        if (!file) return refuse("Its copy of {} is missing.", in_quotes(path));
        work.files[path] =
            content::migrate_file(path, {id, file->bytes}, document.syntax.value_or(first_syntax));
    }
    return work;
}

Refusable<SavedTable> read_config(store::Store& store, const std::string& id) {
    const auto row = store.table(id);
    if (!row) return refuse("It is missing from the database.");
    const auto document = room::read_table_document(*row);
    if (!document) return refusal_of(document);
    const auto seed = Seed::from_hex(document->seed);
    if (!seed) return refuse("Its seed is damaged.");
    SavedTable table{
        document->game,
        {document->rules_version, document->options, document->players, *seed, document->carried}};
    if (document->carried_file) {
        const auto file = store.file(*document->carried_file);
        if (!file) return refuse("What the team carried into it is missing.");
        table.config.carried = Json{*file->bytes};
    }
    for (const room::WorkDocument& listed : document->works) {
        auto work = read_work(store, listed);
        if (!work) return refusal_of(work);
        table.works.push_back(*std::move(work));
    }
    return table;
}

Refusable<SavedTable> read_table(store::Store& store, const std::string& id,
                                 const std::optional<room::Table>& known) {
    auto table = known && known->id == id ? SavedTable{.known = known} : read_config(store, id);
    if (!table) return table;
    table->steps = store.steps(id, table->known ? known->steps : 0);
    for (const store::NoteRow& note : store.notes(id)) {
        if (note.owner != room::team_owner)
            table->notes.push_back({std::stoi(note.owner), note.item, {note.value}});
    }
    return table;
}

Refusable<room::Table> start_table(const SavedTable& saved, const std::string& id, Games games) {
    if (saved.known) return *saved.known;
    return find_game(games, saved.game)
        .and_then([&](const Game* game) { return game->start(saved.config, saved.works); })
        .map([&](const MatchPtr& match) { return room::Table{id, match}; });
}

Refusable<room::Table> replay_table(const SavedTable& saved, const room::Room& room, Games games) {
    const auto started = start_table(saved, *room.table, games);
    if (!started) return refusal_of(started);
    if (started->match->seats() != std::ssize(room.chairs) || (!saved.known && saved.game != room.game))
        return refuse("It does not fit its room.");
    room::Table table = *started;
    for (const store::StepRow& row : saved.steps) {
        if (row.number != table.steps) return refuse("Step {} of its log is missing.", table.steps);
        const auto taken = decode<Step>(row.step, "step").and_then([&](const Step& step) {
            return room::advance(table, step);
        });
        if (!taken) return refuse("Step {} of its log does not replay: {}", row.number, taken.error().reason);
    }
    table.notes = std::make_shared<const std::vector<room::Note>>(saved.notes);
    return table;
}

// A note that has not changed is left alone, so that feeds do not send it again.
void read_team_notes(store::Store& store, const std::string& key, room::RoomState& state) {
    room::TeamNotes& notes = state.team_notes[key];
    for (const store::NoteRow& row : store.notes(key)) {
        const Json* known = notes.find(row.item);
        if (row.owner == room::team_owner && (known == nullptr || known->text != row.value))
            notes.set(row.item, {row.value});
    }
}

void read_campaigns(store::Store& store, room::RoomState& state) {
    auto carries = std::make_shared<room::CarriedOut>(*state.carries);
    for (const room::Campaign& campaign : state.room->campaigns) {
        read_team_notes(store, campaign.id, state);
        for (const room::Chapter& chapter : campaign.chapters) {
            if (carries->contains(chapter.table)) continue;
            if (const auto file = store.file(room::carry_file(chapter.table)))
                (*carries)[chapter.table] = file->bytes;
        }
    }
    state.carries = std::move(carries);
}

void note_fault(room::RoomState& state, const Refusal& cause) {
    state.fault = "This game cannot be loaded, and has been left as it is. " + cause.reason;
    spdlog::error("Table {}: {}", *state.room->table, tidy_line(*state.fault));
}

Refusable<SavedRoom> read_whole(store::Store& store, const std::string& code, const room::RoomState& known) {
    const auto row = store.room(code);
    if (!row) return refuse("There is no room with the code {}.", in_quotes(code));
    auto room = room::read_room_document(*row);
    if (!room) return refuse("This room cannot be loaded. {}", room.error().reason);

    auto chat = std::make_shared<std::vector<room::ChatLine>>();
    for (const store::ChatRow& line : store.chat(code, room::chat_lines_kept)) {
        const room::ChatLine unreadable{.number = static_cast<int>(line.number),
                                        .text = "(A message was lost.)"};
        chat->push_back(decode<room::ChatLine>(line.document, "line").value_or(unreadable));
    }
    SavedRoom saved{{.room = std::make_shared<const room::Room>(*std::move(room)),
                     .revision = row->revision,
                     .chat = chat,
                     .team_notes = known.team_notes,
                     .carries = known.carries}};
    read_campaigns(store, saved.state);
    if (const auto& id = saved.state.room->table) {
        read_team_notes(store, *id, saved.state);
        read_table(store, *id, known.table)
            .map([&](SavedTable table) { saved.table = std::move(table); })
            .or_else([&](const Refusal& cause) { note_fault(saved.state, cause); });
    }
    return saved;
}

SavedRoom read_tail(store::Store& store, const room::RoomState& known) {
    const room::Table& table = *known.table;
    SavedRoom saved{
        known,
        SavedTable{.known = table, .steps = store.steps(table.id, table.steps), .notes = *table.notes}};
    saved.state.table.reset();
    return saved;
}

}  // namespace

Refusable<SavedRoom> read_room(store::Store& store, const std::string& code, const room::RoomState& known) {
    try {
        const auto snapshot = store.snapshot();
        const store::Head head = store.head(code);
        const bool only_steps = store.is_shared() && known.table && head.last_edit <= known.head.changes &&
                                known.head.changes <= head.changes;
        auto saved = only_steps ? read_tail(store, known) : read_whole(store, code, known);
        if (saved) saved->state.head = head;
        return saved;
    } catch (const store::Unavailable&) {
        throw;
    } catch (const store::DatabaseError& damage) {
        spdlog::error("A room cannot be loaded: {}", tidy_line(damage.what()));
        return refuse("This room cannot be loaded, and has been left as it is ({}).", damage.what());
    }
}

room::RoomState replay(const SavedRoom& saved, Games games) {
    room::RoomState state = saved.state;
    if (!saved.table) return state;
    replay_table(*saved.table, *state.room, games)
        .map([&](room::Table table) { state.table = std::move(table); })
        .or_else([&](const Refusal& cause) { note_fault(state, cause); });
    return state;
}

}  // namespace inquest::service
