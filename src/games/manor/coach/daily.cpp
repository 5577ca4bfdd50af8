#include "games/manor/coach/daily.hpp"

#include "core/history.hpp"
#include "games/manor/bots/bots.hpp"
#include "games/manor/coach/puzzle_finder.hpp"

namespace inquest::manor {
namespace {

const Options daily_options{.board = false, .auto_pass = true};
constexpr int daily_seats = 4;
constexpr int most_games = 300;
// Few enough to hold in the head, and to read on a phone.
constexpr std::size_t fewest_clues = 2;
constexpr std::size_t most_clues = 7;
constexpr std::size_t most_steps = 14;

// From Thursday, as day 0 was.
constexpr std::array week{Grade::hard, Grade::hard,   Grade::fiendish, Grade::fiendish,
                          Grade::easy, Grade::medium, Grade::medium};

std::vector<Puzzle> puzzles_from_experts(const Setup<Manor>& setup) {
    State state = *Manor::start(setup);
    History<Event> history;
    history.add(Manor::opening(state));
    Rng rng(setup.seed.branch("bots"));
    for (Seat seat = 0; !Manor::result(state); seat = state.after(seat)) {
        if (!Manor::question(state, seat)) continue;
        const Action action = play_by_notebook(
            {*state.scene, Manor::view(state, seat), history.for_bot(seat)}, rng, Attention::all_shows);
        history.add(*Manor::apply(state, seat, action));
    }
    return puzzles_in(state, history.everything());
}

}  // namespace

WorkName daily_card_set() { return Manor::needs(daily_options).front(); }

Refusable<DailyPuzzle> daily_puzzle(const Work& card_set, int day) {
    auto content = Manor::load({&card_set, 1}, daily_options);
    if (!content) return refusal_of(content);
    Setup<Manor> setup{.content = std::make_shared<const Content>(*std::move(content))};
    setup.players.resize(daily_seats);
    for (int game = 0; game < most_games; ++game) {
        setup.seed = Seed{}.branch("puzzle", day).branch("game", game);
        for (Puzzle& puzzle : puzzles_from_experts(setup)) {
            const std::size_t clues = puzzle.clues.size();
            if (puzzle.grade == week[day % week.size()] && clues >= fewest_clues && clues <= most_clues &&
                puzzle.proof.size() <= most_steps)
                return DailyPuzzle{day, setup.content->set, std::move(puzzle)};
        }
    }
    return refuse("No puzzle of today's grade was found with these cards.");
}

}  // namespace inquest::manor
