#include "core/variant.hpp"
#include "games/tangle/knowledge.hpp"
#include "games/tangle/notebook.hpp"
#include "games/tangle/rules/allowed.hpp"
#include "games/tangle/tangle.hpp"

namespace inquest::tangle {
namespace {

ToModify to_modify(const Knowledge& knowledge) {
    const auto& [table, seat, suspect, notebook] = knowledge;
    ToModify question{.may_trace = !objection_to(Trace{}, table, suspect)};
    if (owes_buddy(table, suspect)) question.buddy = std::get<Modifying>(table.phase).buddy;
    for (const Modification& modification : modifications(table, suspect)) {
        Table after = table;
        foresee(after, modification);
        question.previews.push_back({modification, chains_of(after), after.turn.modified,
                                     after.turn.out_of_service,
                                     who_could(action_of(modification), table, notebook[seat]).size()});
    }
    return question;
}

ToSwap to_swap(const Table& table, Spot flee) {
    ToSwap question{flee};
    for (const Spot spot : escapes_from(table, flee)) {
        Table after = table;
        swap_cards(after, flee, spot);
        question.escapes.push_back({spot, std::move(after.routes)});
    }
    return question;
}

ToGuess to_guess(const Table& table, Card suspect) {
    const Reading reading = reading_of(table);
    const bool payback = is<PayingBack>(table.phase);
    ToGuess question{.may_call = may_call(table, suspect),
                     .needs_target = reading.powers.strict_research,
                     .may_sweep = reading.powers.wide_sweep,
                     .one_answer = table.turn.rotated_headquarters && !payback,
                     .last_chance = reading.powers.last_chance,
                     .payback = payback};
    for (const Choice& choice : choices(table, reading, suspect))
        question.approaches.push_back({choice.follow(), choice.cards.list()});
    return question;
}

}  // namespace

std::optional<Question> Tangle::question(const State& state, Seat seat) {
    if (is<Over>(state.table.phase) || seat != state.table.asked()) return std::nullopt;
    const Knowledge knowledge = knowledge_of(state, seat);
    const Table& table = knowledge.table;
    return match(
        table.phase, [&](const Modifying&) -> Question { return to_modify(knowledge); },
        [&](const Following& now) -> Question { return ToFollow{now.chain, routes_of(table, now.chain)}; },
        [&](const Fleeing& now) -> Question { return to_swap(table, now.spot); },
        [&](const Replacing& now) -> Question { return ToReplace{now.count, card_spots(table)}; },
        [&](const Planting& now) -> Question { return ToPlant{now.card, free_spots(table)}; },
        [&](const auto&) -> Question { return to_guess(table, knowledge.suspect); });
}

View Tangle::view(const State& state, Viewer viewer) {
    const Table& table = state.table;
    View view{.seat = viewer,
              .players = {table.players.begin(), table.players.begin() + table.seats},
              .web = layout_of(table),
              .chains = chains_of(table),
              .deck = table.deck,
              .reserve = table.reserve,
              .last_round = table.last_round,
              .turn = table.turn,
              .phase = table.phase};
    const BySeat notebook = notebook_of(state, viewer);
    for (Seat seat = 0; seat < table.seats; ++seat) view.notebook.push_back(notebook[seat].list());
    if (viewer) {
        view.suspect = state.suspects[*viewer];
        view.question = question(state, *viewer);
    }
    if (is<Over>(table.phase))
        view.suspects.emplace(state.suspects.begin(), state.suspects.begin() + table.seats);
    return view;
}

}  // namespace inquest::tangle
