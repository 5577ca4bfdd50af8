#include <algorithm>

#include "core/variant.hpp"
#include "games/casefile/bots/random_work.hpp"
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

Action play_randomly(const Sight<Casefile>& sight, Rng& rng) {
    const View& view = sight.view;
    if (view.proposal) return Vote{!rng.one_in(4)};
    const bool has_filed_all =
        std::ranges::none_of(view.legal, [](const Action& action) { return is<FileSignature>(action); });
    if (view.phase == Phase::reporting && has_filed_all) return guess_answers(sight.events, rng);
    const bool investigating = view.phase == Phase::investigating;
    return random_work(view.legal,
                       investigating ? std::optional(sight.scene.day_ends - view.hour) : std::nullopt, rng);
}

}  // namespace

Action random_work(std::span<const Action> legal, std::optional<int> hours_left, Rng& rng) {
    std::vector<Action> work;
    for (const Action& action : legal) {
        if (is<FileSignature>(action)) return action;
        if (!is<AskForHint>(action) && !is<CloseCase>(action) && !is<EndDay>(action)) work.push_back(action);
    }
    const bool late = hours_left && rng.below(3) >= *hours_left;
    return work.empty() || late ? EndDay{} : rng.pick(work);
}

std::vector<Bot<Casefile>> Casefile::bots() {
    return {{{"random", "Follows any lead, reads nothing and guesses."}, play_randomly}};
}

}  // namespace inquest::casefile
