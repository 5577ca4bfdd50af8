#include "reason/deals/proving/outline.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace inquest::deals {
namespace {

class Outliner {
public:
    Outliner(const Inferences& inferences, std::span<const InferenceId> goals)
        : inferences_(inferences), goals_(goals) {}

    std::vector<Step> steps() && {
        for (const InferenceId goal : goals_) gather(goal);
        write_scope(no_inference, 0);
        return std::move(steps_);
    }

private:
    static constexpr int unwritten = -1;

    void gather(InferenceId id) {
        if (!step_of_.emplace(id, unwritten).second) return;
        for (const InferenceId premise : inferences_[id].step.from) gather(premise);
        in_scope_[inferences_[id].scope].push_back(id);
    }

    void write_scope(InferenceId scope, int depth) {
        for (const InferenceId id : in_scope_[scope]) {
            const Step& step = inferences_[id].step;
            if (step.rule == Rule::refuted) write_scope(step.from.front(), depth + 1);
            const bool goes_without_saying =
                step.rule == Rule::elsewhere && std::ranges::count(goals_, id) == 0;
            step_of_[id] = goes_without_saying ? step_of_[step.from.front()] : write(step, depth);
        }
    }

    int write(Step step, int depth) {
        step.depth = depth;
        if (step.rule == Rule::clash) name_rival_owners(step);
        for (int& premise : step.from) premise = step_of_[premise];
        std::ranges::sort(step.from);
        step.from.erase(std::ranges::unique(step.from).begin(), step.from.end());

        const auto twin =
            std::ranges::find_if(steps_, [&](const Step& other) { return share_a_reason(step, other); });
        if (twin != steps_.end()) {
            twin->cards |= step.cards;
            return static_cast<int>(twin - steps_.begin());
        }
        steps_.push_back(std::move(step));
        return static_cast<int>(steps_.size()) - 1;
    }

    // A clash with a fact that goes without saying reads better as one between two owners.
    void name_rival_owners(Step& clash) const {
        for (const InferenceId premise : clash.from) {
            const Step& step = inferences_[premise].step;
            if (step.rule == Rule::elsewhere) clash.owners = step.owners.with(clash.owner);
        }
    }

    static bool share_a_reason(const Step& a, const Step& b) {
        const auto reason = [](const Step& step) {
            return std::tie(step.rule, step.owner, step.held, step.given, step.entries, step.from);
        };
        const bool concludes_several = a.rule == Rule::stated || a.rule == Rule::passed ||
                                       a.rule == Rule::full || a.rule == Rule::needs_all;
        return concludes_several && reason(a) == reason(b);
    }

    const Inferences& inferences_;
    std::span<const InferenceId> goals_;
    std::map<InferenceId, int> step_of_;
    std::map<InferenceId, std::vector<InferenceId>> in_scope_;
    std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> outline(const Inferences& inferences, std::span<const InferenceId> goals) {
    return Outliner(inferences, goals).steps();
}

}  // namespace inquest::deals
