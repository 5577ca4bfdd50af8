#pragma once

#include <optional>
#include <string>

#include "games/tangle/cards.hpp"

namespace inquest::tangle {

BOOST_DEFINE_ENUM_CLASS(Headquarters, precinct, fitting_room, laundry, hall_of_mirrors, confessional)

inline constexpr int level_count = 4;
inline constexpr int chain_count = 3;
inline constexpr int most_players = 6;
inline constexpr int most_changes = 3;
// The game ends with the round that holds this turn.
inline constexpr int turn_limit = 72;
// A short game ends with the round in which someone has this many points, or which holds this turn.
inline constexpr int short_game_points = 2;
inline constexpr int short_game_turn_limit = 24;
// After so many turns in a row without a capture, the active player replaces a card.
inline constexpr int cold_trail = 5;

struct Options {
    static constexpr bool members_may_be_left_out = true;

    int level = 1;
    // When absent: the Precinct at level 1, and one drawn at random at the others.
    std::optional<Headquarters> headquarters;
    bool hints = true;
    // For newcomers, at level 1: a tip-off gives away one value of each suspect, and the game ends sooner.
    bool short_game = false;
};
INQUEST_DESCRIBE(Options, (level, headquarters, hints, short_game))

struct Pick {};
INQUEST_DESCRIBE(Pick, ())

// What a card does. Each card has one kind.
BOOST_DEFINE_ENUM_CLASS(Kind, arrow, diagonal, skip, multiarrow, rule_change, negate, flee, taxi,
                        strict_research, wide_sweep, last_chance, buddy, out_of_service, silent_killer,
                        unafraid, ego, repetitive, thingphobia, obsession, payback, wallflower, pyromaniac)

// When a kind matters: in a chain, in the guess after a chain passed it, when modified, or as a suspect.
BOOST_DEFINE_ENUM_CLASS(Family, web, guessing, modifying, hand)

// What a chain asks of a guess.
BOOST_DEFINE_ENUM_CLASS(Demand, height, clothes, accessory, height_and_clothes, any_clothes, two_alike,
                        own_value)

// A place in the web, or a step between places. Headquarters is at 0, 0; x grows rightward and y downward.
struct Spot {
    int x = 0;
    int y = 0;

    Spot operator+(Spot step) const { return {x + step.x, y + step.y}; }
    bool operator==(const Spot&) const = default;
};
INQUEST_DESCRIBE(Spot, (x, y))

struct CardFace {
    // Height, clothes and accessory, in that order. A non-character has none, and has a name.
    std::vector<Value> values;
    std::optional<std::string> name;
    Kind kind = Kind::arrow;
    // What a Rule Change makes its chain ask.
    std::optional<Demand> becomes;
};
INQUEST_DESCRIBE(CardFace, (values, name, kind, becomes))

struct ValueEntry {
    Value value = Value::little;
    Trait trait = Trait::height;
    std::string name;
};
INQUEST_DESCRIBE(ValueEntry, (value, trait, name))

struct KindEntry {
    Kind kind = Kind::arrow;
    Family family = Family::web;
    std::string name;
    // One line, to show on a tap.
    std::string text;
    // The level that brings it in.
    int level = 1;
    // Where its arrows land while it faces up. They turn with the card.
    std::vector<Spot> arrows;
};
INQUEST_DESCRIBE(KindEntry, (kind, family, name, text, level, arrows))

struct DemandEntry {
    Demand demand = Demand::height;
    std::string name;
    std::string text;
};
INQUEST_DESCRIBE(DemandEntry, (demand, name, text))

struct HeadquartersEntry {
    Headquarters headquarters = Headquarters::precinct;
    std::string name;
    std::string text;
    // Chain 0 leaves the way that headquarters faces, and the others follow clockwise.
    std::array<Demand, chain_count> demands{};
};
INQUEST_DESCRIBE(HeadquartersEntry, (headquarters, name, text, demands))

// What a level adds to the one before, for introducing it.
struct LevelEntry {
    std::string name;
    std::string text;
};
INQUEST_DESCRIBE(LevelEntry, (name, text))

// The words for everything at every level. Each list is in the order of its enum.
struct Glossary {
    std::vector<ValueEntry> values;
    std::vector<KindEntry> kinds;
    std::vector<DemandEntry> demands;
    std::vector<HeadquartersEntry> headquarters;
    std::vector<LevelEntry> levels;
};
INQUEST_DESCRIBE(Glossary, (values, kinds, demands, headquarters, levels))

// Everything about a table that is public and never changes.
struct Scene {
    Options options;
    // This level's deck, by card number.
    std::vector<CardFace> cards;
    Glossary glossary;
    int turn_limit = tangle::turn_limit;
    // In a short game: the points that bring on the last round, and the trait that all know of each suspect.
    std::optional<int> points_to_end;
    std::optional<Trait> tip_off;

    Kind kind(Card card) const { return cards[card].kind; }
    Cards all() const { return Cards::first(static_cast<int>(cards.size())); }
    bool has_non_characters() const { return cards.size() > character_count; }
    // The cards that a suspect could be, on nothing but its tip-off.
    Cards as_tipped_off(Card suspect) const {
        return tip_off ? having(values_of(suspect) & values_of(*tip_off)) : all();
    }
};
INQUEST_DESCRIBE(Scene, (options, cards, glossary, turn_limit, points_to_end, tip_off))

const Glossary& glossary();

}  // namespace inquest::tangle
