#include "table/saving.hpp"

#include <spdlog/spdlog.h>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"

namespace inquest::table {
namespace {

struct FileName {
    std::string path;
    std::string id;
};
INQUEST_DESCRIBE(FileName, (path, id))

struct WorkDocument {
    std::string entry;
    std::vector<FileName> files;
};
INQUEST_DESCRIBE(WorkDocument, (entry, files))

struct TableDocument {
    static constexpr int newest_format = 1;

    int format = newest_format;
    std::string game;
    int rules_version = 1;
    Json options;
    std::vector<PlayerConfig> players;
    std::string seed;
    std::vector<WorkDocument> works;
    std::optional<Json> carried;
};
INQUEST_DESCRIBE(TableDocument, (format, game, rules_version, options, players, seed, works, carried))

// A newer document may not decode at all, so its format is read apart from the rest.
bool is_newer_than(int newest_format, const std::string& text) {
    const auto json = decoding::parse(text);
    const auto* format = json && json->is_object() ? json->get_object().if_contains("format") : nullptr;
    return format != nullptr && format->is_int64() && format->get_int64() > newest_format;
}

template <class Document>
Refusable<Document> read_document(const std::string& text, std::string_view what) {
    auto document = decode<Document>(text, what);
    if (document ? document->format > Document::newest_format : is_newer_than(Document::newest_format, text))
        return refuse("It was saved by a newer Inquest.");
    return document;
}

Refusable<Work> read_work(store::Store& store, const WorkDocument& document) {
    Work work{document.entry};
    for (const auto& [path, id] : document.files) {
        const auto file = store.file(id);
        if (!file) return refuse("Its copy of {} is missing.", in_quotes(path));
        work.files[path] = File{id, file->bytes};
    }
    return work;
}

Refusable<SavedTable> read_config(store::Store& store, const std::string& id) {
    const auto row = store.table(id);
    if (!row) return refuse("It is missing from the database.");
    const auto document = read_document<TableDocument>(row->document, "table");
    if (!document) return refusal_of(document);
    const auto seed = Seed::from_hex(document->seed);
    if (!seed) return refuse("Its seed is damaged.");
    SavedTable table{
        document->game,
        {document->rules_version, document->options, document->players, *seed, document->carried}};
    for (const WorkDocument& listed : document->works) {
        auto work = read_work(store, listed);
        if (!work) return refusal_of(work);
        table.works.push_back(*std::move(work));
    }
    return table;
}

Refusable<SavedTable> read_table(store::Store& store, const std::string& id,
                                 const std::optional<Table>& known) {
    auto table = known && known->id == id ? SavedTable{.known = known} : read_config(store, id);
    if (!table) return table;
    table->steps = store.steps(id, table->known ? known->steps : 0);
    for (const store::NoteRow& note : store.notes(id)) {
        if (note.owner != team_owner)
            table->notes.push_back({std::stoi(note.owner), note.item, {note.value}});
    }
    return table;
}

Refusable<Table> start_table(const SavedTable& saved, const std::string& id, Games games) {
    if (saved.known) return *saved.known;
    return find_game(games, saved.game)
        .and_then([&](const Game* game) { return game->start(saved.config, saved.works); })
        .map([&](const MatchPtr& match) { return Table{id, match}; });
}

Refusable<Table> replay_table(const SavedTable& saved, const Room& room, Games games) {
    const auto started = start_table(saved, *room.table, games);
    if (!started) return refusal_of(started);
    if (started->match->seats() != std::ssize(room.chairs) || (!saved.known && saved.game != room.game))
        return refuse("It does not fit its room.");
    Table table = *started;
    for (const store::StepRow& row : saved.steps) {
        if (row.number != table.steps) return refuse("Step {} of its log is missing.", table.steps);
        const auto taken =
            decode<Step>(row.step, "step").and_then([&](const Step& step) { return advance(table, step); });
        if (!taken) return refuse("Step {} of its log does not replay: {}", row.number, taken.error().reason);
    }
    table.notes = std::make_shared<const std::vector<Note>>(saved.notes);
    return table;
}

// A note that has not changed keeps its address, by which feeds know not to send it again.
void read_team_notes(store::Store& store, const std::string& key, RoomState& state) {
    auto notes = std::make_shared<TeamNotes>();
    auto& shelf = state.team_notes[key];
    for (const store::NoteRow& note : store.notes(key)) {
        if (note.owner != team_owner) continue;
        const bool same = shelf && shelf->contains(note.item) && shelf->at(note.item)->text == note.value;
        (*notes)[note.item] = same ? shelf->at(note.item) : std::make_shared<const Json>(Json{note.value});
    }
    shelf = std::move(notes);
}

void read_campaigns(store::Store& store, RoomState& state) {
    auto carries = std::make_shared<CarriedOut>(*state.carries);
    for (const Campaign& campaign : state.room->campaigns) {
        read_team_notes(store, campaign.id, state);
        for (const Chapter& chapter : campaign.chapters) {
            if (carries->contains(chapter.table)) continue;
            if (const auto file = store.file(carry_file(chapter.table)))
                (*carries)[chapter.table] = file->bytes;
        }
    }
    state.carries = std::move(carries);
}

void note_fault(RoomState& state, const Refusal& cause) {
    state.fault = "This game cannot be loaded, and has been left as it is. " + cause.reason;
    spdlog::error("Table {}: {}", *state.room->table, tidy_line(*state.fault));
}

Refusable<SavedRoom> read_whole(store::Store& store, const std::string& code, const RoomState& known) {
    const auto row = store.room(code);
    if (!row) return refuse("There is no room with the code {}.", in_quotes(code));
    auto room = read_room_document(*row);
    if (!room) return refuse("This room cannot be loaded. {}", room.error().reason);

    auto chat = std::make_shared<std::vector<ChatLine>>();
    for (const store::ChatRow& line : store.chat(code, chat_lines_kept)) {
        const ChatLine unreadable{.number = static_cast<int>(line.number), .text = "(A message was lost.)"};
        chat->push_back(decode<ChatLine>(line.document, "line").value_or(unreadable));
    }
    SavedRoom saved{{.room = std::make_shared<const Room>(*std::move(room)),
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

SavedRoom read_tail(store::Store& store, const RoomState& known) {
    const Table& table = *known.table;
    SavedRoom saved{
        known,
        SavedTable{.known = table, .steps = store.steps(table.id, table.steps), .notes = *table.notes}};
    saved.state.table.reset();
    return saved;
}

}  // namespace

std::string carry_file(const std::string& table) { return table + ".carry"; }

void save_table(store::Batch& writes, const Room& room, const MatchConfig& config,
                std::span<const Work> works) {
    TableDocument document{.game = room.game,
                           .rules_version = config.rules_version,
                           .options = config.options,
                           .players = config.players,
                           .seed = config.seed.hex(),
                           .carried = config.carried};
    for (const Work& work : works) {
        WorkDocument& listed = document.works.emplace_back(WorkDocument{work.entry});
        for (const auto& [path, file] : work.files) {
            listed.files.push_back({path, file.id});
            writes.emplace_back(store::FileRow{file.id, file.bytes});
            writes.emplace_back(store::TableFileRow{*room.table, file.id});
        }
    }
    writes.emplace_back(store::TableRow{*room.table, room.code, encode(document).text});
}

Refusable<Room> read_room_document(const store::RoomRow& row) {
    auto room = read_document<Room>(row.document, "room");
    if (room && !room->is_whole()) return refuse("It is damaged, and has been left as it is.");
    return room;
}

Refusable<SavedRoom> read_room(store::Store& store, const std::string& code, const RoomState& known) {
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

RoomState replay(const SavedRoom& saved, Games games) {
    RoomState state = saved.state;
    if (!saved.table) return state;
    replay_table(*saved.table, *state.room, games)
        .map([&](Table table) { state.table = std::move(table); })
        .or_else([&](const Refusal& cause) { note_fault(state, cause); });
    return state;
}

}  // namespace inquest::table
