#include "core/variant.hpp"
#include "games/manor/coach/judging.hpp"
#include "games/manor/coach/proofs.hpp"
#include "games/manor/coach/puzzle_finder.hpp"
#include "games/manor/manor.hpp"

namespace inquest::manor {
namespace {

// Goes through a game's events, keeping what each seat knew.
class Reviewer {
public:
    explicit Reviewer(const State& last) : scene_(*last.scene), review_{last.envelope}, out_(last.seats()) {
        ReviewedTurn& deal = review_.turns.emplace_back();
        for (Seat seat = 0; seat < last.seats(); ++seat) {
            const Cards hand = last.players[seat].hand;
            review_.players.push_back({hand.list()});
            knowledge_.emplace_back(scene_.set, last.hand_sizes(), seat, hand);
            if (scene_.board) deal.places.emplace_back(scene_.board->starts[seat]);
        }
        deal.solutions.resize(last.seats());
    }

    Review read(const Events<Event>& events) && {
        for (const auto& [event, audience] : events) {
            std::visit([this](const auto& happened) { note(happened); }, event);
            for (Seat seat = 0; seat < std::ssize(knowledge_); ++seat) {
                if (audience.tells_bot(seat)) knowledge_[seat].hear(event);
            }
        }
        close_turn();
        return std::move(review_);
    }

private:
    ReviewedTurn& turn() { return review_.turns.back(); }

    void note(const TurnBegan& began) {
        close_turn();
        review_.turns.push_back({.seat = began.seat, .places = turn().places, .solutions = turn().solutions});
    }
    void note(const Rolled& rolled) { turn().dice = rolled.dice; }
    void note(const Moved& moved) {
        turn().moves.push_back(moved);
        turn().places[moved.seat] = moved.path.back();
    }
    void note(const Guessed& guessed) {
        turn().guess = {guessed.theory};
        before_guess_ = knowledge_[guessed.seat].position();
    }
    void note(const Passed& passed) { turn().guess->passed.push_back(passed.seat); }
    void note(const Showed& showed) {
        turn().guess->shown_by = showed.seat;
        if (showed.card) turn().guess->shown = showed.card;
    }
    void note(const Accused& accused) {
        const deals::Position& known = knowledge_[accused.seat].position();
        turn().accusation = {accused.theory, accused.right, chance_of(accused.theory, known),
                             solutions_left(known)};
        if (accused.right) return;
        // Ruling out one's own accusation comes too late to count.
        check_whether_solved(accused.seat);
        out_[accused.seat] = true;
        knowledge_[accused.seat].see_envelope(review_.envelope);
    }

    void close_turn() {
        if (auto& guess = turn().guess) {
            guess->wasted = waste_in(*guess, before_guess_);
            const RoomChoice room = scene_.board ? RoomChoice::fixed : RoomChoice::free;
            if (guess->wasted != Waste::already_solved)
                guess->better = better_than(guess->theory, *turn().seat, room, before_guess_);
        }
        const bool only_walked = turn().seat && !turn().guess && !turn().accusation;
        for (Seat seat = 0; seat < std::ssize(knowledge_) && !only_walked; ++seat) {
            turn().solutions[seat] = solutions_left(knowledge_[seat].position());
            check_whether_solved(seat);
        }
    }

    void check_whether_solved(Seat seat) {
        ReviewedPlayer& player = review_.players[seat];
        const deals::Position& known = knowledge_[seat].position();
        if (player.could_know || out_[seat] || !proved_solution(known)) return;
        player.could_know = std::ssize(review_.turns) - 1;
        std::vector<deals::Fact> solution;
        for (const Card card : review_.envelope.cards().list()) solution.push_back({card, deals::envelope});
        if (const auto proof = deals::prove(known, solution); proof && *proof)
            player.proof = in_words(**proof, knowledge_[seat], seat).steps;
    }

    const Scene& scene_;
    Review review_;
    std::vector<Knowledge> knowledge_;
    std::vector<bool> out_;
    deals::Position before_guess_;
};

}  // namespace

Refusable<Review> Manor::review(const State& last, const Events<Event>& events) {
    Review review = Reviewer(last).read(events);
    review.puzzles = puzzles_in(last, events);
    return review;
}

}  // namespace inquest::manor
