#pragma once

// All that is chosen before the evening is played out: the tricks, then a setting and its people.

#include <array>

#include "content/generating/repertoire.hpp"

namespace inquest::casefile::generator {

using content::Node;
using content::Words;

inline constexpr int suspect_count = 5;

struct Speaker {
    Words words;
    Node voice;
};

struct Suspect : Speaker {
    // What they would be doing in each of the places where they have business.
    Node errands;
    std::optional<Node> secret;
};

struct Cast {
    // What every case has, and what this difficulty adds.
    Node frame;
    Node level;
    // One hides when the deed was done, and the other where the culprit was. Either may be the plain truth.
    Node time_trick;
    Node alibi_trick;
    Node setting;
    Node plan;
    // In the order of their names.
    std::array<Suspect, suspect_count> suspects;
    int culprit = 0;
    // The innocent at whom the evidence seems to point.
    int scapegoat = 0;
    Speaker host;
    Speaker porter;
    // The setting's, with the victim, the bystanders and the names of the tricks.
    Words words;
};

Cast cast_case(content::Repertoire& repertoire, const GeneratorRequest& request, Rng& rng);

}  // namespace inquest::casefile::generator
