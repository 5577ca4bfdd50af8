#include "games/tangle/deck.hpp"

#include <algorithm>

namespace inquest::tangle {
namespace {

struct Share {
    Kind kind;
    std::array<int, level_count> at_level;
};

// How many characters are of each kind. The rest are Arrows.
// clang-format off
constexpr std::array<Share, 21> spread{{
    {Kind::diagonal,        {21, 16, 14, 10}},
    {Kind::skip,            {21, 16, 14, 10}},
    {Kind::multiarrow,      { 0,  6,  6,  6}},
    {Kind::rule_change,     { 0,  3,  3,  3}},
    {Kind::negate,          { 0,  3,  3,  3}},
    {Kind::flee,            { 0,  4,  4,  4}},
    {Kind::taxi,            { 0,  6,  6,  6}},
    {Kind::strict_research, { 0,  3,  3,  3}},
    {Kind::wide_sweep,      { 0,  6,  6,  6}},
    {Kind::last_chance,     { 0,  2,  2,  2}},
    {Kind::buddy,           { 0,  0,  5,  5}},
    {Kind::out_of_service,  { 0,  0,  3,  3}},
    {Kind::silent_killer,   { 0,  0,  0,  2}},
    {Kind::unafraid,        { 0,  0,  0,  2}},
    {Kind::ego,             { 0,  0,  0,  2}},
    {Kind::repetitive,      { 0,  0,  0,  3}},
    {Kind::thingphobia,     { 0,  0,  0,  3}},
    {Kind::obsession,       { 0,  0,  0,  2}},
    {Kind::payback,         { 0,  0,  0,  4}},
    {Kind::wallflower,      { 0,  0,  0,  3}},
    {Kind::pyromaniac,      { 0,  0,  0,  3}},
}};

// For two to six players.
constexpr std::array<std::array<int, most_players - 1>, level_count> suspects{{
    {6, 11, 14, 17, 20},
    {6, 11, 15, 22, 26},
    {5, 10, 13, 17, 20},
    {5, 10, 13, 17, 20},
}};
// clang-format on

constexpr int first_level_with_non_characters = 3;
constexpr std::array non_characters{"Teapot",  "Cactus",    "Umbrella", "Armchair", "Candle",
                                    "Anvil",   "Pineapple", "Ladder",   "Trumpet",  "Alarm Clock",
                                    "Bathtub", "Cheese",    "Broom",    "Suitcase", "Snowman"};
constexpr std::array non_character_kinds{Kind::arrow, Kind::diagonal, Kind::arrow, Kind::skip, Kind::arrow};

// It has no factor in common with 105, so it visits every character, and cards of a kind look unalike.
constexpr int stride = 46;

}  // namespace

std::vector<CardFace> deck_for(int level) {
    std::vector<CardFace> deck;
    for (const Card card : characters) deck.push_back({list_of(values_of(card))});
    Card next = 0;
    for (const auto& [kind, at_level] : spread) {
        for (int copy = 0; copy < at_level[level - 1]; ++copy) {
            deck[next].kind = kind;
            if (kind == Kind::rule_change) deck[next].becomes = demands_of(Headquarters::precinct)[copy % 3];
            next = (next + stride) % character_count;
        }
    }
    if (level < first_level_with_non_characters) return deck;
    for (const char* name : non_characters)
        deck.push_back({{}, name, non_character_kinds[deck.size() % non_character_kinds.size()]});
    return deck;
}

int first_level_with(Kind kind) {
    const auto share = std::ranges::find(spread, kind, &Share::kind);
    return share == spread.end() ? 1 : 1 + static_cast<int>(std::ranges::count(share->at_level, 0));
}

int suspects_for(int level, int seats) { return suspects[level - 1][seats - 2]; }

}  // namespace inquest::tangle
