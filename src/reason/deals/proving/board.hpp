#pragma once

#include <array>
#include <optional>
#include <queue>
#include <vector>

#include "reason/deals/constraints.hpp"
#include "reason/deals/proof.hpp"

namespace inquest::deals {

using InferenceId = int;
inline constexpr InferenceId no_inference = -1;

// A step that concludes one fact, or a contradiction. Its `from` are inferences.
struct Inference {
    Step step;
    // Roughly the length of its whole proof.
    double cost = 0;
    // The innermost supposition that it is made under.
    InferenceId scope = no_inference;

    Fact fact() const { return {step.cards.front(), step.owner, step.held}; }
};

using Inferences = std::vector<Inference>;

// The facts that the simple rules yield, each by its cheapest proof (Knuth's generalisation of Dijkstra's
// algorithm). Copies share the list of inferences, so a supposition is a copy that is later thrown away.
class Board {
public:
    Board(const Position& position, const Constraints& constraints, Inferences& inferences);

    InferenceId why(Fact fact) const { return why_[index(fact)]; }
    const Constraints& constraints() const { return *constraints_; }
    const Holdings& held() const { return held_; }
    const Holdings& lacked() const { return lacked_; }
    OwnerSet owners() const { return owners_; }
    std::optional<InferenceId> contradiction() const { return contradiction_; }

    // A copy that takes the fact for granted and has drawn its consequences.
    Board supposing(Fact fact) const;
    // Draws the consequences of a supposition's having led to a contradiction.
    void learn_from(const Board& refuted);
    // Adds an inference without drawing any consequence.
    InferenceId record(Step step) const;

    // Appends why `owner` holds, or lacks, each of the cards.
    void cite(std::vector<InferenceId>& from, Owner owner, CardSet cards, bool held) const;

private:
    static constexpr int facts = max_cards * max_owners * 2;
    static int index(Fact fact) { return (fact.card * max_owners + fact.owner) * 2 + (fact.held ? 1 : 0); }

    void read(const Entry& entry, EntryIndex index);
    void offer(Step step);
    void settle();
    void follow_up(Fact fact);
    void try_full(const Slot& slot);
    void try_needs_all(const Slot& slot);
    void try_only_owner(Card card);
    void try_last_option(const Clause& clause);

    const Constraints* constraints_;
    Inferences* inferences_;
    OwnerSet owners_;
    InferenceId scope_ = no_inference;
    std::array<InferenceId, facts> why_{};
    Holdings held_;
    Holdings lacked_;
    std::optional<InferenceId> contradiction_;
    using Offer = std::pair<double, InferenceId>;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers_;
};

}  // namespace inquest::deals
