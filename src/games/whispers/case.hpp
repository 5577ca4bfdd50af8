#pragma once

#include "content/field.hpp"
#include "games/whispers/scene.hpp"

namespace inquest::whispers {

inline constexpr int riddle_count = 3;

struct Card {
    Page page;
    // What its text says and its picture shows.
    std::vector<Statement> facts;
};
INQUEST_DESCRIBE(Card, (page, facts))

using logic::Option;

// One of the three questions at the end.
struct Riddle {
    std::string ask;
    std::vector<Option> options;
};
INQUEST_DESCRIBE(Riddle, (ask, options))

struct Solution {
    int answer = 0;
    Prose text;
};
INQUEST_DESCRIBE(Solution, (answer, text))

// Something that may turn out to be so on the way to an answer.
struct Finding {
    std::string text;
    logic::Term meaning;
};

struct Case {
    Scene scene;
    std::optional<std::string> blurb;
    std::vector<Card> cards;
    std::vector<Riddle> riddles;
    std::vector<Solution> solutions;
    Page epilogue;
    std::vector<Finding> findings;

    // Where the writer put each part.
    struct Origins {
        content::Origin sets;
        content::Origin prologue;
        std::vector<content::Origin> cards;
        std::vector<content::Origin> riddles;
    } origins;

    // Card by card.
    std::vector<Statement> facts() const {
        std::vector<Statement> all;
        for (const Card& card : cards) all.insert(all.end(), card.facts.begin(), card.facts.end());
        return all;
    }
};

}  // namespace inquest::whispers
