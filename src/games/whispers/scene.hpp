#pragma once

#include "games/whispers/language.hpp"
#include "games/whispers/prose.hpp"

namespace inquest::whispers {

inline constexpr int hardest = 4;

// A point for each answer of each agent.
inline constexpr int top_score = 12;

struct Options {
    static constexpr bool members_may_be_left_out = true;

    // When empty, the first case of the campaign.
    std::string case_id;
    // Of a generated case.
    int difficulty = 2;
    // Pairs of neighbours who are not in one room, and so whisper by message. A pair goes by the seat
    // that comes first clockwise.
    std::vector<Seat> apart;
    bool hints = true;
};
INQUEST_DESCRIBE(Options, (case_id, difficulty, apart, hints))

// Each seat has its agent, so there is nothing to pick.
struct Pick {};
INQUEST_DESCRIBE(Pick, ())

struct Scene {
    Options options;
    std::string title;
    int difficulty = 1;
    std::optional<std::string> cover;
    std::vector<std::string> agents;
    Page prologue;
    Language language;
    // What the prologue tells everyone.
    std::vector<logic::Term> givens;
    int top_score = whispers::top_score;
};
INQUEST_DESCRIBE(Scene, (options, title, difficulty, cover, agents, prologue, language, givens, top_score))

}  // namespace inquest::whispers
