#include <array>
#include <map>

#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/manor/content/reading.hpp"

namespace inquest::manor {
namespace {

using content::Node;
using content::Reader;

constexpr int longest_card_name = 24;

struct Section {
    const char* key;
    Category category;
    int fewest;
    int most;
};

// There must be a suspect for each of six pieces.
constexpr std::array sections{
    Section{"rooms", Category::room, fewest_rooms, most_rooms},
    Section{"suspects", Category::suspect, 6, 10},
    Section{"weapons", Category::weapon, 3, 10},
    Section{"motives", Category::motive, 3, 10},
};

CardFace read_card(Reader& reader, const Node& node, Category category, const Folder& folder) {
    if (node.kind != Node::Kind::map) return {reader.line(&node, longest_card_name), category};
    const bool is_room = category == Category::room;
    std::vector<std::string> keys{"name", "picture"};
    if (is_room) keys.insert(keys.end(), {"plan", "floor"});
    reader.map(&node, keys);
    CardFace face{reader.line(reader.required(&node, "name"), longest_card_name), category};
    face.picture = read_picture(reader, Reader::optional(&node, "picture"), folder);
    if (is_room) {
        face.plan = read_picture(reader, Reader::optional(&node, "plan"), folder);
        face.floor = read_colour(reader, Reader::optional(&node, "floor"));
    }
    return face;
}

std::span<const Node> read_section(Reader& reader, const Node* root, const Section& section) {
    const bool needed = section.category != Category::motive;
    const Node* node = needed ? reader.required(root, section.key) : Reader::optional(root, section.key);
    const auto items = reader.list(node);
    const int count = static_cast<int>(items.size());
    if (node != nullptr && node->kind == Node::Kind::list &&
        (count < section.fewest || count > section.most)) {
        reader.report(*node, fmt::format("The list of {} has {} in it.", section.key, count),
                      fmt::format("Give from {} to {}.", section.fewest, section.most));
    }
    return items.first(std::min(count, 2 * section.most));
}

Theme read_theme(Reader& reader, const Node* given) {
    const Node* node = reader.map(given, {"ground", "corridor", "wall", "accent"});
    const auto colour = [&](std::string_view key, const std::string& usual) {
        // Unquoted, #rrggbb is a YAML comment, which leaves the key empty.
        const Node* value = node != nullptr ? node->find(key) : nullptr;
        if (value == nullptr || value->kind != Node::Kind::nothing)
            return read_colour(reader, value).value_or(usual);
        reader.report(*value, fmt::format("{} has no colour.", in_quotes(key)),
                      "Put quotation marks round one that starts with #.");
        return usual;
    };
    const Theme usual;
    return {colour("ground", usual.ground), colour("corridor", usual.corridor), colour("wall", usual.wall),
            colour("accent", usual.accent)};
}

}  // namespace

CardSet read_card_set(Reader& reader, const Folder& folder) {
    const Node* root = reader.map(reader.root(), {"format", "game", "kind", "title", "name", "blurb", "theme",
                                                  "suspects", "weapons", "rooms", "motives"});
    CardSet set{read_title(reader, root), reader.line(Reader::optional(root, "blurb"), 240),
                read_theme(reader, Reader::optional(root, "theme"))};
    std::map<std::string, int> lines_by_name;
    for (const Section& section : sections) {
        for (const Node& node : read_section(reader, root, section)) {
            const CardFace& face = set.cards.emplace_back(read_card(reader, node, section.category, folder));
            const auto [other, fresh] = lines_by_name.emplace(content::name_key(face.name), node.line);
            if (fresh || face.name.empty()) continue;
            reader.report(node,
                          fmt::format("{} is also the name of the card on line {}.", in_quotes(face.name),
                                      other->second),
                          "Rename one of them.");
        }
    }
    return set;
}

}  // namespace inquest::manor
