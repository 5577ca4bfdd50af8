#include "games/whispers/reasoner.hpp"

namespace inquest::whispers {

Reasoner::Reasoner(const Scene& scene) : Solver(scene.language.world), language_(scene.language) {
    for (const logic::Term& given : scene.givens) require(claim(given));
}

Claims Reasoner::claims(std::span<const Statement> statements) {
    Claims found;
    for (const Statement& statement : statements) found.push_back(claim(statement));
    return found;
}

std::vector<int> Reasoner::open_options(const Riddle& riddle, std::span<const Claim> known) {
    std::vector<int> open;
    for (int option = 0; option < std::ssize(riddle.options); ++option) {
        if (allows(known, claim(riddle.options[option].meaning))) open.push_back(option);
    }
    return open;
}

bool Reasoner::mean_the_same(const Statement& one, const Statement& other) {
    return one == other || forces({}, claim(logic::equal(language_.meaning(one), language_.meaning(other))));
}

}  // namespace inquest::whispers
