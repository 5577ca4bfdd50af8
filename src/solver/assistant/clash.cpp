#include "solver/assistant/clash.hpp"

#include "core/variant.hpp"
#include "reason/deals/search.hpp"

namespace inquest::solver::assistant {
namespace {

// Many repairs are tried, so each gets a small share of the usual work. One that needs more is not offered.
constexpr deals::Limits trial_limits{.search_cases = 5'000};

Guess answered_by(Guess guess, std::optional<int> shower, std::optional<int> me) {
    guess.shown_by = shower;
    // Only the guesser sees the card whoever shows it.
    if (!shower || guess.by != me) guess.card.reset();
    if (shower && guess.passed) std::erase(*guess.passed, *shower);
    return guess;
}

// What may have been meant, if one tap went astray.
std::vector<Turn> slips_of(const Turn& turn, const Pad& pad) {
    std::vector<Turn> slips;
    if (const auto* fact = std::get_if<Fact>(&turn))
        slips.emplace_back(Fact{fact->owner, fact->card, !fact->held});
    const auto* guess = std::get_if<Guess>(&turn);
    if (guess == nullptr) return slips;

    const int players = static_cast<int>(pad.players.size());
    for (int step = 1; step <= players; ++step) {
        const auto shower = step < players ? std::optional((guess->by + step) % players) : std::nullopt;
        if (shower != guess->shown_by) slips.emplace_back(answered_by(*guess, shower, pad.me));
    }
    for (const int card : guess->cards) {
        if (!guess->card || card == guess->card) continue;
        Guess other = *guess;
        other.card = card;
        slips.emplace_back(std::move(other));
    }
    return slips;
}

bool works(const Repair& repair, deals::Position position, int first_turn) {
    const auto entry = position.entries.begin() + first_turn + repair.turn;
    if (repair.replacement) {
        *entry = entry_of(*repair.replacement, position.players());
    } else {
        position.entries.erase(entry);
    }
    const auto deal = deals::find_deal(position, trial_limits);
    return deal && deal->has_value();
}

std::vector<Repair> repairs_of(const Pad& pad, const std::vector<int>& turns, const deals::Position& position,
                               int first_turn) {
    std::vector<Repair> repairs;
    for (const int turn : turns) {
        // A turn that says something else can only help if saying nothing does.
        const Repair drop{turn};
        if (!works(drop, position, first_turn)) continue;
        for (Turn& slip : slips_of(pad.turns[turn], pad)) {
            Repair repair{turn, std::move(slip)};
            if (works(repair, position, first_turn)) repairs.push_back(std::move(repair));
        }
        repairs.push_back(drop);
    }
    return repairs;
}

}  // namespace

Clash clash_of(const Pad& pad, const deals::Position& position,
               const std::vector<deals::EntryIndex>& conflict) {
    const int first_turn = static_cast<int>(position.entries.size() - pad.turns.size());
    Clash clash;
    for (const deals::EntryIndex entry : conflict) {
        clash.hand |= is<deals::Hand>(position.entries[entry]);
        clash.face_up |= is<deals::FaceUp>(position.entries[entry]);
        if (entry >= first_turn) clash.turns.push_back(entry - first_turn);
    }
    clash.repairs = repairs_of(pad, clash.turns, position, first_turn);
    if (clash.repairs.empty() && !clash.turns.empty()) {
        deals::Position so_far = position;
        so_far.entries.resize(conflict.back() + 1);
        clash.repairs = repairs_of(pad, clash.turns, so_far, first_turn);
        clash.more = true;
    }
    return clash;
}

}  // namespace inquest::solver::assistant
