#include <algorithm>

#include "core/variant.hpp"
#include "games/casefile/casefile.hpp"

namespace inquest::casefile {
namespace {

Submit guess_answers(std::span<const Event> events, Rng& rng) {
    Submit report;
    for (const Asked& question :
         std::get<FinalReportOpened>(*std::ranges::find_if(events, [](const Event& event) {
             return is<FinalReportOpened>(event);
         })).questions) {
        report.answers.push_back({rng.below(std::ssize(question.options))});
    }
    return report;
}

// It works its hours and files what it finds, so that it is a fair measure of what guessing earns.
Action play_randomly(const Sight<Casefile>& sight, Rng& rng) {
    const View& view = sight.view;
    if (view.proposal) return Vote{!rng.one_in(4)};
    std::vector<Action> work;
    for (const Action& action : view.legal) {
        if (is<FileSignature>(action)) return action;
        if (!is<AskForHint>(action) && !is<CloseCase>(action) && !is<EndDay>(action)) work.push_back(action);
    }
    if (view.phase == Phase::reporting) return guess_answers(sight.events, rng);
    const bool late = view.phase == Phase::investigating && view.hour + rng.below(3) >= sight.scene.day_ends;
    return work.empty() || late ? EndDay{} : rng.pick(work);
}

}  // namespace

std::vector<Bot<Casefile>> Casefile::bots() {
    return {{{"random", "Follows any lead, reads nothing and guesses."}, play_randomly}};
}

}  // namespace inquest::casefile
