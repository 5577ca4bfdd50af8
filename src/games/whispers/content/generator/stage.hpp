#pragma once

#include "content/generating/repertoire.hpp"
#include "games/whispers/scene.hpp"
#include "reason/logic/world.hpp"

namespace inquest::whispers::generator {

using content::Node;
using content::Words;

struct Clue {
    // The kind of witness who could know it.
    std::string source;
    // By difficulty, how many true ones the generator has to choose from.
    std::vector<int> offered;
    // A picture that may stand in for one. `$word1` is its first word, and `$mark1` that word's mark.
    std::optional<Node> exhibit;
};

struct Query {
    // The story may use it as a word for the answer.
    std::string name;
    std::string ask;
    // Each option in turn takes the place of this blank in the formula.
    std::string blank;
    std::string means;
    // The culprit's is, and so is a twist's own.
    bool always_asked = false;
};

// A twist, a story that needs it and a form of puzzle to hold it: all of a case that comes before its truth.
struct Stage {
    // With its layout and its twist laid over it.
    Node form;
    Node story;
    std::optional<std::string> twist;
    Words words;
    std::vector<Clue> clues;
    // The first asks for the culprit.
    std::vector<Query> queries;
    // Its language has a sentence for each clue, and then one for each question, whose blank is the answer.
    Scene scene;
    // What the form's own clues would mean with no twist.
    Language plain_language;
    int plain_clues = 0;

    int first_question() const { return std::ssize(clues); }
    const Query& query(const Statement& answer) const { return queries[answer.sentence - first_question()]; }
    const WordList& choices(int sentence, int blank) const {
        return scene.language.sets[scene.language.sentences[sentence].pattern.blanks[blank]];
    }
    const std::string& word(const Statement& statement, int blank) const {
        return choices(statement.sentence, blank).words[statement.words[blank]];
    }
    // It is true, but false to someone who forgets the twist.
    bool misleads(const Statement& fact, const logic::Model& truth) const {
        return fact.sentence < plain_clues &&
               plain_language.world.evaluate(plain_language.meaning(fact), truth) == 0;
    }
};

Stage set_stage(content::Repertoire& repertoire, int difficulty, Rng& rng);

// The parts of a case file from `sets` to `sentences`.
Node language_of(const Node& form, const Words& words);
// The prologue's.
Node rules_of(const Node& form, const Words& words);

}  // namespace inquest::whispers::generator
