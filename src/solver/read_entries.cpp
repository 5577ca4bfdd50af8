#include "solver/read_entries.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace inquest::solver {
namespace {

using content::Field;
using deals::CardSet;
using deals::Owner;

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
    explicit EntryReader(Notes& notes)
        : notes_(notes),
          players_or_nobody_(and_also(notes.players, nobody_name)),
          players_or_envelope_(and_also(notes.players, envelope_name)) {}

    void read_hand(const Field& me, const Field& hand) {
        notes_.me = player(me);
        if (!me && hand) {
            hand.report("The notes do not say whose hand this is.", "Add `me:` with your name.");
        }
        const int size = notes_.me ? notes_.position.hand_sizes[*notes_.me] : unknown_size;
        if (!hand) {
            if (size > 0)
                me.report("Your hand is missing.",
                          "Add `hand:` with your cards, or leave out `me` for an onlooker's notes.");
            return;
        }
        add(hand, deals::Hand{notes_.me.value_or(0), cards(hand).set});
        if (size != unknown_size && hand.is_list() && hand.size() != size) {
            hand.report(
                fmt::format("This lists {} of your cards, but `players` gives you {}.", hand.size(), size),
                "List your whole hand, or correct its size.");
        }
    }

    void read_face_up(const Field& face_up) {
        if (const CardSet set = cards(face_up).set; !set.empty()) add(face_up, deals::FaceUp{set});
    }

    void read_turns(const Field& turns) {
        const auto list = turns.list();
        if (list.size() > most_turns) {
            return turns.report(fmt::format("There are {} turns.", list.size()),
                                fmt::format("The limit is {}.", most_turns));
        }
        for (const Field& turn : list) read_turn(turn);
    }

private:
    struct Listed {
        CardSet set;
        // Whether every item was understood, so that checks of the whole list mean something.
        bool complete = false;
    };

    void add(const Field& given, const deals::Entry& entry) {
        notes_.position.entries.push_back(entry);
        notes_.places.push_back({given.origin().line, given.origin().column});
    }

    std::optional<Owner> player(const Field& given) { return given.one_of(notes_.players, "player"); }
    std::optional<deals::Card> card(const Field& given) { return given.one_of(notes_.cards, "card"); }

    Listed cards(const Field& given) {
        Listed listed;
        for (const Field& item : given.list()) {
            const auto found = card(item);
            if (!found) continue;
            if (listed.set.contains(*found))
                item.report(fmt::format("{} is listed twice.", in_quotes(item.text())),
                            "List each card once.");
            listed.set.insert(*found);
        }
        listed.complete = given.is_list() && listed.set.size() == given.size();
        return listed;
    }

    Listed one_of_each(const Field& given) {
        const Listed listed = cards(given);
        for (int index = 0; listed.complete && index < std::ssize(notes_.categories); ++index) {
            const int named = (listed.set & notes_.position.category(index)).size();
            if (named == 1) continue;
            given.report(fmt::format("This names {} of the {}.", named == 0 ? "none" : std::to_string(named),
                                     in_quotes(notes_.categories[index])),
                         "Name one card of each category, in any order.");
        }
        return listed;
    }

    void read_turn(const Field& turn) {
        const auto has_key = [&](const char* key) { return static_cast<bool>(turn.written(key)); };
        if (has_key("guess"))
            return read_guess(turn.with_keys({"by", "guess", "shown_by", "card", "passed"}));
        if (has_key("wrong_accusation")) return read_accusation(turn.with_keys({"by", "wrong_accusation"}));
        if (has_key("has")) return read_fact<deals::Has>(turn, "has");
        if (has_key("lacks")) return read_fact<deals::Lacks>(turn, "lacks");
        if (turn.with_keys({"by", "guess", "shown_by", "card", "passed", "wrong_accusation", "player", "has",
                            "lacks"})) {
            turn.report("This turn does not say what happened.",
                        "Give it one of `guess`, `wrong_accusation`, `has` and `lacks`.");
        }
    }

    void read_guess(const Field& turn) {
        const std::optional<Owner> by = player(turn.required("by"));
        const Listed named = one_of_each(turn.required("guess"));
        deals::Guess guess{by.value_or(0), named.set};

        const Field shown_by = turn.required("shown_by");
        const auto shower = shown_by.one_of(players_or_nobody_, "player");
        const bool nobody = shower == notes_.position.players();
        if (!nobody) guess.shown_by = shower;
        if (by && shower == by) {
            shown_by.report("A player cannot answer their own guess.",
                            "Name who showed a card, or write `nobody`.");
        }

        const Field shown = turn["card"];
        guess.shown = card(shown);
        if (guess.shown && nobody) {
            shown.report("A card is given, but nobody showed one.", "Remove `card`, or correct `shown_by`.");
        } else if (guess.shown && named.complete && !named.set.contains(*guess.shown)) {
            shown.report(fmt::format("{} is not in this guess.", in_quotes(shown.text())),
                         "Only a card that was guessed can be shown.");
        }

        const Field passed = turn["passed"];
        guess.passed = passed ? read_passes(passed, by, guess.shown_by)
                              : deals::players_between(notes_.position.players(), guess.by, guess.shown_by);
        add(turn, guess);
    }

    deals::OwnerSet read_passes(const Field& passed, std::optional<Owner> by, std::optional<Owner> shown_by) {
        deals::OwnerSet players;
        for (const Field& item : passed.list()) {
            const std::optional<Owner> who = player(item);
            if (!who) continue;
            if (who == by || who == shown_by) {
                item.report(fmt::format("{} {}, so did not pass.", in_quotes(item.text()),
                                        who == by ? "made this guess" : "showed a card"),
                            "List only those who were asked and had nothing to show.");
            }
            players.insert(*who);
        }
        return players;
    }

    void read_accusation(const Field& turn) {
        const Owner by = player(turn.required("by")).value_or(0);
        add(turn, deals::WrongAccusation{by, one_of_each(turn.required("wrong_accusation")).set});
    }

    template <class Fact>
    void read_fact(const Field& turn, const char* key) {
        turn.with_keys({"player", key});
        const Owner owner = turn.required("player").one_of(players_or_envelope_, "player").value_or(0);
        add(turn, Fact{owner == notes_.position.players() ? deals::envelope : owner,
                       card(turn.required(key)).value_or(0)});
    }

    Notes& notes_;
    std::vector<std::string> players_or_nobody_;
    std::vector<std::string> players_or_envelope_;
};

}  // namespace

void read_entries(const Field& root, Notes& notes) {
    EntryReader entries(notes);
    entries.read_hand(root["me"], root["hand"]);
    entries.read_face_up(root["face_up"]);
    entries.read_turns(root["turns"]);
}

}  // namespace inquest::solver
