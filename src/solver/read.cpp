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

using content::Node;
using content::Reader;
using fmt::format;

constexpr int longest_name = 60;
constexpr int fewest_players = 2;

// Reads who and what the notes are about. Each part says whether its names are sound enough to read the
// entries by; if they are not, every entry would repeat the same problem.
class TableReader {
public:
    TableReader(Reader& reader, const Node& root, Notes& notes)
        : reader_(reader), root_(root), notes_(notes) {}

    bool read_players() {
        const Node* players = reader_.required(&root_, "players");
        const auto list = reader_.list(players);
        if (players == nullptr || players->kind != Node::Kind::list) return false;
        if (list.size() < fewest_players || list.size() > deals::max_players) {
            reader_.report(
                *players,
                format("There {}.", list.size() == 1 ? "is 1 player" : format("are {} players", list.size())),
                format("List from {} to {}.", fewest_players, deals::max_players));
            return false;
        }
        bool named = true;
        for (const Node& item : list) {
            const Node* player = reader_.map(&item, {"name", "cards"});
            named &= add_player(reader_.required(player, "name"));
            const auto size = reader_.number(reader_.required(player, "cards"), 0, deals::max_cards);
            notes_.position.hand_sizes.push_back(size.value_or(unknown_size));
        }
        return named;
    }

    bool read_cards(const CardSets& card_sets) {
        const Node* cards = Reader::optional(&root_, "cards");
        const Node* set = Reader::optional(&root_, "card_set");
        if ((cards == nullptr) != (set == nullptr))
            return cards != nullptr ? read_categories(*cards) : read_card_set(*set, card_sets);
        if (set != nullptr) {
            reader_.report(*set, "There are both `cards` and a `card_set`.", "Keep one of them.");
        } else {
            reader_.report(root_, "The notes do not say what the cards are.",
                           "Add `cards:` with a list for each category, or `card_set:` with a set's name.");
        }
        return false;
    }

    void check_that_the_cards_add_up() {
        const deals::Position& position = notes_.position;
        if (std::ranges::count(position.hand_sizes, unknown_size) > 0) return;
        const int categories = static_cast<int>(position.category_sizes.size());
        const int to_deal = position.cards() - categories;
        if (to_deal == cards_dealt()) return;
        reader_.report(
            *root_.find("players"),
            format("The hands{} come to {} cards, but there are {} to deal: {} less {} in the envelope.",
                   face_up() > 0 ? " and the face-up cards" : "", cards_dealt(), to_deal, position.cards(),
                   categories),
            to_deal > cards_dealt() ? "Correct the hand sizes, or list the cards left over under `face_up`."
                                    : "Correct the hand sizes, or add the cards that are missing.");
    }

private:
    int face_up() const {
        const Node* cards = Reader::optional(&root_, "face_up");
        return cards == nullptr ? 0 : static_cast<int>(cards->items.size());
    }

    int cards_dealt() const {
        return std::reduce(notes_.position.hand_sizes.begin(), notes_.position.hand_sizes.end(), face_up());
    }

    bool add_name(const Node* node, std::vector<std::string>& names, const char* what) {
        const std::string name = reader_.line(node, longest_name);
        const auto twin = content::find_name(name, names);
        if (twin && !name.empty()) {
            reader_.report(*node, format("There is already a {} called {}.", what, in_quotes(names[*twin])),
                           "Give each a different name. Case, accents and spacing make no difference.");
        }
        names.push_back(name);
        return !twin && !name.empty();
    }

    bool add_player(const Node* name) {
        const bool sound = add_name(name, notes_.players, "player");
        const std::string key = content::name_key(notes_.players.back());
        if (key != envelope_name && key != nobody_name) return sound;
        reader_.report(*name, format("{} is a reserved name.", in_quotes(name->text)),
                       "Call this player something else.");
        return false;
    }

    bool read_categories(const Node& cards) {
        if (cards.keys.empty()) {
            reader_.report(cards, "This should be the categories, each with its cards.",
                           "Write lines such as `rooms: [Kiln, Loft]`.");
            return false;
        }
        std::size_t total = 0;
        for (const Node& category : cards.items) total += category.items.size();
        if (total > deals::max_cards || cards.keys.size() > deals::max_categories) {
            reader_.report(cards, format("There are {} cards in {} categories.", total, cards.keys.size()),
                           format("The limits are {} cards and {} categories.", deals::max_cards,
                                  deals::max_categories));
            return false;
        }
        bool sound = true;
        for (std::size_t index = 0; index < cards.keys.size(); ++index) {
            notes_.categories.push_back(reader_.line(&cards.keys[index], longest_name));
            const Node& category = cards.items[index];
            if (category.kind != Node::Kind::list || category.items.empty()) {
                reader_.report(category,
                               format("{} has no list of cards.", in_quotes(notes_.categories.back())),
                               "Write [one, two].");
                sound = false;
                continue;
            }
            for (const Node& card : category.items) sound &= add_name(&card, notes_.cards, "card");
            notes_.position.category_sizes.push_back(static_cast<int>(category.items.size()));
        }
        return sound;
    }

    bool read_card_set(const Node& node, const CardSets& card_sets) {
        const std::string name = reader_.line(&node, longest_name);
        if (name.empty()) return false;
        auto categories = card_sets(name);
        if (!categories) {
            reader_.report(node, categories.error().reason, "Or list your own cards under `cards`.");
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

    Reader& reader_;
    const Node& root_;
    Notes& notes_;
};

}  // namespace

tl::expected<Notes, Problems> read_notes(const std::string& file, std::string_view bytes,
                                         const CardSets& card_sets) {
    Reader reader(file, bytes);
    Notes notes{.file = file};
    const Node* root = reader.map(
        reader.root(), {"format", "cards", "card_set", "players", "me", "hand", "face_up", "turns"});
    if (root != nullptr) {
        reader.check_format(root, newest_format);
        TableReader table(reader, *root, notes);
        const bool has_players = table.read_players();
        if (table.read_cards(card_sets) && has_players) {
            table.check_that_the_cards_add_up();
            read_entries(reader, *root, notes);
        }
    }
    if (!reader.ok()) return tl::unexpected(reader.problems());
    return notes;
}

}  // namespace inquest::solver
