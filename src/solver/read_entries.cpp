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
          owners_(and_also(notes.players, envelope_name)) {
        if (notes.position.face_down_cards > 0) owners_.emplace_back(face_down_name);
    }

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
        if (turn["shown_by"].is_list()) return read_guess_to_all(turn, by, named);
        deals::Guess guess{by.value_or(0), named.set};

        const Field shown_by = turn.required("shown_by");
        const auto shower = shown_by.one_of(players_or_nobody_, "player");
        const bool nobody = shower == notes_.position.players();
        if (!nobody) guess.shown_by = shower;
        if (by && shower == by) report_own_answer(shown_by);

        const Field shown = turn["card"];
        if (shown && nobody) {
            report_card_from_nobody(shown);
        } else {
            guess.shown = shown_card(shown, named);
        }
        const Field passed = turn["passed"];
        const auto showed = guess.shown_by ? deals::OwnerSet{*guess.shown_by} : deals::OwnerSet{};
        guess.passed = passed ? read_passes(passed, by, showed) : notes_.usual_passes(guess);
        add(turn, guess);
    }

    void read_guess_to_all(const Field& turn, std::optional<Owner> by, Listed named) {
        deals::GuessToAll guess{by.value_or(0), named.set};
        const Field shown_by = turn["shown_by"];
        for (const Field& item : shown_by.list()) {
            const auto who =
                item.one_of(shown_by.size() == 1 ? players_or_nobody_ : notes_.players, "player");
            if (!who || who == notes_.position.players()) continue;
            if (who == by) report_own_answer(item);
            if (guess.showed.contains(*who))
                item.report(fmt::format("{} is listed twice.", in_quotes(item.text())),
                            "List each player once.");
            guess.showed.insert(*who);
        }
        if (const Field shown = turn["card"]) read_seen_cards(shown, named, guess);
        const Field passed = turn["passed"];
        guess.passed =
            passed ? read_passes(passed, by, guess.showed) : all_others(notes_.position.players(), guess);
        add(turn, guess);
    }

    // A card with no name beside it is the only shower's, or else the one that `me` showed.
    void read_seen_cards(const Field& shown, Listed named, deals::GuessToAll& guess) {
        if (guess.showed.empty()) return report_card_from_nobody(shown);
        if (!shown.is_map()) {
            const std::optional<Owner> who = guess.showed.size() == 1 ? guess.showed.front() : notes_.me;
            if (shown.is_text() && who && guess.showed.contains(*who)) {
                guess.seen[*who] = shown_card(shown, named);
                return;
            }
            return shown.report("This does not say who showed which card.",
                                fmt::format("Put the player before each card, as in `card: {{{}: {}}}`.",
                                            notes_.players[guess.showed.front()],
                                            notes_.cards[named.set.empty() ? 0 : named.set.front()]));
        }
        for (const auto& [name, card] : shown.entries()) {
            const std::optional<Owner> who = player(name);
            if (!who) continue;
            if (!guess.showed.contains(*who)) {
                name.report(fmt::format("{} is not among those who showed a card.", in_quotes(name.text())),
                            "Add them to `shown_by`, or remove their card.");
            }
            guess.seen[*who] = shown_card(card, named);
        }
    }

    std::optional<deals::Card> shown_card(const Field& shown, Listed named) {
        const std::optional<deals::Card> found = card(shown);
        if (found && named.complete && !named.set.contains(*found)) {
            shown.report(fmt::format("{} is not in this guess.", in_quotes(shown.text())),
                         "Only a card that was guessed can be shown.");
        }
        return found;
    }

    static void report_own_answer(const Field& shower) {
        shower.report("A player cannot answer their own guess.",
                      "Name who showed a card, or write `nobody`.");
    }

    static void report_card_from_nobody(const Field& shown) {
        shown.report("A card is given, but nobody showed one.", "Remove `card`, or correct `shown_by`.");
    }

    deals::OwnerSet read_passes(const Field& passed, std::optional<Owner> by, deals::OwnerSet showed) {
        deals::OwnerSet players;
        for (const Field& item : passed.list()) {
            const std::optional<Owner> who = player(item);
            if (!who) continue;
            if (who == by || showed.contains(*who)) {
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
        const int column = turn.required("player").one_of(owners_, "player").value_or(0);
        add(turn, Fact{owner_of(column, notes_.position.players()), card(turn.required(key)).value_or(0)});
    }

    Notes& notes_;
    std::vector<std::string> players_or_nobody_;
    // In the order of the notes' columns.
    std::vector<std::string> owners_;
};

}  // namespace

void read_entries(const Field& root, Notes& notes) {
    EntryReader entries(notes);
    entries.read_hand(root["me"], root["hand"]);
    entries.read_face_up(root["face_up"]);
    entries.read_turns(root["turns"]);
}

}  // namespace inquest::solver
