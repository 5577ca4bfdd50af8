#include "games/manor/coach/suggesting.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "core/variant.hpp"
#include "games/manor/knowledge.hpp"
#include "games/manor/routes.hpp"

namespace inquest::manor {
namespace {

constexpr double usual_roll = 7;

// A room that the seat could make its next guess in.
struct Way {
    Room room = 0;
    // About how many turns would go by without a guess.
    double delay = 0;
    std::string instruction;
    std::string reason;
};

std::string named(Card card) { return fmt::format("{{card:{}}}", card); }

template <class Asked>
const Asked* asked(const View& view) {
    return view.question ? std::get_if<Asked>(&*view.question) : nullptr;
}

std::vector<Way> ways_with_roll(const ToMove& moves) {
    std::vector<Way> ways;
    for (const auto& [room, stop, remaining] : moves.approaches) {
        if (room == room_of(moves.reach.front().place)) continue;
        if (remaining == 0 || Cards(moves.dash_to).has(room)) {
            ways.push_back(
                {room, 0, "Go to the " + named(room) + ", and guess these.", "This roll gets you there."});
        } else {
            ways.push_back({room, 1 + remaining / usual_roll,
                            "Head for the " + named(room) + ", and guess these.",
                            fmt::format("This roll leaves you {} short of it.", remaining)});
        }
    }
    return ways;
}

std::vector<Way> ways_before_rolling(const Board& board, const Place& here, const ToBegin& begin) {
    const Routes routes(board, here);
    std::vector<Way> ways;
    for (Room room = 0; room < board.rooms; ++room) {
        const int steps = routes.steps_to(InRoom{room});
        if (room == begin.guess_in) {
            ways.push_back({room, 0, "Guess these here, without rolling."});
        } else if (room == begin.passage_to) {
            ways.push_back({room, 0, "Take the passage to the " + named(room) + ", and guess these."});
        } else if (steps > 0) {
            ways.push_back({room, steps / usual_roll, "Head for the " + named(room) + ", and guess these.",
                            fmt::format("The room is {} step{} away.", steps, steps == 1 ? "" : "s")});
        }
    }
    return ways;
}

std::vector<Way> ways_for(const Scene& scene, const View& view) {
    const auto* guessing = asked<ToGuess>(view);
    if (guessing != nullptr && guessing->room) return {{*guessing->room, 0, "Try this guess."}};
    if (const auto* moves = asked<ToMove>(view)) return ways_with_roll(*moves);
    if (scene.board) {
        const auto* begin = asked<ToBegin>(view);
        return ways_before_rolling(*scene.board, *view.me().place, begin != nullptr ? *begin : ToBegin{});
    }
    std::vector<Way> ways;
    for (const Room room : scene.set.of(Category::room).list())
        ways.push_back(
            {room, 0, guessing != nullptr ? "Try this guess." : "Try this guess on your next turn."});
    return ways;
}

// A room that may be in the envelope is worth more than one that cannot be.
advice::WeighedGuess plain_guess(Room room, const CardSet& set, deals::CardSet hidden) {
    advice::WeighedGuess guess{{room}, hidden.contains(room) ? 2.0 : 1.0};
    for (const Cards category : set.categories()) {
        if (!category.has(room)) guess.cards.insert((for_solver(category) & hidden).front());
    }
    return guess;
}

std::vector<std::string> reasons_to_name(const Theory& guess, const CardSet& set, Cards hand,
                                         deals::CardSet hidden) {
    std::vector<std::string> reasons;
    for (const Cards category : set.categories()) {
        const Card card = (category & guess.cards()).first();
        const int candidates = (for_solver(category) & hidden).size();
        if (hand.has(card)) {
            reasons.push_back(fmt::format("You hold {}, so any card shown must be another.", named(card)));
        } else if (!hidden.contains(card)) {
            reasons.push_back(fmt::format("A rival holds {}, and may show it to you.", named(card)));
        } else if (candidates == 1) {
            reasons.push_back(
                fmt::format("Nobody can show {}, so any card shown must be another.", named(card)));
        } else {
            reasons.push_back(fmt::format("{} is one of {} of its kind that could be in the envelope.",
                                          named(card), candidates));
        }
    }
    return reasons;
}

Suggestion to_accuse(const Scene& scene, const View& view) {
    const bool now = asked<ToBegin>(view) != nullptr || asked<ToConclude>(view) != nullptr ||
                     (!scene.board && asked<ToGuess>(view) != nullptr);
    const bool after_guess = scene.options.may_accuse_after_guess() && asked<ToGuess>(view) != nullptr;
    return {.text = now           ? "Accuse now."
                    : after_guess ? "Make any guess, and then accuse."
                                  : "Accuse at the start of your next turn.",
            .reasons = {"What you have seen proves every card in the envelope."}};
}

}  // namespace

Suggestion suggest(const Scene& scene, const View& view, const deals::Holdings& possible,
                   const std::optional<advice::Adviser>& adviser) {
    if (is<Over>(view.phase)) return {.text = "The game is over."};
    if (view.me().accused_wrongly) {
        return {.text = "You are out, and have only to show cards.",
                .reasons = {"You accused wrongly, and saw what is in the envelope."}};
    }
    const deals::CardSet hidden = possible[deals::envelope];
    if (hidden.size() == std::ssize(scene.set.categories())) return to_accuse(scene, view);

    Suggestion best;
    double most = -1;
    for (const Way& way : ways_for(scene, view)) {
        const auto guess =
            adviser ? adviser->best_naming(way.room) : plain_guess(way.room, scene.set, hidden);
        const double worth = guess.worth / (1 + way.delay);
        if (worth <= most) continue;
        most = worth;
        best = {way.instruction, theory_of(guess.cards)};
        best.reasons = reasons_to_name(*best.guess, scene.set, Cards(*view.me().hand), hidden);
        if (!way.reason.empty()) best.reasons.insert(best.reasons.begin(), way.reason);
    }
    return best;
}

}  // namespace inquest::manor
