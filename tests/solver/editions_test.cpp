// Notes of every edition, from their text to the report, against a list of all the deals.

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <map>

#include "core/encode.hpp"
#include "reason/deals/brute_force.hpp"
#include "reason/deals/positions.hpp"
#include "solver/json.hpp"
#include "solver/write.hpp"

namespace inquest::solver {
namespace {

using deals::Card;
using deals::CardSet;
using deals::Holdings;
using deals::Owner;
using deals::testing::Dice;
using testing::Contains;
using testing::HasSubstr;

// A small game, written down here and not by `write_notes`, with what the text is meant to say.
class WrittenGame {
public:
    explicit WrittenGame(int seed)
        : dice_(seed), position_{{3, 3, 3}, std::vector<int>(dice_.between(2, 4))} {
        position_.face_down_cards = dice_.below(3);
        const int face_up = dice_.below(2);
        for (int dealt = 0; position_.undealt() > face_up; ++dealt)
            ++position_.hand_sizes[dealt % position_.players()];
        deal_ = deals::testing::random_deal(position_, dice_);
        text_ = "cards: {a: [c0, c1, c2], b: [c3, c4, c5], c: [c6, c7, c8]}\nplayers:\n";
        for (Owner player = 0; player < position_.players(); ++player)
            text_ += fmt::format("- {{name: p{}, cards: {}}}\n", player, position_.hand_sizes[player]);
        text_ += fmt::format("face_down: {}\n", position_.face_down_cards);
        if (dice_.one_in(2)) me_ = 0;
        if (me_) add(deals::Hand{0, deal_[0]}, fmt::format("me: p0\nhand: {}", names('c', deal_[0])));
        if (face_up > 0)
            add(deals::FaceUp{deal_[deals::table]}, "face_up: " + names('c', deal_[deals::table]));
        text_ += "turns:\n";
        for (int turn = dice_.between(1, 5); turn > 0; --turn) add_guess();
        if (position_.face_down_cards > 0 && dice_.one_in(3)) {
            const Card card = dice_.pick(deal_[deals::face_down]);
            add(deals::Has{deals::face_down, card}, fmt::format("- {{player: face_down, has: c{}}}", card));
        }
    }

    const deals::Position& position() const { return position_; }
    Notes notes() const { return read_notes("n.yaml", text_, {}).value(); }

private:
    static std::string names(char letter, auto members) {
        std::vector<std::string> all;
        for (const int member : members) all.push_back(fmt::format("{}{}", letter, member));
        return fmt::format("[{}]", fmt::join(all, ", "));
    }

    void add(const deals::Entry& entry, const std::string& line) {
        position_.entries.push_back(entry);
        text_ += line + "\n";
    }

    void add_guess() {
        const Owner by = dice_.below(position_.players());
        const CardSet cards = deals::testing::one_of_each(position_, dice_);
        const auto guess = deals::testing::answered_by_all(position_, deal_, by, cards, me_, dice_);
        std::vector<std::string> seen;
        for (const Owner player : guess.showed) {
            if (const auto card = guess.seen[player]) seen.push_back(fmt::format("p{}: c{}", player, *card));
        }
        add(guess, fmt::format("- {{by: p{}, guess: {}, shown_by: {}{}}}", by, names('c', cards),
                               names('p', guess.showed),
                               seen.empty() ? "" : fmt::format(", card: {{{}}}", fmt::join(seen, ", "))));
    }

    Dice dice_;
    deals::Position position_;
    Holdings deal_;
    std::optional<Owner> me_;
    std::string text_;
};

TEST(Editions, RandomNotesAgreeWithBruteForce) {
    for (int seed = 0; seed < 300; ++seed) {
        SCOPED_TRACE(seed);
        const WrittenGame game(seed);
        deals::Odds odds{.deals = std::vector<std::array<deals::Count, deals::max_owners>>(9)};
        std::map<CardSet, deals::Count> weights;
        for (const Holdings& deal : deals::testing::all_deals(game.position())) {
            ++odds.total;
            ++weights[deal[deals::envelope]];
            for (Owner owner = 0; owner < deals::max_owners; ++owner) {
                for (const Card card : deal[owner]) ++odds.deals[card][owner];
            }
        }
        std::vector<deals::WeightedEnvelope> envelopes;
        envelopes.reserve(weights.size());
        for (const auto& [cards, count] : weights) envelopes.push_back({cards, count});

        for (const Notes& notes :
             {game.notes(), read_notes("again", write_notes(game.notes()), {}).value()}) {
            const Report report = solve(notes).value();
            ASSERT_EQ(report.odds, odds);
            ASSERT_EQ(report.remaining, envelopes.size());
            ASSERT_EQ(report.solutions, deals::likeliest(envelopes, most_solutions));
        }
    }
}

bool has_a_deal(const deals::Position& position) { return !deals::testing::all_deals(position).empty(); }

TEST(Editions, ASlipIsAmongTheRepairsAndEveryRepairWorks) {
    int clashes = 0;
    for (int seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        const Notes truth = WrittenGame(seed).notes();
        Notes notes = truth;
        const auto last = std::ranges::find_if(
            notes.position.entries.rbegin(), notes.position.entries.rend(),
            [](auto& entry) { return std::holds_alternative<deals::GuessToAll>(entry); });
        auto& guess = std::get<deals::GuessToAll>(*last);
        const Card meant = guess.cards.front();
        const Card entered = (meant + 1) % 3;
        guess.cards = guess.cards.without(meant).with(entered);
        std::ranges::replace(guess.seen, meant, entered);
        const auto report = solve(notes);
        if (report) continue;
        ++clashes;
        std::vector<std::string> mended;
        for (const auto& [entry, slip, replacement] : report.error().repairs.turns) {
            if (!replacement) continue;
            Notes repaired = notes;
            repaired.position.entries[entry] = *replacement;
            mended.push_back(write_notes(repaired));
            ASSERT_TRUE(read_notes("repaired", mended.back(), {}));
            ASSERT_TRUE(has_a_deal(repaired.position));
        }
        EXPECT_THAT(mended, Contains(write_notes(truth)));
    }
    EXPECT_GT(clashes, 30);
}

const std::string deck = "cards: {who: [Pike, Carp, Eel], how: [Hook, Line, Gaff]}\n";

Notes notes_in(const std::string& text) { return read_notes("n.yaml", deck + text, {}).value(); }

TEST(Editions, ACardThatNobodyShowsIsNotSolvedWhileItMayBeFaceDown) {
    const Notes notes = notes_in(R"(players: [{name: P, cards: 1}, {name: Q, cards: 1}]
face_down: 2
me: P
hand: [Pike]
turns: [{by: P, guess: [Carp, Hook], shown_by: nobody}])");
    const Solved solved = solved_of(notes, solve(notes).value());
    EXPECT_FALSE(solved.solved);
    EXPECT_THAT(solved.odds.text, HasSubstr(R"("Pike":{"P":1,"Q":0,"envelope":0,"face_down":0})"));
}

TEST(Editions, AListOrTheEditionMeansThatEveryoneElsePassed) {
    const auto deals_with = [](const std::string& edition, const std::string& shown_by) {
        const Notes notes = notes_in(
            fmt::format("players: [{{name: P, cards: 2}}, {{name: Q, cards: 1}}, {{name: R, cards: 1}}]\n{}\n"
                        "turns: [{{by: P, guess: [Carp, Hook], shown_by: {}}}]",
                        edition, shown_by));
        return solve(notes).value().odds.total;
    };
    EXPECT_EQ(deals_with("", "[Q]"), deals_with("", "Q, passed: [R]"));
    EXPECT_EQ(deals_with("", "[Q]"), deals_with("everyone_shows: yes", "Q"));
    EXPECT_EQ(deals_with("", "Q"), deals_with("", "[Q]") + deals_with("", "[Q, R]"));
    EXPECT_EQ(deals_with("", "[]"), deals_with("", "nobody"));
    EXPECT_EQ(deals_with("", "[nobody]"), deals_with("", "nobody"));
}

TEST(Editions, APlayerMayStillBeCalledFaceDownWhereNoCardIs) {
    EXPECT_TRUE(solve(notes_in("players: [{name: face_down, cards: 2}, {name: Q, cards: 2}]")));
}

TEST(Editions, AClashNamesTheHandSizesThatWouldExplainIt) {
    const Failure failure = solve(notes_in(R"(players:
- {name: P, cards: 3}
- {name: Q, cards: 1}
turns: [{player: Q, has: Pike}, {player: Q, has: Gaff}])"))
                                .error();
    EXPECT_EQ(
        to_string(failure.problems.at(3)),
        "n.yaml:4:3: The mistake may be in Q's hand size of 1 and P's hand size of 3. The notes fit with 2 "
        "for Q and 2 for P.");
}

}  // namespace
}  // namespace inquest::solver
