#include "games/manor/coach/proofs.hpp"

#include "reason/deals/explain.hpp"

namespace inquest::manor {
namespace {

deals::Wording wording_for(const Knowledge& knowledge, Seat me) {
    const deals::Position& position = knowledge.position();
    deals::Wording wording{.me = me};
    for (Card card = 0; card < position.cards(); ++card)
        wording.cards.push_back(fmt::format("{{card:{}}}", card));
    for (Seat seat = 0; seat < position.players(); ++seat)
        wording.players.push_back(fmt::format("{{seat:{}}}", seat));
    for (deals::EntryIndex entry = 0; entry < std::ssize(position.entries); ++entry) {
        const int turn = knowledge.turn_of(entry);
        wording.entries.push_back(turn == 0 ? "" : fmt::format("turn {}", turn));
    }
    return wording;
}

}  // namespace

WordedProof in_words(const deals::Proof& proof, const Knowledge& knowledge, Seat me) {
    const deals::Explanation explanation = narrate(knowledge.position(), proof, wording_for(knowledge, me));
    WordedProof worded{explanation.verdict};
    for (const deals::Sentence& step : explanation.steps) worded.steps.push_back({step.text, step.depth});
    return worded;
}

}  // namespace inquest::manor
