#include "games/foxtrail/bots/casebook.hpp"

namespace inquest::foxtrail {
namespace {

// A hidden fox wears only things that fewer than four known foxes wear, and dresses like none of them.
bool hidden_fox_may_fit(const std::vector<Suspect>& known, const std::vector<Clue>& clues) {
    std::vector<Thing> spare = every_thing();
    std::erase_if(spare, [&](Thing thing) {
        const auto wears = [&](const Suspect& suspect) { return suspect.wears(thing); };
        return std::ranges::count_if(known, wears) == wearers_of_each;
    });
    for (auto first = spare.begin(); first != spare.end(); ++first) {
        for (auto second = first + 1; second != spare.end(); ++second) {
            for (auto third = second + 1; third != spare.end(); ++third) {
                const Suspect fox{.outfit = {*first, *second, *third}};
                if (!clue_that_clears(fox, clues) &&
                    std::ranges::count(known, fox.outfit, &Suspect::outfit) == 0)
                    return true;
            }
        }
    }
    return false;
}

}  // namespace

Casebook casebook_of(const Sight<Foxtrail>& sight) {
    Casebook book;
    for (const Event& event : sight.events) {
        if (const auto* decoded = std::get_if<Decoded>(&event)) book.clues.push_back(decoded->clue);
    }
    std::vector<Suspect> known;
    for (Card card = 0; card < suspect_count; ++card) {
        const auto& [standing, suspect] = sight.view.cards[card];
        if (standing == Standing::hidden) {
            book.face_down.push_back(card);
            continue;
        }
        known.push_back(*suspect);
        if (standing == Standing::cleared) continue;
        const auto clue = clue_that_clears(*suspect, book.clues);
        clue ? book.alibis.push_back({card, *clue}) : book.possible.push_back(card);
    }
    book.worn_unknown = std::tuple_size_v<Outfit> - std::ranges::count(book.clues, true, &Clue::worn);
    book.thief_may_be_hidden = hidden_fox_may_fit(known, book.clues);
    return book;
}

}  // namespace inquest::foxtrail
