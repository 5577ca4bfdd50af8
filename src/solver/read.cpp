#include "solver/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "content/names.hpp"
#include "core/text.hpp"
#include "solver/read_entries.hpp"

namespace inquest::solver {
namespace {

using content::Field;

constexpr int longest_name = 60;
constexpr int fewest_players = 2;

// Reads who and what the notes are about. Each part says whether its names are sound enough to read the
// entries by; if they are not, every entry would repeat the same problem.
class TableReader {
public:
    TableReader(const Field& root, Notes& notes) : root_(root), notes_(notes) {}

    void read_edition() {
        notes_.everyone_shows = root_["everyone_shows"].flag();
        const Field face_down = root_["face_down"];
        if (face_down.is_list()) {
            face_down.report(
                "Face-down cards are unseen, so this should be how many there are.",
                "Write a number, as in `face_down: 2`. List cards that all can see under `face_up`.");
        }
        const auto count = face_down.is_list() ? std::nullopt : face_down.number(0, deals::max_cards);
        notes_.position.face_down_cards = count.value_or(0);
        face_down_is_known_ = count || !face_down;
    }

    bool read_players() {
        const Field players = root_.required("players");
        const auto list = players.list();
        if (!players.is_list()) return false;
        if (list.size() < fewest_players || list.size() > deals::max_players) {
            players.report(
                fmt::format("There {}.",
                            list.size() == 1 ? "is 1 player" : fmt::format("are {} players", list.size())),
                fmt::format("List from {} to {}.", fewest_players, deals::max_players));
            return false;
        }
        bool named = true;
        for (const Field& item : list) {
            const Field player = item.with_keys({"name", "cards"});
            named &= add_player(player.required("name"));
            const auto size = player.required("cards").number(0, deals::max_cards);
            notes_.position.hand_sizes.push_back(size.value_or(unknown_size));
            notes_.player_places.push_back({item.origin().line, item.origin().column});
        }
        return named;
    }

    bool read_cards(const CardSets& card_sets) {
        const Field cards = root_["cards"];
        const Field set = root_["card_set"];
        if (cards && !set) return read_categories(cards);
        if (set && !cards) return read_card_set(set, card_sets);
        if (set) {
            set.report("There are both `cards` and a `card_set`.", "Keep one of them.");
        } else {
            root_.report("The notes do not say what the cards are.",
                         "Add `cards:` with a list for each category, or `card_set:` with a set's name.");
        }
        return false;
    }

    void check_that_the_cards_add_up() {
        const deals::Position& position = notes_.position;
        if (std::ranges::count(position.hand_sizes, unknown_size) > 0 || !face_down_is_known_) return;
        const int categories = static_cast<int>(position.category_sizes.size());
        const int to_deal = position.cards() - categories;
        if (to_deal == cards_dealt()) return;
        root_["players"].report(
            fmt::format("The hands{} come to {} cards, but there are {} to deal: {} less {} in the envelope.",
                        cards_on_the_table(), cards_dealt(), to_deal, position.cards(), categories),
            to_deal > cards_dealt() ? "Correct the hand sizes, or account for the cards left over: list them "
                                      "under `face_up`, or count them in `face_down`."
                                    : "Correct the hand sizes, or add the cards that are missing.");
    }

private:
    int face_up() const { return root_["face_up"].size(); }

    const char* cards_on_the_table() const {
        if (notes_.position.face_down_cards == 0) return face_up() > 0 ? " and the face-up cards" : "";
        return face_up() > 0 ? " and the cards on the table" : " and the face-down cards";
    }

    int cards_dealt() const {
        return std::reduce(notes_.position.hand_sizes.begin(), notes_.position.hand_sizes.end(),
                           face_up() + notes_.position.face_down_cards);
    }

    bool add_name(const Field& given, std::vector<std::string>& names, const char* what) {
        const std::string name = given.line(longest_name);
        const auto twin = content::find_name(name, names);
        if (twin && !name.empty()) {
            given.report(fmt::format("There is already a {} called {}.", what, in_quotes(names[*twin])),
                         "Give each a different name. Case, accents and spacing make no difference.");
        }
        names.push_back(name);
        return !twin && !name.empty();
    }

    bool add_player(const Field& name) {
        const bool sound = add_name(name, notes_.players, "player");
        const std::string key = content::name_key(notes_.players.back());
        const bool names_the_pile =
            notes_.position.face_down_cards > 0 && key == content::name_key(face_down_name);
        if (key != envelope_name && key != nobody_name && !names_the_pile) return sound;
        name.report(fmt::format("{} is a reserved name.", in_quotes(name.text())),
                    "Call this player something else.");
        return false;
    }

    bool read_categories(const Field& cards) {
        if (!cards.is_map() || cards.size() == 0) {
            cards.report("This should be the categories, each with its cards.",
                         "Write lines such as `rooms: [Kiln, Loft]`.");
            return false;
        }
        std::size_t total = 0;
        for (const content::Node& category : cards.node()->items) total += category.items.size();
        if (total > deals::max_cards || cards.size() > deals::max_categories) {
            cards.report(fmt::format("There are {} cards in {} categories.", total, cards.size()),
                         fmt::format("The limits are {} cards and {} categories.", deals::max_cards,
                                     deals::max_categories));
            return false;
        }
        bool sound = true;
        for (const auto& [name, category] : cards.entries()) {
            notes_.categories.push_back(name.line(longest_name));
            if (!category.is_list() || category.size() == 0) {
                category.report(fmt::format("{} has no list of cards.", in_quotes(notes_.categories.back())),
                                "Write [one, two].");
                sound = false;
                continue;
            }
            for (const Field& card : category.list()) sound &= add_name(card, notes_.cards, "card");
            notes_.position.category_sizes.push_back(category.size());
        }
        return sound;
    }

    bool read_card_set(const Field& given, const CardSets& card_sets) {
        const std::string name = given.line(longest_name);
        if (name.empty()) return false;
        auto categories = card_sets(name);
        if (!categories) {
            given.report(categories.error().reason, "Or list your own cards under `cards`.");
            return false;
        }
        // The number of cards dealt shows whether the optional categories are in play.
        int with = 0;
        int without = 0;
        for (const SetCategory& category : *categories) {
            const int to_deal = static_cast<int>(category.cards.size()) - 1;
            with += to_deal;
            without += category.optional ? 0 : to_deal;
        }
        if (std::abs(cards_dealt() - without) <= std::abs(cards_dealt() - with)) {
            std::erase_if(*categories, [](const SetCategory& category) { return category.optional; });
        }
        for (const Category& category : *categories) {
            notes_.categories.push_back(category.name);
            notes_.cards.insert(notes_.cards.end(), category.cards.begin(), category.cards.end());
            notes_.position.category_sizes.push_back(static_cast<int>(category.cards.size()));
        }
        return true;
    }

    Field root_;
    Notes& notes_;
    bool face_down_is_known_ = true;
};

}  // namespace

tl::expected<Notes, Problems> read_notes(const std::string& file, std::string_view bytes,
                                         const CardSets& card_sets) {
    content::Source source(file, bytes);
    Notes notes{.file = file};
    const Field root = Field(source).with_keys({"format", "cards", "card_set", "players", "me", "hand",
                                                "face_up", "face_down", "everyone_shows", "turns"});
    if (root) {
        root.check_format(newest_format);
        TableReader table(root, notes);
        table.read_edition();
        const bool has_players = table.read_players();
        if (table.read_cards(card_sets) && has_players) {
            table.check_that_the_cards_add_up();
            read_entries(root, notes);
        }
    }
    if (!source.ok()) return tl::unexpected(source.problems());
    return notes;
}

}  // namespace inquest::solver
