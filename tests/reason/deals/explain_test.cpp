#include "reason/deals/explain.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "reason/deals/brute_force.hpp"
#include "reason/deals/positions.hpp"
#include "reason/deals/search.hpp"

namespace inquest::deals::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;

enum : Card { heron, otter, stoat, net, oar, rope, ford, lock, mill, weir };
enum : Owner { ana, bo, cy };

Position riverside(std::vector<Entry> entries, std::vector<int> hand_sizes = {3, 2, 2}) {
    return {{3, 3, 4}, std::move(hand_sizes), std::move(entries)};
}

Wording wording_for(const Position& position) {
    Wording wording{{"Heron", "Otter", "Stoat", "Net", "Oar", "Rope", "Ford", "Lock", "Mill", "Weir"},
                    {"Ana", "Bo", "Cy", "Di", "Ed"},
                    ana};
    for (std::size_t index = 0; index < position.entries.size(); ++index) {
        wording.entries.push_back(fmt::format("turn {}", index + 1));
    }
    return wording;
}

// The verdict, the steps, indented by depth, and what is open.
std::vector<std::string> lines_of(const Explanation& explanation) {
    std::vector<std::string> lines{explanation.verdict};
    for (const Sentence& step : explanation.steps) lines.push_back(std::string(step.depth, '>') + step.text);
    for (const Sentence& sentence : explanation.open) lines.push_back("? " + sentence.text);
    return lines;
}

std::vector<std::string> why(const Position& position, Card card) {
    return lines_of(explain_card(position, card, wording_for(position)).value());
}

std::vector<std::string> why(const Position& position, Card card, Owner owner) {
    return lines_of(explain_cell(position, card, owner, wording_for(position)).value());
}

Guess unseen(Owner shown_by, CardSet cards) { return {.by = ana, .cards = cards, .shown_by = shown_by}; }
Guess pass(OwnerSet passed, CardSet cards) { return {.by = ana, .cards = cards, .passed = passed}; }

TEST(Explain, AnUnseenCardIsFoundByRulingOutTheOthers) {
    const Position position = riverside({Has{ana, heron}, unseen(cy, {otter, rope, weir}),
                                         pass({bo}, {stoat, net, mill}), unseen(bo, {heron, net, ford})});
    EXPECT_THAT(why(position, ford),
                ElementsAre("Bo holds Ford.", "You hold Heron (turn 1).",
                            "Bo passed on Stoat, Net and Mill (turn 3), so cannot hold Net.",
                            "Bo showed one of Heron, Net and Ford (turn 4) and cannot hold Heron or Net, so "
                            "must hold Ford."));
    EXPECT_THAT(explain_card(position, ford, wording_for(position))->entries, ElementsAre(0, 2, 3));
}

TEST(Explain, AFullHandHoldsNothingElse) {
    EXPECT_THAT(why(riverside({Has{bo, oar}, Guess{ana, {otter, net, lock}, {}, bo, lock}}), weir, bo),
                ElementsAre("Bo does not hold Weir.", "Bo holds Oar (turn 1).", "Bo showed Lock (turn 2).",
                            "Bo holds Oar and Lock, which is a full hand, so cannot hold Weir."));
}

TEST(Explain, TheLastCardOfACategoryIsInTheEnvelope) {
    EXPECT_THAT(why(riverside({Hand{ana, {heron, otter, net}}}), stoat),
                ElementsAre("Stoat is in the envelope.", "You hold Heron and Otter (turn 1).",
                            "Stoat is the only card left in its category, so it is in the envelope."));
}

TEST(Explain, AWrongAccusationClearsItsLastCard) {
    const Position position =
        riverside({Has{envelope, heron}, Has{envelope, net}, WrongAccusation{bo, {heron, net, mill}}});
    EXPECT_EQ(
        why(position, mill, envelope).back(),
        "The accusation of Heron, Net and Mill was wrong (turn 3), yet Heron and Net are in the envelope, "
        "so Mill is not in the envelope.");
}

TEST(Explain, SupposesTheOppositeWhenNothingSimplerWorks) {
    EXPECT_THAT(
        why(riverside({unseen(bo, {heron, net, ford}), unseen(bo, {otter, oar, lock})}), weir, bo),
        ElementsAre("Bo does not hold Weir.", ">Suppose that Bo holds Weir.",
                    ">But Bo has only 2 cards, and would need Weir, one of Heron, Net or Ford (turn 1), "
                    "and one of Otter, Oar or Lock (turn 2).",
                    "So Bo does not hold Weir."));
}

// Four cards can only be with Ana and Bo, who have two each.
Position crowded_position() {
    const CardSet crowd{otter, net, ford, lock};
    Position position = riverside({pass({cy}, crowd)}, {2, 2, 3});
    for (const Card card : crowd) position.entries.emplace_back(Lacks{envelope, card});
    return position;
}

TEST(Explain, CardsThatFillSomeHandsLeaveNoRoomForOthers) {
    EXPECT_THAT(why(crowded_position(), weir, bo),
                Contains(">But then Otter, Net, Ford and Lock could only be with you or Bo, "
                         "where there is room for just 3 of them."));
}

TEST(Explain, AnUnsettledCardGetsWhatIsKnownAndWhatIsOpen) {
    const Position position = riverside({Hand{ana, {heron, net, mill}}, unseen(bo, {heron, oar, ford})});
    EXPECT_THAT(why(position, ford),
                ElementsAre("Ford is not settled: it may be with Bo or Cy, or in the envelope.",
                            "You do not hold Ford (turn 1).", "? Bo showed Oar or Ford (turn 2)."));
    EXPECT_EQ(why(position, ford, cy), why(position, ford));
    EXPECT_FALSE(explain_card(position, ford, wording_for(position))->proved);
}

TEST(Explain, EachWhoShowedHoldsOneOfTheCards) {
    const GuessToAll both{ana, {heron, net, ford}, {}, {bo, cy}, {std::nullopt, net}};
    EXPECT_THAT(why(riverside({Has{ana, heron}, both}), ford),
                ElementsAre("Cy holds Ford.", "You hold Heron (turn 1).", "Bo showed Net (turn 2).",
                            "Cy showed one of Heron, Net and Ford (turn 2) and cannot hold Heron or Net, so "
                            "must hold Ford."));
    EXPECT_EQ(describe(both, wording_for({})),
              "You guessed Heron, Net and Ford; Bo showed Net; Cy showed a card.");
}

TEST(Explain, ACardThatNobodyHoldsMayBeFaceDown) {
    Position position = riverside({pass({ana, bo, cy}, {otter, net, mill})}, {2, 2, 2});
    position.face_down_cards = 1;
    EXPECT_EQ(why(position, net).front(), "Net is not settled: it may be face down or in the envelope.");
    position.entries.emplace_back(Has{face_down, mill});
    EXPECT_THAT(why(position, net),
                Contains("There is no room face down beside Mill, so Net is not face down."));
}

TEST(Explain, RefusesContradictoryEntriesAndUnknownCards) {
    const Position clashing = riverside({Has{ana, net}, Has{bo, net}});
    EXPECT_EQ(explain_card(clashing, oar, wording_for(clashing)).error().kind, Refusal::Kind::contradictory);
    EXPECT_EQ(explain_card(riverside({}), 10, {}).error().kind, Refusal::Kind::malformed);
    EXPECT_EQ(explain_cell(riverside({}), oar, table, {}).error().kind, Refusal::Kind::malformed);
}

TEST(Explain, DescribesAnEntry) {
    EXPECT_EQ(describe(Guess{bo, {otter, oar, mill}, {cy}, ana, oar}, wording_for({})),
              "Bo guessed Otter, Oar and Mill; Cy passed; you showed Oar.");
}

void add_conclusion(Position& position, const Step& step, bool held) {
    for (const Card card : step.cards) {
        position.entries.push_back(held ? Entry(Has{step.owner, card}) : Entry(Lacks{step.owner, card}));
    }
}

bool has_deal(const Position& position) { return find_deal(position).value().has_value(); }

// A step must follow from the entries and the steps that it cites, and those must be in force.
void check_step(const Position& position, const Proof& proof, int index) {
    const Step& step = proof.steps[index];
    if (step.rule == Rule::supposed) return;
    if (step.rule == Rule::refuted) {
        const Step& supposition = proof.steps[step.from.front()];
        ASSERT_EQ(std::tuple(supposition.rule, supposition.owner, supposition.cards, supposition.held,
                             supposition.depth),
                  std::tuple(Rule::supposed, step.owner, step.cards, !step.held, step.depth + 1));
        ASSERT_TRUE(proof.steps[index - 1].cards.empty());
        ASSERT_EQ(proof.steps[index - 1].depth, step.depth + 1);
        return;
    }
    Position premises = with_only(position, step.entries);
    for (const int earlier : step.from) {
        ASSERT_LT(earlier, index);
        for (int between = earlier; between <= index; ++between)
            ASSERT_GE(proof.steps[between].depth, proof.steps[earlier].depth);
        add_conclusion(premises, proof.steps[earlier], proof.steps[earlier].held);
    }
    ASSERT_TRUE(!step.cards.empty() || !has_deal(premises));
    for (const Card card : step.cards) {
        Position denied = premises;
        add_conclusion(denied, {.owner = step.owner, .cards = {card}}, !step.held);
        ASSERT_FALSE(has_deal(denied));
    }
}

void check_proof(const Position& position, const Proof& proof, std::multiset<Rule>& rules) {
    const Fact fact = proof.facts.front();
    ASSERT_TRUE(std::ranges::any_of(proof.steps, [&](const Step& step) {
        return step.depth == 0 && step.owner == fact.owner && step.held == fact.held &&
               step.cards.contains(fact.card);
    }));
    for (int index = 0; index < std::ssize(proof.steps); ++index) {
        ASSERT_NO_FATAL_FAILURE(check_step(position, proof, index)) << "step " << index;
        rules.insert(proof.steps[index].rule);
    }
}

void check_every_proof(const Position& position, std::multiset<Rule>& rules) {
    const Holdings possible = possible_holdings(position).value();
    for (Card card = 0; card < position.cards(); ++card) {
        const OwnerSet owners = owners_of(possible, card);
        for (const Owner owner : position.owners()) {
            const std::optional<Proof> proof =
                prove(position, {{card, owner, owners.contains(owner)}}).value();
            ASSERT_EQ(proof.has_value(), owners.size() == 1 || !owners.contains(owner));
            if (proof) check_proof(position, *proof, rules);
        }
    }
}

TEST(Proofs, EverySettledCellHasOneAndEveryStepFollows) {
    std::multiset<Rule> rules;
    check_every_proof(crowded_position(), rules);
    for (int seed = 0; seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        check_every_proof(small_position(seed, false), rules);
        check_every_proof(small_edition(seed, false), rules);
        if (seed < 30)
            check_every_proof(played({{6, 6, 9}, 3 + seed % 4, 10 + seed, seed % 2 == 0}, seed), rules);
    }
    for (const Rule rule :
         {Rule::stated, Rule::passed, Rule::elsewhere, Rule::full, Rule::needs_all, Rule::only_owner,
          Rule::last_option, Rule::refuted, Rule::clash, Rule::overfull, Rule::crowded}) {
        EXPECT_TRUE(rules.contains(rule)) << static_cast<int>(rule);
    }
    EXPECT_LT(rules.count(Rule::exhaustion) * 20, rules.count(Rule::refuted));
}

}  // namespace
}  // namespace inquest::deals::testing
