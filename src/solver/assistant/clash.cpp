#include "solver/assistant/clash.hpp"

#include "core/variant.hpp"

namespace inquest::solver::assistant {

Clash clash_of(const Pad& pad, const Notes& notes, const Failure& failure) {
    const deals::Position& position = notes.position;
    const int players = position.players();
    const int first_turn = static_cast<int>(position.entries.size() - pad.turns.size());
    Clash clash{.more = failure.repairs.more};
    for (const deals::EntryIndex entry : failure.conflict) {
        clash.hand |= is<deals::Hand>(position.entries[entry]);
        clash.face_up |= is<deals::FaceUp>(position.entries[entry]);
        if (entry >= first_turn) clash.turns.push_back(entry - first_turn);
    }
    for (const TurnRepair& found : failure.repairs.turns) {
        Repair& repair = clash.repairs.emplace_back(Repair{found.entry - first_turn});
        if (found.replacement) repair.replacement = turn_of(*found.replacement, players);
    }
    for (const auto& [from, to, cards] : failure.repairs.sizes)
        clash.resizes.push_back({column_of(from, players), column_of(to, players), cards});
    return clash;
}

}  // namespace inquest::solver::assistant
