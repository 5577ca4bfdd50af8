#include "solver/showing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/variant.hpp"
#include "reason/deals/search.hpp"

namespace inquest::solver {
namespace {

using deals::Card;
using deals::Owner;

struct AskersView {
    deals::Position position;
    // The cards that `me` has shown to each player.
    deals::Holdings shown;
};

AskersView view_of(const Notes& notes, Owner asker) {
    AskersView view{notes.position};
    view.position.entries.clear();
    const auto witness = [&](Owner by, std::optional<Owner> shower, std::optional<Card>& card) {
        if (card && shower == notes.me) view.shown[by].insert(*card);
        if (by != asker && shower != asker) card.reset();
    };
    for (deals::Entry entry : notes.position.entries) {
        if (is<deals::Hand>(entry) || is<deals::Has>(entry) || is<deals::Lacks>(entry)) continue;
        if (auto* guess = std::get_if<deals::Guess>(&entry))
            witness(guess->by, guess->shown_by, guess->shown);
        if (auto* guess = std::get_if<deals::GuessToAll>(&entry)) {
            for (const Owner player : guess->showed) witness(guess->by, player, guess->seen[player]);
        }
        view.position.entries.push_back(entry);
    }
    return view;
}

// From the best to the worst.
enum class Merit { seen_before, deduced, ruled_out, seen_by_others, fresh };

}  // namespace

CardToShow card_to_show(const Notes& notes, Owner asker, deals::CardSet held) {
    if (held.size() == 1) return {held.front(), "It is the only one that you hold."};
    const AskersView view = view_of(notes, asker);
    // Notes that clash prove nothing, but still say what was shown.
    deals::Holdings anything;
    anything.fill(deals::CardSet::below(notes.position.cards()));
    const deals::Holdings possible = deals::consistent_holdings(view.position).value_or(anything);

    const auto times_shown = [&](Card card) { return deals::owners_of(view.shown, card).size(); };
    const auto merit = [&](Card card) {
        if (view.shown[asker].contains(card)) return Merit::seen_before;
        if (deals::owners_of(possible, card).size() == 1) return Merit::deduced;
        if (!possible[deals::envelope].contains(card)) return Merit::ruled_out;
        return times_shown(card) > 0 ? Merit::seen_by_others : Merit::fresh;
    };
    const auto candidates = [&](Card card) {
        return (possible[deals::envelope] & notes.position.category(notes.position.category_of(card))).size();
    };
    const Card best = std::ranges::min(
        held, {}, [&](Card card) { return std::tuple(merit(card), -times_shown(card), -candidates(card)); });

    const std::string& name = notes.players[asker];
    switch (merit(best)) {
        case Merit::seen_before:
            return {best, fmt::format("{} has seen it before, and learns nothing new.", name)};
        case Merit::deduced:
            return {best, fmt::format("{} can already work out that you hold it.", name)};
        case Merit::ruled_out:
            return {best, fmt::format("{} can already tell that it is not in the envelope.", name)};
        case Merit::seen_by_others:
            return {best, "You have shown it to someone else, and it keeps the rest of your hand secret."};
        case Merit::fresh:
            break;
    }
    const bool alike =
        std::ranges::all_of(held, [&](Card card) { return candidates(card) == candidates(best); });
    return {best, alike
                      ? "There is nothing to choose between them."
                      : fmt::format("It leaves {} the most cards still to rule out in its category.", name)};
}

}  // namespace inquest::solver
