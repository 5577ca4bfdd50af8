#include "room/documents.hpp"

#include "core/decode.hpp"
#include "core/encode.hpp"

namespace inquest::room {
namespace {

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

std::optional<std::string> carried_file_of(const Room& room) {
    const Campaign* campaign = room.campaign_in_play();
    if (campaign == nullptr || !campaign->chapters.back().after) return std::nullopt;
    return carry_file(campaign->chapters[*campaign->chapters.back().after].table);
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
                           .carried_file = carried_file_of(room)};
    for (const Work& work : works) {
        WorkDocument& listed = document.works.emplace_back(WorkDocument{work.entry});
        for (const auto& [path, file] : work.files) {
            listed.files.push_back({path, file.id});
            listed.syntax = file.syntax;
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

Refusable<TableDocument> read_table_document(const store::TableRow& row) {
    return read_document<TableDocument>(row.document, "table");
}

}  // namespace inquest::room
