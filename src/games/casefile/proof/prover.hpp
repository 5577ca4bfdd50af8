#pragma once

#include "games/casefile/case.hpp"
#include "reason/logic/solver.hpp"

namespace inquest::casefile {

// Decides what follows from a case's papers, given its briefing and rules. The case must outlive it, and the
// questions that it is asked about must have logic.
class Prover {
public:
    explicit Prover(const Case& file);

    bool forces(const Pages& papers, const Puzzle& puzzle);
    // The other answers that the papers leave open, for the first option or blank that they do not settle.
    // Words that none of the papers in `read` mentions come last.
    std::vector<std::string> rivals(const Pages& papers, const Puzzle& puzzle, const Pages& read = {});
    bool contradicts(const Pages& papers, const logic::Term& claim);

    // Premises that cannot all hold, of which none can be dropped. It is empty if they all agree.
    std::vector<const Premise*> clash();

    // Each way in which the answer could be wrong, as the papers that would rule it out. Papers force the
    // answer exactly when they include one from each. Nothing if there are too many ways to list.
    std::optional<std::vector<Pages>> loopholes(const Puzzle& puzzle);

    // The logic was past the limits of work, so nothing has been proved.
    bool gave_up() const { return solver_.gave_up(); }

private:
    std::vector<logic::Claim> shown_by(const Pages& papers) const;
    logic::Claim is_settled(const Gap& gap);

    const Case& file_;
    Pages granted_;
    logic::Solver solver_;
    // For each premise, and for all the premises of each page.
    std::vector<logic::Claim> premises_;
    std::vector<logic::Claim> pages_;
};

}  // namespace inquest::casefile
