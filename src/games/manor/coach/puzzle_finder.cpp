#include "games/manor/coach/puzzle_finder.hpp"

#include <algorithm>

#include "games/manor/coach/proofs.hpp"
#include "reason/deals/search.hpp"

namespace inquest::manor {
namespace {

// A longer proof is chosen only if the turn offers no other.
constexpr int short_proof = 12;

int depth_of(const deals::Proof& proof) {
    std::vector<int> depths;
    for (const deals::Step& step : proof.steps) {
        int deepest = 0;
        for (const int earlier : step.from) deepest = std::max(deepest, depths[earlier]);
        depths.push_back(deepest + 1);
    }
    return std::ranges::max(depths);
}

Grade grade_for(int depth) {
    if (depth <= 2) return Grade::easy;
    if (depth == 3) return Grade::medium;
    return depth == 4 ? Grade::hard : Grade::fiendish;
}

// The deepest of the short proofs, or else the shortest.
std::pair<int, int> appeal_of(const deals::Proof& proof) {
    const int steps = static_cast<int>(proof.steps.size());
    return {steps <= short_proof ? depth_of(proof) : 0, -steps};
}

std::vector<Clue> clues_for(const deals::Proof& proof, const Knowledge& knowledge) {
    std::vector<Clue> clues;
    for (const deals::EntryIndex index : proof.entries()) {
        const deals::Entry& entry = knowledge.position().entries[index];
        const int turn = knowledge.turn_of(index);
        if (const auto* guess = std::get_if<deals::Guess>(&entry)) {
            clues.push_back({turn, guess->by, theory_of(guess->cards), false,
                             std::vector(guess->passed.begin(), guess->passed.end()), guess->shown_by,
                             guess->shown});
        } else if (const auto* wrong = std::get_if<deals::WrongAccusation>(&entry)) {
            clues.push_back({turn, wrong->by, theory_of(wrong->cards), true});
        }
    }
    return clues;
}

// Follows one seat through a game.
class PuzzleFinder {
public:
    PuzzleFinder(const State& game, Seat seat)
        : seat_(seat),
          hand_(game.players[seat].hand),
          knowledge_(game.scene->set, game.hand_sizes(), seat, hand_),
          placed_(for_solver(hand_)) {}

    // The puzzle of the turn that this event ends, if it does.
    std::optional<Puzzle> hear(const Event& event) {
        const auto* accused = std::get_if<Accused>(&event);
        const bool ends_turn = accused != nullptr || std::holds_alternative<TurnBegan>(event);
        const auto puzzle = ends_turn && !out_ ? look() : std::nullopt;
        out_ = out_ || (accused != nullptr && accused->seat == seat_);
        if (const auto* showed = std::get_if<Showed>(&event); showed != nullptr && showed->card)
            placed_.insert(*showed->card);
        knowledge_.hear(event);
        return puzzle;
    }

private:
    std::optional<Puzzle> look() {
        const deals::Position& position = knowledge_.position();
        if (std::exchange(entries_, position.entries.size()) == position.entries.size()) return std::nullopt;
        const auto possible = deals::possible_holdings(position);
        if (!possible) return std::nullopt;
        std::optional<deals::Proof> best;
        for (const Card card : deals::CardSet::below(position.cards()) - placed_) {
            const deals::OwnerSet owners = deals::owners_of(*possible, card);
            if (owners.size() > 1) continue;
            placed_.insert(card);
            auto proof = deals::prove(position, {{card, owners.front()}}).value_or(std::nullopt);
            if (!proof || std::ranges::count(proof->steps, deals::Rule::exhaustion, &deals::Step::rule) > 0)
                continue;
            if (!best || appeal_of(*proof) > appeal_of(*best)) best = std::move(proof);
        }
        return best ? std::optional(puzzle_of(*best)) : std::nullopt;
    }

    Puzzle puzzle_of(const deals::Proof& proof) const {
        const deals::Fact fact = proof.facts.front();
        const int depth = depth_of(proof);
        return {.seat = seat_,
                .turn = knowledge_.turn_of(static_cast<int>(entries_) - 1),
                .hand = hand_.list(),
                .hand_sizes = knowledge_.position().hand_sizes,
                .clues = clues_for(proof, knowledge_),
                .card = fact.card,
                .holder = fact.owner == deals::envelope ? std::nullopt : std::optional(fact.owner),
                .proof = in_words(proof, knowledge_, seat_).steps,
                .depth = depth,
                .grade = grade_for(depth)};
    }

    Seat seat_;
    Cards hand_;
    Knowledge knowledge_;
    // The cards that it has seen or could prove, and how many entries it had, when it last looked.
    deals::CardSet placed_;
    std::size_t entries_ = 1;
    bool out_ = false;
};

}  // namespace

std::vector<Puzzle> puzzles_in(const State& game, const Events<Event>& events) {
    std::vector<PuzzleFinder> finders;
    finders.reserve(game.seats());
    for (Seat seat = 0; seat < game.seats(); ++seat) finders.emplace_back(game, seat);
    std::vector<Puzzle> puzzles;
    for (const auto& [event, audience] : events) {
        for (Seat seat = 0; seat < game.seats(); ++seat) {
            if (!audience.tells_bot(seat)) continue;
            if (auto puzzle = finders[seat].hear(event)) puzzles.push_back(*std::move(puzzle));
        }
    }
    return puzzles;
}

}  // namespace inquest::manor
