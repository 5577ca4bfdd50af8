#include "core/text.hpp"
#include "games/manor/content/reading.hpp"
#include "games/manor/game.hpp"
#include "games/manor/manor.hpp"

namespace inquest::manor {
namespace {

using content::Field;

constexpr int newest_format = 1;

template <class Read>
auto load_with(const Work& work, Read read) -> Refusable<decltype(read(std::declval<Field>()))> {
    content::Source source(work.entry, work.files.at(work.entry));
    auto loaded = read(Field(source));
    if (!source.ok()) return refuse("{}", to_string(source.problems().front()));
    return loaded;
}

template <class Read>
Inspection inspect_with(const Folder& folder, const std::string& entry, Read read) {
    content::Source source(entry, *folder(entry));
    const Field root(source);
    root.check_format(newest_format);
    const std::vector<std::string> kinds{card_set_kind, board_kind};
    root["kind"].one_of(kinds, "kind of Manor file");
    Inspection found;
    read(root, found);
    const Field name = root["title"] ? root["title"] : root["name"];
    if (name) found.title = tidy_line(name.text().substr(0, 4 * longest_title));
    found.problems = source.problems();
    found.warnings = source.warnings();
    return found;
}

Inspection inspect_card_set(const Folder& folder, const std::string& entry) {
    return inspect_with(folder, entry, [&](const Field& root, Inspection& found) {
        const CardSet set = read_card_set(root, folder);
        if (!set.blurb.empty()) found.blurb = set.blurb;
        if (!set.cards.empty()) found.cover = set.cards.front().picture;
    });
}

Inspection inspect_board(const Folder& folder, const std::string& entry) {
    return inspect_with(folder, entry, [](const Field& root, Inspection& /*found*/) { read_board(root); });
}

}  // namespace

std::string read_title(const Field& root) {
    const Field name = root["name"];
    if (!name) return root.required("title").line(longest_title);
    if (root["title"]) name.report("`name` and `title` are the same thing.", "Keep one of them.");
    return name.line(longest_title);
}

Authoring authoring() {
    return {.formats = {{.kind = card_set_kind,
                         .stock_name = "set",
                         .inspect = inspect_card_set,
                         .prove = nothing_to_check,
                         .warn = nothing_to_check},
                        {.kind = board_kind,
                         .stock_name = "board",
                         .marker_key = "map",
                         .inspect = inspect_board,
                         .prove = nothing_to_check,
                         .warn = nothing_to_check}}};
}

std::vector<WorkName> Manor::needs(const Options& options) {
    std::vector<WorkName> names{{card_set_kind, options.card_set}};
    if (options.board) names.push_back({board_kind, options.layout});
    return names;
}

Refusable<CardSet> load_card_set(const Work& work) {
    return load_with(work, [&](const Field& root) { return read_card_set(root, work.folder()); });
}

Refusable<Content> Manor::load(std::span<const Work> works, const Options& options) {
    auto set = load_card_set(works.front());
    if (!set) return refusal_of(set);
    if (!options.motives) {
        std::erase_if(set->cards, [](const CardFace& face) { return face.category == Category::motive; });
    } else if (set->of(Category::motive).empty()) {
        return refuse("{} has no motives. Choose another card set, or play without them.",
                      in_quotes(set->name));
    }
    if (!options.board) return Content{{options, *std::move(set)}};

    auto board = load_with(works.back(), read_board);
    if (!board) return refusal_of(board);
    if (const int rooms = set->of(Category::room).size(); rooms != board->rooms) {
        return refuse(
            "{} has {} rooms and the board has {}. Choose a pair that match, or play the quick game.",
            in_quotes(set->name), rooms, board->rooms);
    }
    Content content{{options, *std::move(set), *board}};
    for (Room room = 0; room < board->rooms; ++room) content.from_room.emplace_back(*board, InRoom{room});
    return content;
}

}  // namespace inquest::manor
