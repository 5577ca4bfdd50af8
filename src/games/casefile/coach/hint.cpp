// The hint sheet: reminders, and the steps that the team has asked for.

#include <algorithm>

#include "core/variant.hpp"
#include "core/wording.hpp"
#include "games/casefile/casefile.hpp"

namespace inquest::casefile {
namespace {

template <class Wanted>
bool may(const View& view) {
    return std::ranges::any_of(view.legal, [](const Action& action) { return is<Wanted>(action); });
}

std::vector<std::string> reminders(const Scene& scene, const View& view) {
    std::vector<std::string> notes;
    if (may<FileSignature>(view)) notes.emplace_back("You have seen a signature that is not filed yet.");
    if (may<Dig>(view))
        notes.emplace_back("Dig Deeper now if you mean to: the chance goes with the next lead.");
    if (may<WriteReport>(view) && view.hour == scene.day_ends - 1)
        notes.emplace_back("The day's last hour is just enough for a report.");
    if (view.phase == Phase::investigating && view.pool[stress].count == scene.stress_limit - 1)
        notes.emplace_back("One more Stress ends the investigation.");
    return notes;
}

}  // namespace

Refusable<Hint> Casefile::hint(const Sight<Casefile>& sight) {
    if (!sight.scene.options.hints) return hints_are_off();
    Hint hint{reminders(sight.scene, sight.view), {}, may<AskForHint>(sight.view)};
    for (const Event& event : sight.events) {
        if (const auto* given = std::get_if<HintGiven>(&event)) hint.steps.push_back(*given);
        const auto* acted = std::get_if<Acted>(&event);
        if (acted != nullptr && !is<AskForHint>(acted->action) && !is<FileSignature>(acted->action))
            hint.steps.clear();
    }
    return hint;
}

}  // namespace inquest::casefile
