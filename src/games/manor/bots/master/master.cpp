#include <cmath>

#include "core/variant.hpp"
#include "games/manor/bots/bots.hpp"
#include "games/manor/bots/master/itinerary.hpp"
#include "games/manor/bots/master/rivals.hpp"
#include "games/manor/knowledge.hpp"
#include "reason/advice/guesses.hpp"

namespace inquest::manor {
namespace {

constexpr double longest_odds = 0.15;
// With a chance p of naming the envelope now, one more turn is taken to bring a chance of p to this power.
constexpr double after_another_turn = 0.4;
// Even rivals who seem far from the answer may gamble, or be better than they look.
constexpr double least_danger = 0.02;

class Master {
public:
    Master(const Sight<Manor>& sight, const deals::Position& position, const deals::Counter& counter,
           Rng& rng)
        : sight_(sight), position_(position), counter_(counter), rng_(rng) {}

    Action operator()(const ToBegin& begin) const {
        if (const auto theory = accusation(Gamble::allowed)) return Accuse{*theory};
        if (!begin.guess_in && !begin.passage_to) return Roll{};
        const advice::Adviser guesses = adviser();
        const Itinerary ways = itinerary(guesses);
        const Place& here = *sight_.view.me().place;
        if (begin.guess_in && ways.beats_rolling(*begin.guess_in, here))
            return Guess{theory_of(guesses.best_naming(*begin.guess_in).cards)};
        if (begin.passage_to && ways.beats_rolling(*begin.passage_to, here)) return TakePassage{};
        return Roll{};
    }

    Action operator()(const ToMove& moves) const { return itinerary(adviser()).best_move(moves); }

    Action operator()(const ToGuess& guess) const {
        if (guess.room) return Guess{theory_of(adviser().best_naming(*guess.room).cards)};
        // In the quick game a gamble can wait for the answer to this guess.
        if (const auto theory = accusation(Gamble::barred)) return Accuse{*theory};
        return Guess{theory_of(adviser().best().cards)};
    }

    Action operator()(const ToShow& show) const {
        return Show{safest_to_show(show.cards, sight_, counter_.sampler(), rng_)};
    }

    Action operator()(const ToConclude& /*conclude*/) const {
        const auto theory = accusation(Gamble::allowed);
        return theory ? Action{Accuse{*theory}} : EndTurn{};
    }

private:
    enum class Gamble { barred, allowed };

    advice::Adviser adviser() const { return {position_, counter_.sampler(), sight_.view.seat}; }

    Itinerary itinerary(const advice::Adviser& guesses) const {
        const Board& board = *sight_.scene.board;
        std::vector<double> worths(board.rooms);
        for (Room room = 0; room < board.rooms; ++room) worths[room] = guesses.best_naming(room).worth;
        return {board, std::move(worths)};
    }

    // The likeliest envelope, if naming it now wins more often than waiting would.
    std::optional<Theory> accusation(Gamble gamble) const {
        const auto envelopes = counter_.envelopes();
        if (!envelopes) return Notebook(sight_, Attention::all_shows).solution();
        const auto [cards, count] = deals::likeliest(*envelopes, 1).front();
        if (envelopes->size() == 1) return theory_of(cards);
        if (gamble == Gamble::barred) return std::nullopt;

        deals::Count total = 0;
        for (const deals::WeightedEnvelope& envelope : *envelopes) total += envelope.deals;
        const double chance = deals::ratio(count, total);
        if (chance < longest_odds) return std::nullopt;
        const double danger = std::max(least_danger, danger_from_rivals(sight_, counter_.sampler(), rng_));
        const double by_waiting = (1 - danger) * std::pow(chance, after_another_turn);
        return chance >= by_waiting ? std::optional(theory_of(cards)) : std::nullopt;
    }

    const Sight<Manor>& sight_;
    const deals::Position& position_;
    const deals::Counter& counter_;
    Rng& rng_;
};

}  // namespace

Action play_as_master(const Sight<Manor>& sight, Rng& rng) {
    const Question& question = *sight.view.question;
    if (const auto* show = std::get_if<ToShow>(&question); show != nullptr && show->cards.size() < 2)
        return show->cards.empty() ? Action{Pass{}} : Show{show->cards.front()};
    const Knowledge knowledge(sight);
    const auto counter = deals::Counter::prepare(knowledge.position(), quick_enough);
    if (!counter) return play_by_notebook(sight, rng, Attention::all_shows);
    return std::visit(Master(sight, knowledge.position(), *counter, rng), question);
}

}  // namespace inquest::manor
