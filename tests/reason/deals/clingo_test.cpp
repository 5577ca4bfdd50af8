// Checks full-size positions against clingo, an answer set solver that shares no code with ours.

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "reason/deals/counter.hpp"
#include "reason/deals/positions.hpp"
#include "support/shell.hpp"

namespace inquest::deals::testing {
namespace {

// An entry as a constraint on has(Owner, Card).
struct RuleFor {
    static std::string count(Owner owner, CardSet cards) {
        return fmt::format("{{ has({}, ({})) }}", owner, fmt::join(cards, ";"));
    }

    std::string operator()(const Hand& hand) const {
        return fmt::format(":- {} < {}.", count(hand.player, hand.cards), hand.cards.size());
    }
    std::string operator()(const FaceUp&) const { return ""; }  // these games leave no card undealt
    std::string operator()(const Has& has) const {
        return fmt::format(":- not has({}, {}).", has.owner, has.card);
    }
    std::string operator()(const Lacks& lacks) const {
        return fmt::format(":- has({}, {}).", lacks.owner, lacks.card);
    }
    std::string operator()(const WrongAccusation& wrong) const {
        return fmt::format(":- {} = {}.", count(envelope, wrong.cards), wrong.cards.size());
    }
    std::string operator()(const Guess& guess) const {
        std::string rules;
        for (const Owner player : guess.passed)
            rules += fmt::format(":- {} > 0.", count(player, guess.cards));
        if (guess.shown_by) rules += fmt::format(":- {} = 0.", count(*guess.shown_by, guess.cards));
        return guess.shown ? rules + (*this)(Has{*guess.shown_by, *guess.shown}) : rules;
    }
    std::string operator()(const GuessToAll& guess) const {
        std::string rules = (*this)(Guess{guess.by, guess.cards, guess.passed});
        for (const Owner player : guess.showed)
            rules += (*this)(Guess{guess.by, guess.cards, {}, player, guess.seen[player]});
        return rules;
    }
};

std::string program_for(const Position& position) {
    const CardSet cards = CardSet::below(position.cards());
    std::string program = fmt::format("{{ has(({}), C) }} = 1 :- C = 0..{}.\n",
                                      fmt::join(position.owners(), ";"), cards.size() - 1);
    for (Owner player = 0; player < position.players(); ++player) {
        program += fmt::format(":- {} != {}.\n", RuleFor::count(player, cards), position.hand_sizes[player]);
    }
    if (position.face_down_cards > 0)
        program += fmt::format(":- {} != {}.\n", RuleFor::count(face_down, cards), position.face_down_cards);
    for (int index = 0; index < std::ssize(position.category_sizes); ++index) {
        program += fmt::format(":- {} != 1.\n", RuleFor::count(envelope, position.category(index)));
    }
    for (const Entry& entry : position.entries) program += std::visit(RuleFor{}, entry) + "\n";
    return program;
}

std::istringstream ask_clingo(const Position& position, const std::string& options) {
    return std::istringstream(
        run_shell(fmt::format("clingo 0 {} <<'END'\n{}END\n", options, program_for(position))).output);
}

std::string models_of(const Position& position) {
    std::istringstream lines = ask_clingo(position, "--quiet");
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("Models")) return line.substr(line.find(':') + 2);
    }
    return "no answer: is clingo (the Debian package gringo) installed?";
}

std::set<std::string> atoms_in_some_model(const Position& position) {
    std::istringstream words = ask_clingo(position, "--enum-mode=brave --quiet=1 --verbose=0");
    std::set<std::string> atoms;
    for (std::string word; words >> word && word.starts_with("has(");) atoms.insert(word);
    return atoms;
}

Position game_with_an_accusation(int seed, int turns) {
    Position position = played({seed % 2 == 0 ? std::vector{6, 6, 9} : std::vector{6, 6, 9, 6}, 3 + seed % 4,
                                turns, seed % 3 == 0, seed % 5 == 1, seed % 6 == 4 ? 2 : 0},
                               seed);
    const auto envelopes = likeliest(Counter::prepare(position)->envelopes().value(), 2);
    if (envelopes.size() == 2) position.entries.emplace_back(WrongAccusation{1, envelopes.front().cards});
    return position;
}

TEST(Clingo, CountsTheSameDeals) {
    for (int seed = 0; seed < 12; ++seed) {
        // Clingo lists every deal, so play on until there are few enough.
        Position position;
        Count total = 0;
        for (int turns = 10; total == 0 || total > 30'000; turns += 2) {
            position = game_with_an_accusation(seed, turns);
            total = Counter::prepare(position)->total();
        }
        EXPECT_EQ(models_of(position), to_string(total)) << "seed " << seed;
    }
}

TEST(Clingo, FindsTheSameCellsPossible) {
    for (int seed = 0; seed < 12; ++seed) {
        const Position position = game_with_an_accusation(seed, 8 + 2 * seed);
        const Odds odds = Counter::prepare(position)->odds();
        std::set<std::string> possible;
        for (Card card = 0; card < position.cards(); ++card) {
            for (const Owner owner : position.owners()) {
                if (odds.deals[card][owner] > 0) possible.insert(fmt::format("has({},{})", owner, card));
            }
        }
        EXPECT_EQ(atoms_in_some_model(position), possible) << "seed " << seed;
    }
}

}  // namespace
}  // namespace inquest::deals::testing
