#include <array>
#include <map>

#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/manor/content/reading.hpp"

namespace inquest::manor {
namespace {

using content::Field;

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

CardFace read_card(const Field& entry, Category category, const Folder& folder) {
    if (!entry.is_map()) return {entry.line(longest_card_name), category};
    const bool is_room = category == Category::room;
    std::vector<std::string> keys{"name", "picture"};
    if (is_room) keys.insert(keys.end(), {"plan", "floor"});
    entry.with_keys(keys);
    CardFace face{entry.required("name").line(longest_card_name), category};
    face.picture = read_picture(entry["picture"], folder);
    if (is_room) {
        face.plan = read_picture(entry["plan"], folder);
        face.floor = read_colour(entry["floor"]);
    }
    return face;
}

std::vector<Field> read_section(const Field& root, const Section& section) {
    const bool needed = section.category != Category::motive;
    const Field entry = needed ? root.required(section.key) : root[section.key];
    entry.check_for_split_numbers();
    std::vector<Field> items = entry.list();
    const int count = static_cast<int>(items.size());
    if (entry.is_list() && (count < section.fewest || count > section.most)) {
        entry.report(fmt::format("The list of {} has {} in it.", section.key, count),
                     fmt::format("Give from {} to {}.", section.fewest, section.most));
    }
    items.erase(items.begin() + std::min(count, 2 * section.most), items.end());
    return items;
}

Theme read_theme(const Field& given) {
    const Field entry = given.with_keys({"ground", "corridor", "wall", "accent"});
    const auto colour = [&](std::string_view key, const std::string& usual) {
        // Unquoted, # and what follows are a YAML comment, which leaves the key empty.
        const Field value = entry.written(key);
        if (!value || entry[key]) return read_colour(value).value_or(usual);
        value.report(fmt::format("{} has no colour.", in_quotes(key)),
                     "Put quotation marks round one that starts with #.");
        return usual;
    };
    const Theme usual;
    return {colour("ground", usual.ground), colour("corridor", usual.corridor), colour("wall", usual.wall),
            colour("accent", usual.accent)};
}

}  // namespace

CardSet read_card_set(const Field& file, const Folder& folder) {
    const Field root = file.with_keys({"format", "game", "kind", "title", "name", "blurb", "theme",
                                       "suspects", "weapons", "rooms", "motives"});
    CardSet set{read_title(root), root["blurb"].line(240), read_theme(root["theme"])};
    std::map<std::string, int> lines_by_name;
    for (const Section& section : sections) {
        for (const Field& entry : read_section(root, section)) {
            const CardFace& face = set.cards.emplace_back(read_card(entry, section.category, folder));
            const auto [other, fresh] =
                lines_by_name.emplace(content::name_key(face.name), entry.origin().line);
            if (fresh || face.name.empty()) continue;
            entry.report(fmt::format("{} is also the name of the card on line {}.", in_quotes(face.name),
                                     other->second),
                         "Rename one of them.");
        }
    }
    return set;
}

}  // namespace inquest::manor
