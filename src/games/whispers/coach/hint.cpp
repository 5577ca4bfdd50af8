#include "core/wording.hpp"
#include "games/whispers/reasoner.hpp"
#include "games/whispers/whispers.hpp"

namespace inquest::whispers {

// What was whispered is the player's to remember, so a hint does not draw on it.
Refusable<Hint> Whispers::hint(const Sight<Whispers>& sight) {
    if (!sight.scene.options.hints) return hints_are_off();
    if (sight.view.stage != Stage::answering) return refuse("Hints come with the questions.");
    Reasoner reasoner(sight.scene);
    const Claims own = reasoner.claims(sight.view.card->facts);
    Hint hint;
    for (const Riddle& riddle : sight.view.riddles) {
        std::vector<int>& ruled_out = hint.ruled_out.emplace_back();
        for (int option = 0; option < std::ssize(riddle.options); ++option) {
            if (!reasoner.allows(own, reasoner.claim(riddle.options[option].meaning)))
                ruled_out.push_back(option);
        }
    }
    return hint;
}

}  // namespace inquest::whispers
