#include "core/wording.hpp"
#include "games/foxtrail/bots/bots.hpp"

namespace inquest::foxtrail {

Refusable<Hint> Foxtrail::hint(const Sight<Foxtrail>& sight) {
    if (sight.scene.options.memory) return refuse("There are no hints in memory mode.");
    if (!sight.scene.options.hints) return hints_are_off();
    const Casebook book = casebook_of(sight);
    Hint hint{book.clues, book.possible, book.alibis, book.thief_may_be_hidden ? book.hidden() : 0};
    if (sight.view.question) hint.advice = best_move(sight);
    return hint;
}

Refusable<Review> Foxtrail::review(const State& last, const Events<Event>& events) {
    Review review;
    for (Card card = 0; card < suspect_count; ++card) review.left.push_back(card);
    for (const auto& [event, audience] : events) {
        if (const auto* decoded = std::get_if<Decoded>(&event)) {
            const Clue clue = decoded->clue;
            const auto misfit = [&](Card card) { return last.suspects[card].wears(clue.thing) != clue.worn; };
            Lesson& lesson = review.lessons.emplace_back(Lesson{clue});
            std::ranges::copy_if(review.left, std::back_inserter(lesson.ruled_out), misfit);
            std::erase_if(review.left, misfit);
        }
        const auto* cleared = std::get_if<Cleared>(&event);
        if (cleared != nullptr && std::ranges::count(review.left, cleared->card) > 0)
            review.cleared_too_soon.push_back(cleared->card);
    }
    return review;
}

}  // namespace inquest::foxtrail
