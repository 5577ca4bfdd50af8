#pragma once

// Each prints what it measured, and throws if a move is refused, lost, doubled or taken back.

namespace inquest::trials {

void try_crashes(int kills);
void try_nodes();

void try_load(int tables, int pace_ms, int seconds);
void try_growth();

}  // namespace inquest::trials
