#include "solver/read_entries.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace inquest::solver {
namespace {

using content::Node;
using content::Reader;
using deals::CardSet;
using deals::Owner;
using fmt::format;

// The hand and the face-up cards are entries too, and a proof adds one of its own.
constexpr int most_turns = 1000;
static_assert(most_turns + 3 <= deals::max_entries);

std::vector<std::string> and_also(std::vector<std::string> names, const char* name) {
    names.emplace_back(name);
    return names;
}

// What it cannot read it reports, and replaces with anything: notes that have a problem are not used.
class EntryReader {
public:
    EntryReader(Reader& reader, Notes& notes)
        : reader_(reader),
          notes_(notes),
          players_or_nobody_(and_also(notes.players, nobody_name)),
          players_or_envelope_(and_also(notes.players, envelope_name)) {}

    void read_hand(const Node* me, const Node* hand) {
        notes_.me = player(me);
        if (me == nullptr && hand != nullptr) {
            reader_.report(*hand, "The notes do not say whose hand this is.", "Add `me:` with your name.");
        }
        const int size = notes_.me ? notes_.position.hand_sizes[*notes_.me] : unknown_size;
        if (hand == nullptr) {
            if (size > 0)
                reader_.report(*me, "Your hand is missing.",
                               "Add `hand:` with your cards, or leave out `me` for an onlooker's notes.");
            return;
        }
        add(*hand, deals::Hand{notes_.me.value_or(0), cards(hand).set});
        if (size != unknown_size && hand->kind == Node::Kind::list && std::ssize(hand->items) != size) {
            reader_.report(
                *hand,
                format("This lists {} of your cards, but `players` gives you {}.", hand->items.size(), size),
                "List your whole hand, or correct its size.");
        }
    }

    void read_face_up(const Node* face_up) {
        if (const CardSet set = cards(face_up).set; !set.empty()) add(*face_up, deals::FaceUp{set});
    }

    void read_turns(const Node* turns) {
        const auto list = reader_.list(turns);
        if (list.size() > most_turns) {
            return reader_.report(*turns, format("There are {} turns.", list.size()),
                                  format("The limit is {}.", most_turns));
        }
        for (const Node& turn : list) read_turn(turn);
    }

private:
    struct Listed {
        CardSet set;
        // Whether every item was understood, so that checks of the whole list mean something.
        bool complete = false;
    };

    void add(const Node& node, const deals::Entry& entry) {
        notes_.position.entries.push_back(entry);
        notes_.places.push_back({node.line, node.column});
    }

    std::optional<Owner> player(const Node* node) { return reader_.one_of(node, notes_.players, "player"); }
    std::optional<deals::Card> card(const Node* node) { return reader_.one_of(node, notes_.cards, "card"); }

    Listed cards(const Node* node) {
        Listed listed;
        for (const Node& item : reader_.list(node)) {
            const auto found = card(&item);
            if (!found) continue;
            if (listed.set.contains(*found))
                reader_.report(item, format("{} is listed twice.", in_quotes(item.text)),
                               "List each card once.");
            listed.set.insert(*found);
        }
        listed.complete =
            node != nullptr && node->kind == Node::Kind::list && listed.set.size() == std::ssize(node->items);
        return listed;
    }

    Listed one_of_each(const Node* node) {
        const Listed listed = cards(node);
        for (int index = 0; listed.complete && index < std::ssize(notes_.categories); ++index) {
            const int named = (listed.set & notes_.position.category(index)).size();
            if (named == 1) continue;
            reader_.report(*node,
                           format("This names {} of the {}.", named == 0 ? "none" : std::to_string(named),
                                  in_quotes(notes_.categories[index])),
                           "Name one card of each category, in any order.");
        }
        return listed;
    }

    void read_turn(const Node& turn) {
        const auto has_key = [&](const char* key) { return turn.find(key) != nullptr; };
        if (has_key("guess"))
            return read_guess(reader_.map(&turn, {"by", "guess", "shown_by", "card", "passed"}));
        if (has_key("wrong_accusation"))
            return read_accusation(reader_.map(&turn, {"by", "wrong_accusation"}));
        if (has_key("has")) return read_fact<deals::Has>(turn, "has");
        if (has_key("lacks")) return read_fact<deals::Lacks>(turn, "lacks");
        if (reader_.map(&turn, {"by", "guess", "shown_by", "card", "passed", "wrong_accusation", "player",
                                "has", "lacks"})) {
            reader_.report(turn, "This turn does not say what happened.",
                           "Give it one of `guess`, `wrong_accusation`, `has` and `lacks`.");
        }
    }

    void read_guess(const Node* turn) {
        const std::optional<Owner> by = player(reader_.required(turn, "by"));
        const Listed named = one_of_each(reader_.required(turn, "guess"));
        deals::Guess guess{by.value_or(0), named.set};

        const Node* shown_by = reader_.required(turn, "shown_by");
        const auto shower = reader_.one_of(shown_by, players_or_nobody_, "player");
        const bool nobody = shower == notes_.position.players();
        if (!nobody) guess.shown_by = shower;
        if (by && shower == by) {
            reader_.report(*shown_by, "A player cannot answer their own guess.",
                           "Name who showed a card, or write `nobody`.");
        }

        const Node* shown = Reader::optional(turn, "card");
        guess.shown = card(shown);
        if (guess.shown && nobody) {
            reader_.report(*shown, "A card is given, but nobody showed one.",
                           "Remove `card`, or correct `shown_by`.");
        } else if (guess.shown && named.complete && !named.set.contains(*guess.shown)) {
            reader_.report(*shown, format("{} is not in this guess.", in_quotes(shown->text)),
                           "Only a card that was guessed can be shown.");
        }

        const Node* passed = Reader::optional(turn, "passed");
        guess.passed = passed != nullptr
                           ? read_passes(*passed, by, guess.shown_by)
                           : deals::players_between(notes_.position.players(), guess.by, guess.shown_by);
        add(*turn, guess);
    }

    deals::OwnerSet read_passes(const Node& passed, std::optional<Owner> by, std::optional<Owner> shown_by) {
        deals::OwnerSet players;
        for (const Node& item : reader_.list(&passed)) {
            const std::optional<Owner> who = player(&item);
            if (!who) continue;
            if (who == by || who == shown_by) {
                reader_.report(item,
                               format("{} {}, so did not pass.", in_quotes(item.text),
                                      who == by ? "made this guess" : "showed a card"),
                               "List only those who were asked and had nothing to show.");
            }
            players.insert(*who);
        }
        return players;
    }

    void read_accusation(const Node* turn) {
        const Owner by = player(reader_.required(turn, "by")).value_or(0);
        add(*turn, deals::WrongAccusation{by, one_of_each(reader_.required(turn, "wrong_accusation")).set});
    }

    template <class Fact>
    void read_fact(const Node& turn, const char* key) {
        reader_.map(&turn, {"player", key});
        const Owner owner =
            reader_.one_of(reader_.required(&turn, "player"), players_or_envelope_, "player").value_or(0);
        add(turn, Fact{owner == notes_.position.players() ? deals::envelope : owner,
                       card(reader_.required(&turn, key)).value_or(0)});
    }

    Reader& reader_;
    Notes& notes_;
    std::vector<std::string> players_or_nobody_;
    std::vector<std::string> players_or_envelope_;
};

}  // namespace

void read_entries(Reader& reader, const Node& root, Notes& notes) {
    EntryReader entries(reader, notes);
    entries.read_hand(Reader::optional(&root, "me"), Reader::optional(&root, "hand"));
    entries.read_face_up(Reader::optional(&root, "face_up"));
    entries.read_turns(Reader::optional(&root, "turns"));
}

}  // namespace inquest::solver
