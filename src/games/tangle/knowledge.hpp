#pragma once

#include "games/tangle/state.hpp"
#include "games/tangle/view.hpp"

namespace inquest::tangle {

// One seat's View, in the form that is quick to reason with. It holds nothing more.
struct Knowledge {
    Table table;
    Seat seat = 0;
    Card suspect = 0;
    BySeat notebook;
};

// These agree. The second saves simulations from building previews that bots do not read.
Knowledge knowledge_of(const Scene& scene, const View& view);
Knowledge knowledge_of(const State& state, Seat seat);

Layout layout_of(const Table& table);

}  // namespace inquest::tangle
