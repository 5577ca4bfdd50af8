#pragma once

// What really happened, and what each suspect will say of it. Every paper is derived from this.

#include "games/casefile/content/generator/cast.hpp"

namespace inquest::casefile::generator {

inline constexpr int half_hours = 5;

// Every setting has these places, under names of its own. A witness or a log watches each of the first four.
enum class Spot { hub, post, store, yard, scene, outbuilding, room1, room2, room3 };
inline constexpr std::array<const char*, 9> spot_names{"hub",         "post",  "store", "yard", "scene",
                                                       "outbuilding", "room1", "room2", "room3"};

inline std::string name_of(Spot spot) { return spot_names[static_cast<int>(spot)]; }
inline bool is_watched(Spot spot) { return spot < Spot::scene; }

// One suspect's half-hour.
struct Stay {
    // The last three are lied about. A visit is the scapegoat's, to the victim.
    enum class Kind { errand, call, meeting, secret, visit, deed };

    Kind kind = Kind::errand;
    Spot was = Spot::hub;
    Spot said = Spot::hub;
    // In a meeting.
    int with = 0;
    // The minutes that it took to walk there.
    int walk = 0;
};

// Half-hours in a row, up to but not including `until`.
struct Spell {
    int from = 0;
    int until = 0;
};

struct Evening {
    // The half-hour of the deed, and the one in which it seems to have been done.
    int deed = 0;
    int seeming = 0;
    // A place that the time trick has to itself.
    std::optional<Spot> kept;
    // Whatever watches the place of the culprit's alibi is taken in by it.
    bool fools_the_watch = false;
    std::array<std::array<Stay, half_hours>, suspect_count> stays;

    // Where a witness or a log would put them.
    Spot apparent_spot(const Stay& stay) const {
        return stay.kind == Stay::Kind::deed && fools_the_watch ? stay.said : stay.was;
    }
    // When they appear to have been there.
    std::vector<Spell> spells_in(Spot spot, int suspect) const;
    // The half-hour of their stay of this kind, if they have one.
    std::optional<int> find(int suspect, Stay::Kind kind) const;
};

// Whether a suspect would tell of two half-hours in a row as one.
bool run_together(const Stay& one, const Stay& next);

// At the time of the deed every innocent can be cleared, though the scapegoat only by a secret. At the time
// that it seems to have been done, everyone else can.
Evening simulate_evening(const Cast& cast, Rng& rng);

}  // namespace inquest::casefile::generator
