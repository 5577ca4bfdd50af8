#pragma once

// What the page asks about a pad.

#include "solver/assistant/clash.hpp"
#include "solver/json.hpp"

namespace inquest::solver::assistant {

// For each card, the chance that each owner holds it. It is 0 or 1 only where proved, and absent where
// it is neither proved nor counted.
using Grid = std::vector<std::vector<std::optional<double>>>;

struct Envelope {
    std::vector<int> cards;
    double odds = 0;
};
INQUEST_DESCRIBE(Envelope, (cards, odds))

struct Odds {
    Grid grid;
    std::string deals;
    std::vector<Envelope> likeliest;
    int remaining = 0;
};
INQUEST_DESCRIBE(Odds, (grid, deals, likeliest, remaining))

// The notes are too large to count, so there is only what can be proved.
struct Uncounted {
    Grid grid;
    std::string reason;
};
INQUEST_DESCRIBE(Uncounted, (grid, reason))

// The odds of every card, without the solutions.
struct Unranked {
    Grid grid;
    std::string deals;
    // Why they cannot be had. Absent if they were only left for later.
    std::optional<std::string> reason;
};
INQUEST_DESCRIBE(Unranked, (grid, deals, reason))

using Analysis = std::variant<Odds, Unranked, Uncounted, Clash>;

// Whether to leave out the solutions where finding them would hold up the grid.
enum class Haste { none, grid_first };

Refusable<Analysis> analyse(const Pad& pad, const deals::Limits& limits = {}, Haste haste = Haste::none);

struct WhyQuery {
    Pad pad;
    int card = 0;
    // Absent for all that is known of the card.
    std::optional<int> owner;
};
INQUEST_DESCRIBE(WhyQuery, (pad, card, owner))

Refusable<Why> explain(const WhyQuery& query);

struct AdviceQuery {
    Pad pad;
    // A card that the guess must name, such as the room that one stands in.
    std::optional<int> naming;
};
INQUEST_DESCRIBE(AdviceQuery, (pad, naming))

struct Advice {
    std::vector<int> cards;
};
INQUEST_DESCRIBE(Advice, (cards))

Refusable<Advice> advise(const AdviceQuery& query);

// A guess that the pad's player has to answer.
struct ShowQuery {
    Pad pad;
    int by = 0;
    std::vector<int> cards;
};
INQUEST_DESCRIBE(ShowQuery, (pad, by, cards))

struct ShowAdvice {
    int card = 0;
    std::string reason;
};
INQUEST_DESCRIBE(ShowAdvice, (card, reason))

Refusable<ShowAdvice> advise_showing(const ShowQuery& query);

}  // namespace inquest::solver::assistant
