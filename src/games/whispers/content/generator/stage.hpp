#pragma once

#include "core/rng.hpp"
#include "games/whispers/content/generator/repertoire.hpp"

namespace inquest::whispers::generator {

// A form of puzzle, dressed in a setting: all of a case that comes before its truth.
struct Stage {
    const Form& form;
    const Setting& setting;
    const Crime& crime;
    Words words;
    // The layout's, and `room_set` for the rooms and so on.
    Lists lists;
    // Its language has a sentence for each of the form's clues, and then one for each question, whose last
    // blank is the answer.
    Scene scene;

    int first_question() const { return std::ssize(form.clues); }
    const Query& query(const Statement& answer) const {
        return form.queries[answer.sentence - first_question()];
    }
    const std::vector<int>& blanks(int sentence) const {
        return scene.language.sentences[sentence].pattern.blanks;
    }
    const WordList& choices(int sentence, int blank) const {
        return scene.language.sets[blanks(sentence)[blank]];
    }
    const std::string& word(const Statement& statement, int blank) const {
        return choices(statement.sentence, blank).words[statement.words[blank]];
    }
};

Stage set_stage(const Form& form, int difficulty, Rng& rng);

// Adds the parts of a case file from `sets` to `sentences`.
void add_language(content::Node& file, const Stage& stage);
// The prologue's.
content::Node rules_of(const Stage& stage);

}  // namespace inquest::whispers::generator
