#include <algorithm>
#include <cmath>

#include "core/variant.hpp"
#include "games/manor/bots/bots.hpp"
#include "games/manor/bots/master/itinerary.hpp"
#include "games/manor/knowledge.hpp"
#include "reason/advice/guesses.hpp"
#include "reason/advice/spread.hpp"

namespace inquest::manor {
namespace {

constexpr double longest_odds = 0.15;
// Even rivals who seem far from the answer may gamble, or be better than they look.
constexpr double least_danger = 0.02;
// A reading is surer than it should be of rivals who mislead, so it pays to gamble a little later.
constexpr double danger_heeded = 0.75;
constexpr double close_call = 0.06;
constexpr int deals_for_accusing = 960;
constexpr int deals_for_showing = 48;
// A room takes a walk to ask about, so a doubt about one delays a rival longer.
constexpr double room_delay = 1.5;

advice::Setting setting_of(const Scene& scene) {
    return {scene.board ? for_solver(scene.set.of(Category::room)) : deals::CardSet{},
            scene.options.may_accuse_after_guess()};
}

// The chance of winning by naming the likeliest envelope, less the chance by waiting. One more turn, if it
// comes, is taken to raise a chance to its square root.
double gain_by_accusing(const advice::Reading& table) {
    const double chance = table.likeliest_envelope().chance;
    if (chance < longest_odds) return -1;
    return chance - (1 - std::max(least_danger, danger_heeded * table.danger())) * std::sqrt(chance);
}

class Master {
public:
    Master(const Sight<Manor>& sight, const deals::Position& position, const deals::Counter& counter)
        : sight_(sight),
          position_(position),
          sampler_(counter.sampler()),
          setting_(setting_of(sight.scene)) {}

    Action operator()(const ToBegin& begin) const {
        const advice::Reading table = reading();
        if (const auto theory = accusation(table)) return Accuse{*theory};
        if (!begin.guess_in && !begin.passage_to) return Roll{};
        const advice::Adviser guesses = adviser(table);
        const Itinerary ways = itinerary(guesses);
        const Place& here = *sight_.view.me().place;
        if (begin.guess_in && ways.beats_rolling(*begin.guess_in, here))
            return Guess{theory_of(guesses.best_naming(*begin.guess_in).cards)};
        if (begin.passage_to && ways.beats_rolling(*begin.passage_to, here)) return TakePassage{};
        return Roll{};
    }

    Action operator()(const ToMove& moves) const { return itinerary(adviser(reading())).best_move(moves); }

    Action operator()(const ToGuess& guess) const {
        if (guess.room) return Guess{theory_of(adviser(reading()).best_naming(*guess.room).cards)};
        // In the quick game a gamble can wait for the answer to this guess.
        if (const auto theory = proved_solution(position_)) return Accuse{*theory};
        return Guess{theory_of(adviser(reading()).best().cards)};
    }

    // The card that leaves the asker with the most still to rule out.
    Action operator()(const ToShow& show) const {
        const deals::CardSet rooms = for_solver(sight_.scene.set.of(Category::room));
        const deals::CardSet cards = deals::CardSet::of(show.cards);
        const advice::Rival asker(position_, sight_.view.active, setting_);
        // NOLINTNEXTLINE(bugprone-random-generator-seed): it only spreads the cases that are averaged
        std::mt19937_64 luck;
        std::vector<double> doubts(cards.size());
        for (const deals::Holdings& deal : advice::spread_of(sampler_, deals_for_showing)) {
            for (int choice = 0; const deals::CardSet left : asker.doubts_after(cards, deal, luck))
                doubts[choice++] += (left - rooms).size() + room_delay * (left & rooms).size();
        }
        return Show{*std::next(cards.begin(), std::ranges::max_element(doubts) - doubts.begin())};
    }

    Action operator()(const ToConclude& /*conclude*/) const {
        const auto theory = accusation(reading());
        return theory ? Action{Accuse{*theory}} : EndTurn{};
    }

private:
    advice::Reading reading(int deals = advice::Reading::usual_deals) const {
        return {position_, sampler_, sight_.view.seat, setting_, deals};
    }

    advice::Adviser adviser(const advice::Reading& table) const {
        return {position_, table, sight_.view.seat};
    }

    Itinerary itinerary(const advice::Adviser& guesses) const {
        const Board& board = *sight_.scene.board;
        std::vector<double> worths(board.rooms);
        for (Room room = 0; room < board.rooms; ++room) worths[room] = guesses.best_naming(room).worth;
        return {board, std::move(worths)};
    }

    // The likeliest envelope, if naming it now wins more often than waiting would. A close call gets a
    // longer look.
    std::optional<Theory> accusation(const advice::Reading& table) const {
        if (gain_by_accusing(table) < -close_call) return std::nullopt;
        const advice::Reading closer = reading(deals_for_accusing);
        if (gain_by_accusing(closer) < 0) return std::nullopt;
        return theory_of(closer.likeliest_envelope().cards);
    }

    const Sight<Manor>& sight_;
    const deals::Position& position_;
    deals::Sampler sampler_;
    advice::Setting setting_;
};

}  // namespace

Action play_as_master(const Sight<Manor>& sight, Rng& rng) {
    const Question& question = *sight.view.question;
    if (const auto* show = std::get_if<ToShow>(&question); show != nullptr && show->cards.size() < 2)
        return show->cards.empty() ? Action{Pass{}} : Show{show->cards.front()};
    const Knowledge knowledge(sight);
    const auto counter = deals::Counter::prepare(knowledge.position(), quick_enough);
    if (!counter) return play_by_notebook(sight, rng, Attention::all_shows);
    return std::visit(Master(sight, knowledge.position(), *counter), question);
}

}  // namespace inquest::manor
