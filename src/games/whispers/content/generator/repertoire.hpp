#pragma once

// What cases are made from: forms of puzzle and settings, as written in the folder `data`.

#include <array>
#include <vector>

#include "content/bundle.hpp"
#include "content/yaml.hpp"
#include "games/whispers/content/generator/words.hpp"
#include "games/whispers/scene.hpp"

namespace inquest::whispers::generator {

using Texts = std::vector<std::string>;
// In a form's world, a value that is only `$name` stands for the whole list of that name.
using Lists = std::map<std::string, content::Node>;

struct Drawing {
    std::string svg;
    std::string description;
};

// A picture on a card, in place of one fact. `$word1` is the fact's first word, and `$mark1` its mark.
struct Exhibit {
    // The card's words for it.
    std::string found;
    Drawing drawing;
    // A piece of drawing for each place in a set.
    Texts marks;
};

struct Clue {
    std::string says;
    std::string means;
    // By difficulty, how many true ones the generator has to choose from.
    std::array<int, hardest> offered{};
    std::optional<Exhibit> exhibit;
};

// Its blanks are numbered, as in `<person 1>`. The one in `answer` is filled by each option in turn.
struct Query {
    std::string ask;
    std::string answer;
    std::string means;
};

// One size or shape of a form.
struct Layout {
    std::vector<int> difficulties;
    int size = 0;
    Words words;
    Lists lists;
};

struct Form {
    std::string name;
    std::vector<Layout> layouts;
    Words words;
    // A layout takes the first few of each.
    std::map<std::string, Texts> lists;
    std::string prologue;
    std::optional<Drawing> picture;
    // A case's sets, unknowns, tables and definitions. The last unknown is the culprit.
    content::Node world;
    Texts rules;
    std::vector<Clue> clues;
    // The first asks for the culprit.
    std::vector<Query> queries;
};

struct Crime {
    Words words;
    Texts endings;
};

// Somebody who tells an agent `$facts`.
struct Witness {
    std::string opens;
    std::string adds;
};

struct Setting {
    // A layout takes a few of each at random.
    std::map<std::string, Texts> lists;
    Words words;
    std::vector<Crime> crimes;
    std::vector<Witness> witnesses;
};

struct Repertoire {
    std::vector<Form> forms;
    std::vector<Setting> settings;
};

const Repertoire& repertoire();

std::span<const content::BundledFile> repertoire_files();

}  // namespace inquest::whispers::generator
