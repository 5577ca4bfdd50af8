#include "bots/partners.hpp"

#include <algorithm>

#include "core/variant.hpp"
#include "games/manor/bots/bots.hpp"
#include "games/manor/knowledge.hpp"
#include "reason/deals/counter.hpp"

namespace inquest::manor {
namespace {

Card likeliest_of(Cards category, const deals::Odds& odds, Rng& rng) {
    std::vector<Card> cards = category.list();
    rng.shuffle(cards);
    return std::ranges::max(cards, {}, [&](Card card) { return odds.deals[card][deals::envelope]; });
}

}  // namespace

Action spar(const Sight<Manor>& sight, Bluffing bluffing, Rng& rng) {
    if (is<ToShow>(*sight.view.question)) return play_by_notebook(sight, rng, Attention::all_shows);
    const Knowledge knowledge(sight);
    if (const auto solution = proved_solution(knowledge.position())) return Accuse{*solution};
    if (is<ToConclude>(*sight.view.question)) return EndTurn{};

    const deals::Odds odds = deals::Counter::prepare(knowledge.position()).value().odds();
    std::vector<Card> named;
    for (const Cards category : sight.scene.set.categories()) {
        const Cards own = category & Cards(*sight.view.me().hand);
        const bool bluff = bluffing == Bluffing::one_in_three && !own.empty() && rng.one_in(3);
        named.push_back(bluff ? rng.pick(own.list()) : likeliest_of(category, odds, rng));
    }
    return Guess{Theory::of(named)};
}

}  // namespace inquest::manor
