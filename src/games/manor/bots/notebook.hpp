#pragma once

#include "games/manor/manor.hpp"

namespace inquest::manor {

// What a player writes down, which is the whole difference between the first three levels.
enum class Attention {
    own_guesses,  // cards shown to them, and passes on their own guesses
    all_passes,   // and passes on everyone's guesses
    all_shows,    // and that a rival showed one of a guess's cards to another
};

// A detective's checklist, with the marks that follow from it at a glance.
class Notebook {
public:
    Notebook(const Sight<Manor>& sight, Attention attention);

    Cards hand() const { return hand_; }
    Cards in_envelope() const { return envelope_; }
    // Cards that may be in the envelope, in categories that are not yet solved.
    Cards in_doubt() const { return in_doubt_; }
    std::optional<Theory> solution() const;

private:
    struct UnseenShow {
        Seat seat;
        Cards cards;
    };

    void record(const Event& event, Seat me, Attention attention);
    void draw_conclusions();
    bool resolve_unseen_shows();

    std::vector<Cards> categories_;
    Cards hand_;
    std::vector<Cards> holds_;
    std::vector<Cards> lacks_;
    std::vector<UnseenShow> unseen_shows_;
    Cards envelope_;
    Cards in_doubt_;
};

}  // namespace inquest::manor
