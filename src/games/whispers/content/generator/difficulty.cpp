#include "games/whispers/content/generator/difficulty.hpp"

#include <algorithm>
#include <set>

#include "games/whispers/deduction.hpp"

namespace inquest::whispers::generator {

Demands measure(const Case& file) {
    Demands demands;
    for (const Statement& fact : file.facts()) {
        ++demands.facts;
        demands.details += std::ssize(fact.words);
    }
    std::set<std::string> conclusions;
    for (const auto& deduction : deduce_answers(file)) {
        for (const Deduction& step : deduction) {
            conclusions.insert(step.conclusion);
            demands.widest_step = std::max<int>(demands.widest_step, std::ssize(step.facts));
        }
    }
    demands.steps = std::ssize(conclusions);
    return demands;
}

}  // namespace inquest::whispers::generator
