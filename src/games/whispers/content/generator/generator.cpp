#include "games/whispers/content/generator/generator.hpp"

#include <algorithm>

#include "core/wording.hpp"
#include "games/whispers/content/check/fairness.hpp"
#include "games/whispers/content/generator/difficulty.hpp"
#include "games/whispers/content/generator/writing.hpp"
#include "games/whispers/whispers.hpp"

namespace inquest::whispers::generator {
namespace {

Work as_work(std::string text) {
    const std::string entry = "case.yaml";
    return {entry, {{entry, make_file(entry, std::move(text))}}};
}

// It is judged as it will be played: from its file, through the ordinary loader.
bool passes(const Work& work, int difficulty) {
    const auto file = Whispers::load({&work, 1}, {});
    return file && band_of(difficulty).holds(measure(*file)) && check_fairness(*file).empty();
}

std::optional<Work> attempt(const Stage& stage, Rng& rng) {
    const logic::Model truth = decide_truth(stage.scene, rng);
    const auto trail = lay_trail(stage, truth, rng);
    const auto plot = trail ? make_plot(stage, truth, *trail, rng) : std::nullopt;
    if (!plot) return std::nullopt;
    Work work = as_work(write_case(stage, *plot, rng));
    return passes(work, stage.scene.difficulty) ? std::optional(std::move(work)) : std::nullopt;
}

}  // namespace

Refusable<Generated> generate(const Seed& seed, int difficulty, std::string_view form) {
    if (auto known = check_range("The difficulty", difficulty, 1, hardest); !known) return refusal_of(known);
    const std::vector<Form>& forms = repertoire().forms;
    Rng rng(seed.branch("case", difficulty));
    const auto drawn = forms.begin() + rng.below(std::ssize(forms));
    const auto chosen = form.empty() ? drawn : std::ranges::find(forms, form, &Form::name);
    if (chosen == forms.end()) return refuse("There is no form of puzzle called \"{}\".", form);

    const Stage stage = set_stage(*chosen, difficulty, rng);
    // Far more than any case has been seen to need.
    constexpr int most_attempts = 2000;
    for (int attempts = 0; attempts < most_attempts; ++attempts) {
        if (auto work = attempt(stage, rng)) return Generated{chosen->name, *std::move(work)};
    }
    return refuse("No case of difficulty {} came of this seed. Try another.", difficulty);
}

std::vector<std::string> form_names() {
    std::vector<std::string> names;
    for (const Form& form : repertoire().forms) names.push_back(form.name);
    return names;
}

}  // namespace inquest::whispers::generator
