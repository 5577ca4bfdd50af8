#include "core/text.hpp"
#include "games/manor/content/reading.hpp"
#include "games/manor/manor.hpp"

namespace inquest::manor {
namespace {

using content::Node;
using content::Reader;

constexpr int newest_format = 1;

template <class Read>
auto load_with(const Work& work, Read read) -> Refusable<decltype(read(std::declval<Reader&>()))> {
    Reader reader(work.entry, *work.files.at(work.entry).bytes);
    auto loaded = read(reader);
    if (!reader.ok()) return refuse("{}", to_string(reader.problems().front()));
    return loaded;
}

}  // namespace

std::string read_title(Reader& reader, const Node* root) {
    const Node* name = Reader::optional(root, "name");
    if (name == nullptr) return reader.line(reader.required(root, "title"), longest_title);
    if (Reader::optional(root, "title") != nullptr)
        reader.report(*name, "`name` and `title` are the same thing.", "Keep one of them.");
    return reader.line(name, longest_title);
}

Inspection Manor::inspect(const Folder& folder, const std::string& entry) {
    Reader reader(entry, *folder(entry)->bytes);
    const Node* root = reader.root();
    reader.check_format(root, newest_format);
    const std::vector<std::string> kinds{card_set_kind, board_kind};
    const Node* named = Reader::optional(root, "kind");
    const bool has_map = Reader::optional(root, "map") != nullptr;
    const std::string& kind =
        kinds[reader.one_of(named, kinds, "kind of Manor file").value_or(has_map ? 1 : 0)];
    Inspection found{.kind = kind};
    if (kind == board_kind) {
        read_board(reader);
    } else {
        const CardSet set = read_card_set(reader, folder);
        if (!set.blurb.empty()) found.blurb = set.blurb;
        if (!set.cards.empty()) found.cover = set.cards.front().picture;
    }
    const Node* name = Reader::optional(root, "title");
    if (name == nullptr) name = Reader::optional(root, "name");
    if (name != nullptr) found.title = tidy_line(name->text.substr(0, 4 * longest_title));
    found.problems = reader.problems();
    return found;
}

std::vector<WorkName> Manor::needs(const Options& options) {
    std::vector<WorkName> names{{card_set_kind, options.card_set}};
    if (options.board) names.push_back({board_kind, options.layout});
    return names;
}

Refusable<CardSet> load_card_set(const Work& work) {
    return load_with(work, [&](Reader& reader) { return read_card_set(reader, work.folder()); });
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
