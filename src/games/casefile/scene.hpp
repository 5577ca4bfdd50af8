#pragma once

// What anyone may know of a case before it starts.

#include "games/casefile/paper.hpp"
#include "games/casefile/tokens.hpp"

namespace inquest::casefile {

enum class Investigator { haddad, brandt, okonjo, lindqvist, maddox };
BOOST_DESCRIBE_ENUM(Investigator, haddad, brandt, okonjo, lindqvist, maddox)
inline constexpr int investigator_count = 5;

struct Profile {
    Investigator id = Investigator::haddad;
    std::string name;
    std::string role;
    // One token of it as an investigator, and two as a consultant.
    Skill skill = Skill::research;
    std::string ability;
    std::string about;
};
INQUEST_DESCRIBE(Profile, (id, name, role, skill, ability, about))

struct Options {
    static constexpr bool members_may_be_left_out = true;

    // When empty, the first case of the campaign.
    std::string case_id;
    // Investigators who join even if no player picks them.
    std::vector<Investigator> team;
    // The team acts only when most of the people at the table agree.
    bool majority = false;
    // Players file each signature by typing its code.
    bool type_signatures = false;
    bool hints = true;
    // Of a generated case.
    int difficulty = 1;
};
INQUEST_DESCRIBE(Options, (case_id, team, majority, type_signatures, hints, difficulty))

// A seat that picks nobody is given an investigator who is free.
struct Pick {
    static constexpr bool members_may_be_left_out = true;

    std::vector<Investigator> investigators;
};
INQUEST_DESCRIBE(Pick, (investigators))

struct HourRange {
    int fewest = 0;
    int most = 0;
};
INQUEST_DESCRIBE(HourRange, (fewest, most))

struct PlaceInfo {
    Place id = Place::headquarters;
    std::string name;
    HourRange usual_hours;
};
INQUEST_DESCRIBE(PlaceInfo, (id, name, usual_hours))

struct Points {
    int main = 5;
    int match = 2;
    int additional = 1;
    int proof = 3;
    // The most that closing the case early can earn.
    int early = 0;
};
INQUEST_DESCRIBE(Points, (main, match, additional, proof, early))

struct Scene {
    Options options;
    std::string title;
    std::string blurb;
    std::optional<std::string> cover;
    int days = 5;
    int day_starts = 8;
    int day_ends = 16;
    int travel_hours = 1;
    int stress_limit = 4;
    int pass_mark = 0;
    Points points;
    std::vector<PlaceInfo> places;
    HourRange usual_hours_anywhere{1, 2};
    std::vector<TokenKind> tokens;
    std::vector<Profile> investigators;
    // The date, if it is everyone's case for one day.
    std::optional<std::string> case_of_the_day;
    bool has_replay = false;

    const PlaceInfo& at(Place place) const { return places[static_cast<int>(place)]; }
    const Profile& profile(Investigator who) const { return investigators[static_cast<int>(who)]; }
};
INQUEST_DESCRIBE(Scene, (options, title, blurb, cover, days, day_starts, day_ends, travel_hours, stress_limit,
                         pass_mark, points, places, usual_hours_anywhere, tokens, investigators,
                         case_of_the_day, has_replay))

// The places, tokens and investigators that every case starts from.
Scene usual_scene();

}  // namespace inquest::casefile
