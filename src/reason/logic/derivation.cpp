#include "reason/logic/derivation.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace inquest::logic {
namespace {

// It is easier to build on a conclusion than to weigh one more premise.
std::size_t effort(const Inference& inference) {
    return 3 * inference.premises.size() + inference.earlier.size();
}

// `known` holds the premises, then the conclusions that have been drawn.
std::optional<Inference> infer(Solver& solver, std::span<const Claim> known,
                               const std::vector<Inference>& drawn, int conclusion, Claim claim) {
    const auto reasons = solver.reasons(known, claim);
    if (!reasons) return std::nullopt;
    const int premises = std::ssize(known) - std::ssize(drawn);
    Inference inference{conclusion};
    for (const int reason : *reasons) {
        if (reason < premises) {
            inference.premises.push_back(reason);
        } else {
            inference.earlier.push_back(drawn[reason - premises].conclusion);
        }
    }
    return inference;
}

}  // namespace

std::vector<Inference> derive(Solver& solver, std::span<const Claim> premises,
                              std::span<const Claim> conclusions, int goals) {
    std::vector<Claim> known(premises.begin(), premises.end());
    std::vector<Inference> drawn;
    std::vector<Inference> open;
    for (int at = 0; at < std::ssize(conclusions); ++at) {
        // A lesser conclusion is no step if it needs no premise, or says the same as a goal.
        const bool is_goal = at < goals;
        if (!is_goal && std::ranges::count(conclusions.first(goals), conclusions[at]) > 0) continue;
        const auto inference = infer(solver, known, drawn, at, conclusions[at]);
        if (inference && (is_goal || !inference->premises.empty())) open.push_back(*inference);
    }
    const auto is_goal = [&](const Inference& inference) { return inference.conclusion < goals; };
    while (std::ranges::any_of(open, is_goal)) {
        const auto easiest = std::ranges::min_element(open, {}, effort);
        drawn.push_back(*easiest);
        known.push_back(conclusions[easiest->conclusion]);
        open.erase(easiest);
        for (Inference& inference : open) {
            if (inference.premises.empty()) continue;
            const auto again =
                infer(solver, known, drawn, inference.conclusion, conclusions[inference.conclusion]);
            if (again && effort(*again) < effort(inference)) inference = *again;
        }
    }
    return drawn;
}

std::vector<Inference> leading_to(int conclusion, const std::vector<Inference>& derivation) {
    std::set<int> wanted{conclusion};
    std::vector<Inference> steps;
    for (const Inference& inference : derivation | std::views::reverse) {
        if (!wanted.contains(inference.conclusion)) continue;
        wanted.insert(inference.earlier.begin(), inference.earlier.end());
        steps.push_back(inference);
    }
    std::ranges::reverse(steps);
    return steps;
}

}  // namespace inquest::logic
