#include "reason/deals/proving/prover.hpp"

#include <algorithm>
#include <tuple>

#include "reason/deals/proving/outline.hpp"
#include "reason/deals/search.hpp"

namespace inquest::deals {
namespace {

// Past these, nobody would read the argument, and the proof just names the entries that force the fact.
constexpr int max_suppositions = 300;
constexpr std::size_t max_steps = 60;

// The ways in which each unmet clause could still be met, those of the tightest clauses first.
std::vector<Fact> open_options(const Board& board, const std::vector<Clause>& clauses) {
    std::vector<Clause> unmet;
    for (Clause clause : clauses) {
        const bool must_hold = clause.owner != envelope;
        if (clause.cards.meets((must_hold ? board.held() : board.lacked())[clause.owner])) continue;
        clause.cards -= (must_hold ? board.lacked() : board.held())[clause.owner];
        unmet.push_back(clause);
    }
    std::ranges::sort(unmet, {}, [](const Clause& clause) {
        return std::tuple(clause.cards.size(), clause.entry, clause.owner);
    });
    std::vector<Fact> options;
    for (const Clause& clause : unmet) {
        for (const Card card : clause.cards) {
            const Fact option{card, clause.owner, clause.owner != envelope};
            if (std::ranges::count(options, option) == 0) options.push_back(option);
        }
    }
    return options;
}

}  // namespace

Prover::Prover(const Position& position, const Limits& limits)
    : position_(position),
      limits_(limits),
      constraints_(constraints_of(position)),
      board_(position, constraints_, inferences_) {}

Answer<Proof> Prover::prove(const std::vector<Fact>& facts) {
    Board board = board_;
    std::vector<InferenceId> goals;
    for (const Fact fact : facts) {
        const auto goal = board.why(fact) != no_inference ? board.why(fact) : argue(board, fact);
        if (!goal) return tl::unexpected(goal.error());
        goals.push_back(*goal);
    }
    return Proof{facts, outline(inferences_, goals)};
}

// Entries that force the fact, from which none can be dropped.
Answer<std::vector<EntryIndex>> Prover::entries_behind(Fact fact) const {
    Position denied = position_;
    denied.entries.push_back(fact.held ? Entry(Lacks{fact.owner, fact.card})
                                       : Entry(Has{fact.owner, fact.card}));
    auto conflict = find_conflict(denied, limits_);
    if (conflict) conflict->pop_back();
    return conflict;
}

// Proves a fact that the simple rules miss, by supposing the opposite.
Answer<InferenceId> Prover::argue(Board& board, Fact fact) {
    const auto entries = entries_behind(fact);
    if (!entries) return tl::unexpected(entries.error());
    std::vector<Clause> clauses = constraints_.clauses;
    std::erase_if(clauses,
                  [&](const Clause& clause) { return !std::ranges::binary_search(*entries, clause.entry); });

    suppositions_left_ = max_suppositions;
    if (Board denial = board.supposing(fact.opposite()); refute(denial, clauses)) {
        Board learnt = board;
        learnt.learn_from(denial);
        const InferenceId goal = learnt.why(fact);
        if (outline(inferences_, std::span(&goal, 1)).size() <= max_steps) {
            board = learnt;
            return goal;
        }
    }
    return board.record({Rule::exhaustion, fact.owner, {fact.card}, fact.held, {}, {}, {}, *entries});
}

// Rules out the clauses' options one by one until the board is contradictory, which it must be before they
// are all met: from there on, a crowd is the only thing that can prevent a deal.
bool Prover::refute(Board& board, const std::vector<Clause>& clauses) {
    while (!board.contradiction()) {
        const std::vector<Fact> options = open_options(board, clauses);
        suppositions_left_ -= static_cast<int>(options.size());
        if (options.empty() || suppositions_left_ < 0) return false;

        const auto cost = [&](const Board& trial) { return inferences_[*trial.contradiction()].cost; };
        Board best = board.supposing(options.front());
        for (const Fact option : std::span(options).subspan(1)) {
            Board trial = board.supposing(option);
            if (trial.contradiction() && (!best.contradiction() || cost(trial) < cost(best)))
                best = std::move(trial);
        }
        if (!refute(best, clauses)) return false;
        board.learn_from(best);
    }
    return true;
}

}  // namespace inquest::deals
