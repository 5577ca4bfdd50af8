#include "games/tangle/deck.hpp"

namespace inquest::tangle {
namespace {

std::vector<ValueEntry> value_entries() {
    using enum Value;
    using enum Trait;
    return {{little, height, "short"},
            {medium, height, "medium"},
            {tall, height, "tall"},
            {dress, clothes, "dress"},
            {trousers, clothes, "trousers"},
            {t_shirt, clothes, "T-shirt"},
            {sweater, clothes, "sweater"},
            {no_clothes, clothes, "no clothes"},
            {necklace, accessory, "necklace"},
            {hat, accessory, "hat"},
            {boots, accessory, "boots"},
            {spear, accessory, "spear"},
            {smartphone, accessory, "smartphone"},
            {cutlery, accessory, "cutlery"},
            {no_accessory, accessory, "no accessory"}};
}

std::vector<Spot> arrows_of(Kind kind) {
    if (kind == Kind::diagonal) return {{1, -1}};
    if (kind == Kind::skip) return {{0, -2}};
    if (kind == Kind::multiarrow) return {{0, -1}, {1, 0}};
    return {{0, -1}};
}

std::vector<KindEntry> kind_entries() {
    using enum Kind;
    using enum Family;
    std::vector<KindEntry> entries{
        {arrow, web, "Arrow", "The chain goes on the way it points."},
        {diagonal, web, "Diagonal", "The chain goes on diagonally, the way it points."},
        {skip, web, "Skip", "The chain jumps over the next card, even headquarters."},
        {multiarrow, web, "Multiarrow", "The chain follows whichever arrow you choose."},
        {rule_change, web, "Rule Change",
         "The chain now asks for the property shown here, and is not negated."},
        {negate, web, "Negate", "The chain's rule turns into its opposite. Two of these cancel."},
        {flee, web, "Flee", "If a chain ends here, it swaps with a face-up neighbour, which gives the rule."},
        {taxi, web, "Taxi",
         "The chain rides to another Taxi and follows its arrow, or stops if none is left."},
        {strict_research, guessing, "Strict Research", "On a chain: you guess at one player only."},
        {wide_sweep, guessing, "Wide Sweep", "On a chain: you may name two values for one property."},
        {last_chance, guessing, "Last Chance",
         "On a chain: if your guess misses, every rival scores a point."},
        {buddy, modifying, "Buddy", "Modify it, and you must modify a card beside it next, if you can."},
        {out_of_service, modifying, "Out of Service", "Modify it, and you make no guess this turn."},
        {silent_killer, hand, "Silent Killer", "As your suspect: you may modify only one card a turn."},
        {unafraid, hand, "Unafraid", "As your suspect: you must modify three cards a turn, if you can."},
        {ego, hand, "Ego", "As your suspect: where the rules leave you a choice, you must name its values."},
        {repetitive, hand, "Repetitive",
         "As your suspect: you must repeat a value of the last turn's guess."},
        {thingphobia, hand, "Thingphobia", "As your suspect: you may never say “You have no suspect”."},
        {obsession, hand, "Obsession",
         "As your suspect: you must say “You have no suspect” every third turn."},
        {payback, hand, "Payback",
         "When it is captured from you, you get a free guess that ignores the web."},
        {wallflower, hand, "Wallflower", "When it is captured from you, you add it to the edge of the web."},
        {pyromaniac, hand, "Pyromaniac", "When it is captured from you, you replace three cards of the web."},
    };
    for (KindEntry& entry : entries) {
        entry.level = first_level_with(entry.kind);
        entry.arrows = arrows_of(entry.kind);
    }
    return entries;
}

std::vector<DemandEntry> demand_entries() {
    using enum Demand;
    return {
        {height, "Height", "Name the height of the chain's last card."},
        {clothes, "Clothes", "Name the clothes of the chain's last card."},
        {accessory, "Accessory", "Name the accessory of the chain's last card."},
        {height_and_clothes, "Height and clothes",
         "Name the height and the clothes of the chain's last card."},
        {any_clothes, "Any clothes", "Name the clothes of any card in the chain."},
        {two_alike, "Two alike", "Name at least two values of the chain's last card."},
        {own_value, "Own value",
         "If the chain has fewer than three cards, name a value of your own suspect."},
    };
}

std::vector<HeadquartersEntry> headquarters_entries() {
    using enum Headquarters;
    std::vector<HeadquartersEntry> entries{
        {precinct, "Precinct", "One chain each for height, clothes and accessory."},
        {fitting_room, "Fitting Room", "One chain asks for height and clothes together."},
        {laundry, "Laundry", "One chain allows the clothes of any card along it."},
        {hall_of_mirrors, "Hall of Mirrors", "One chain asks for two values of its last card."},
        {confessional, "Confessional", "One chain, while it is short, asks for a value of your own suspect."},
    };
    for (HeadquartersEntry& entry : entries) entry.demands = demands_of(entry.headquarters);
    return entries;
}

std::vector<LevelEntry> level_entries() {
    return {
        {"First threads", "Arrows, Diagonals and Skips. Turn them to choose what your guess must say."},
        {"Crossed wires",
         "Four more headquarters, and cards that bend a chain or change the guess after it."},
        {"Odd things",
         "A suspect may be a mere thing: catch it by saying “You have no suspect”. Some cards bite when "
         "modified."},
        {"Bad habits", "Some suspects have a habit that binds whoever holds them, or a parting shot."},
    };
}

}  // namespace

const Glossary& glossary() {
    static const Glossary words{value_entries(), kind_entries(), demand_entries(), headquarters_entries(),
                                level_entries()};
    return words;
}

}  // namespace inquest::tangle
