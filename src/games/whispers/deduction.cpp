#include "games/whispers/deduction.hpp"

#include <algorithm>

#include "games/whispers/reasoner.hpp"
#include "reason/logic/derivation.hpp"

namespace inquest::whispers {

std::vector<std::vector<Deduction>> deduce_answers(const Case& file) {
    Reasoner reasoner(file.scene);
    const Claims facts = reasoner.claims(file.facts());
    const auto truth = reasoner.model(facts);
    if (!truth) return std::vector<std::vector<Deduction>>(riddle_count);

    Claims conclusions;
    std::vector<std::string> texts;
    for (int riddle = 0; riddle < riddle_count; ++riddle) {
        const Option& answer = file.riddles[riddle].options[file.solutions[riddle].answer];
        conclusions.push_back(reasoner.claim(answer.meaning));
        texts.push_back(fmt::format("{} {}{}", file.riddles[riddle].ask, answer.text,
                                    answer.text.ends_with('.') ? "" : "."));
    }
    for (const Finding& finding : file.findings) {
        if (file.scene.language.world.evaluate(finding.meaning, *truth) == 0) continue;
        conclusions.push_back(reasoner.claim(finding.meaning));
        texts.push_back(finding.text);
    }

    const auto derivation = logic::derive(reasoner, facts, conclusions, riddle_count);
    std::vector<std::vector<Deduction>> answers(riddle_count);
    for (int riddle = 0; riddle < riddle_count; ++riddle) {
        const auto steps = logic::leading_to(riddle, derivation);
        for (const logic::Inference& step : steps) {
            Deduction deduction{texts[step.conclusion], step.premises};
            for (const int earlier : step.earlier)
                deduction.steps.push_back(std::ranges::find(steps, earlier, &logic::Inference::conclusion) -
                                          steps.begin());
            answers[riddle].push_back(std::move(deduction));
        }
    }
    return answers;
}

}  // namespace inquest::whispers
