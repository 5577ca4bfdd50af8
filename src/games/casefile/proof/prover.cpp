#include "games/casefile/proof/prover.hpp"

#include <algorithm>

#include "games/casefile/proof/citations.hpp"

namespace inquest::casefile {

Prover::Prover(const Case& file)
    : file_(file),
      granted_(granted_pages(file)),
      solver_(file.world),
      pages_(file.pages.size(), logic::certain) {
    for (const Premise& premise : file.premises) {
        premises_.push_back(solver_.claim(premise.meaning));
        pages_[premise.page] = solver_.all({pages_[premise.page], premises_.back()});
    }
}

std::vector<logic::Claim> Prover::shown_by(const Pages& papers) const {
    std::vector<logic::Claim> claims;
    for (const PageId page : file_.list(papers | granted_)) claims.push_back(pages_[page]);
    return claims;
}

// Ruling out every other option is as good as showing the right one.
logic::Claim Prover::is_settled(const Gap& gap) {
    std::vector<logic::Claim> others_fail;
    for (const Candidate& other : gap.candidates) {
        if (&other != &gap.right()) others_fail.push_back(-solver_.claim(*other.meaning));
    }
    return -solver_.all({-solver_.claim(*gap.right().meaning), -solver_.all(others_fail)});
}

bool Prover::forces(const Pages& papers, const Puzzle& puzzle) {
    const std::vector<logic::Claim> known = shown_by(papers);
    return std::ranges::all_of(puzzle.gaps,
                               [&](const Gap& gap) { return solver_.forces(known, is_settled(gap)); });
}

std::vector<std::string> Prover::rivals(const Pages& papers, const Puzzle& puzzle, const Pages& read) {
    std::vector<const Candidate*> open;
    for (const Gap& gap : puzzle.gaps) {
        std::vector<logic::Claim> known = shown_by(papers);
        known.push_back(-is_settled(gap));
        for (const Candidate& other : gap.candidates) {
            if (solver_.allows(known, solver_.claim(*other.meaning))) open.push_back(&other);
        }
        if (!open.empty()) break;
    }
    std::ranges::stable_partition(open,
                                  [&](const Candidate* rival) { return (rival->mentions & read).any(); });
    std::vector<std::string> texts(open.size());
    std::ranges::transform(open, texts.begin(), &Candidate::text);
    return texts;
}

bool Prover::contradicts(const Pages& papers, const logic::Term& claim) {
    return !solver_.allows(shown_by(papers), solver_.claim(claim));
}

std::vector<const Premise*> Prover::clash() {
    std::vector<const Premise*> clashing;
    for (const int at : solver_.reasons(premises_, logic::impossible).value_or(std::vector<int>{}))
        clashing.push_back(&file_.premises[at]);
    return clashing;
}

std::optional<std::vector<Pages>> Prover::loopholes(const Puzzle& puzzle) {
    constexpr std::size_t most_for_a_gap = 500;
    const logic::Claim granted = solver_.all(shown_by({}));
    std::vector<Pages> all;
    for (const Gap& gap : puzzle.gaps) {
        const auto found =
            solver_.loopholes(pages_, -solver_.all({granted, -is_settled(gap)}), most_for_a_gap);
        if (!found) return std::nullopt;
        for (const std::vector<PageId>& closers : *found) {
            Pages& loophole = all.emplace_back();
            for (const PageId page : closers) loophole.set(page);
        }
    }
    return all;
}

}  // namespace inquest::casefile
