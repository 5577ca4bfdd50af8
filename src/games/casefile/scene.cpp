#include "games/casefile/scene.hpp"

namespace inquest::casefile {

Scene usual_scene() {
    Scene scene;
    scene.places = {{Place::headquarters, "Headquarters", {1, 2}},
                    {Place::station, "Police station", {2, 3}},
                    {Place::laboratory, "Laboratory", {1, 4}},
                    {Place::court, "Court", {2, 3}},
                    {Place::field, "In the field", {2, 4}}};
    scene.tokens = {{"Research", 3}, {"Technology", 3}, {"Perception", 3}, {"Questioning", 3},
                    {"Wild", 5},     {"Authority", 15}, {"Stress", 10}};
    scene.investigators = {
        {Investigator::haddad, "Noor Haddad", "Custody sergeant", Skill::questioning, "Write-up",
         "The day's report earns 2 Authority."},
        {Investigator::brandt, "Ivo Brandt", "Scene examiner", Skill::perception, "Second look",
         "Spend 1 Authority and the skill token to dig into a lead that you had left behind."},
        {Investigator::okonjo, "Celia Okonjo", "Coroner's clerk", Skill::research, "Favour",
         "Spend 2 Authority for a Wild token."},
        {Investigator::lindqvist, "Teo Lindqvist", "Telephone engineer", Skill::technology, "Improvise",
         "Spend 1 Authority to turn a skill token Wild."},
        {Investigator::maddox, "Ruth Maddox", "Retired superintendent", Skill::wild, "Rally",
         "Spend 1 Authority to let another investigator use their ability again."}};
    return scene;
}

}  // namespace inquest::casefile
