#pragma once

// What a campaign takes from one case to the next. It is stored, and holds its own copy of every text,
// so it outlives changes to the cases' files.

#include "games/casefile/paper.hpp"
#include "games/casefile/signature.hpp"

namespace inquest::casefile {

inline constexpr int carry_format = 1;

struct PastCase {
    std::string title;
    bool passed = false;
    int score = 0;
    int pass_mark = 0;
    Text recap;
    Text epilogue;
    // Only the sides that the team saw.
    std::vector<Paper> papers;
    std::vector<Signature> signatures;
    // Only for a team that passed.
    std::optional<Text> debrief;
};
INQUEST_DESCRIBE(PastCase, (title, passed, score, pass_mark, recap, epilogue, papers, signatures, debrief))

struct Carry {
    int format = carry_format;
    std::vector<PastCase> cases;
    // The names of plot cards that were sent and have not opened. Players must not see them.
    std::vector<std::string> plot_cards;
};
INQUEST_DESCRIBE(Carry, (format, cases, plot_cards))

}  // namespace inquest::casefile
