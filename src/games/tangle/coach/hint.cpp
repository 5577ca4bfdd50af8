#include <fmt/ranges.h>
#include <algorithm>

#include "core/text.hpp"
#include "core/variant.hpp"
#include "core/wording.hpp"
#include "games/tangle/bots/bots.hpp"
#include "games/tangle/bots/steering.hpp"
#include "games/tangle/coach/clues.hpp"
#include "games/tangle/coach/odds.hpp"
#include "games/tangle/coach/wording.hpp"
#include "games/tangle/tangle.hpp"

namespace inquest::tangle {
namespace {

constexpr int few_enough_to_list = 4;

Seat best_known_rival(const Knowledge& knowledge) {
    std::vector<Seat> rivals;
    for (int step = 1; step < knowledge.table.seats; ++step)
        rivals.push_back((knowledge.seat + step) % knowledge.table.seats);
    return std::ranges::min(rivals, {}, [&](Seat seat) { return knowledge.notebook[seat].size(); });
}

std::string what_it_can_be(Cards cards) {
    if ((cards & characters).empty()) return "It is not a character at all.";
    if (cards.size() > few_enough_to_list)
        return fmt::format("It can still be any of {} cards.", cards.size());
    std::vector<std::string> names;
    for (const Card card : cards) names.push_back(fmt::format("{{card:{}}}", card));
    return fmt::format("It must be {}.", fmt::join(names, " or "));
}

std::string prospect_of(const Action& attempt, const Knowledge& knowledge) {
    const double chance = chance_of(attempt, knowledge);
    if (chance == 1) return "That is certain to capture.";
    if (chance == 0) return "That cannot capture.";
    return fmt::format("The chance of a capture is {}.", in_words(chance));
}

// The rest of a plan, and where it leads if no choice or unseen card comes between.
std::vector<std::string> reasons_to_modify(const Plan& plan, Knowledge knowledge, Rng& rng) {
    Table& table = knowledge.table;
    Cards& cover = knowledge.notebook[knowledge.seat];
    const int cover_before = cover.size();
    std::vector<std::string> reasons;
    for (const Modification& step : plan.steps) {
        if (&step != &plan.steps.front()) reasons.push_back("Then " + in_words(action_of(step), table) + ".");
        cover = who_could(action_of(step), table, cover);
        foresee(table, step);
    }
    if (plan.steps.empty()) {
        reasons.emplace_back("No further modification looks worth what it would bind or give away.");
    } else if (cover.size() == cover_before) {
        reasons.emplace_back("This tells your rivals nothing about your suspect.");
    } else {
        reasons.push_back(fmt::format("Onlookers could then take your suspect for {} cards, down from {}.",
                                      cover.size(), cover_before));
    }
    if (table.turn.out_of_service) return reasons;
    for (int chain = 0; chain < chain_count; ++chain) {
        const Endings endings = endings_of(table, chain);
        if (std::ranges::any_of(endings.list, &Ending::unknown)) {
            reasons.emplace_back("A chain would reach a new card, which is likely to serve you better.");
            return reasons;
        }
        if (endings.list.size() > 1 || endings.list.front().flee) {
            reasons.emplace_back("You would then have a choice of where a chain ends.");
            return reasons;
        }
        table.routes.push_back(routes_of(table, chain).front());
    }
    table.phase = Guessing{};
    const Action attempt = play_best(knowledge, rng);
    reasons.push_back(fmt::format("The chains would say {}, so you could {}. {}",
                                  rules_in_words(table.routes), in_words(attempt, table),
                                  prospect_of(attempt, knowledge)));
    return reasons;
}

std::vector<std::string> reasons_for(const Action& action, const Knowledge& knowledge) {
    if (is<Replace>(action) || is<Plant>(action))
        return {"A choice made at random says nothing of your suspect."};
    if (is<Follow>(action) || is<Swap>(action))
        return {"That leaves you the best guess, or the most useful answers."};
    std::vector<std::string> reasons{prospect_of(action, knowledge)};
    const auto* guess = std::get_if<Guess>(&action);
    if (guess != nullptr && !guess->follow.empty() && chance_of(action, knowledge) < 1)
        reasons.emplace_back("A miss earns answers about the rules followed, to narrow your notebook.");
    return reasons;
}

}  // namespace

Refusable<Hint> Tangle::hint(const Sight<Tangle>& sight) {
    if (!sight.scene.options.hints) return hints_are_off();
    if (is<Over>(sight.view.phase)) return refuse("The game is over.");
    const Knowledge knowledge = knowledge_of(sight.scene, sight.view);
    Hint hint{.rival = best_known_rival(knowledge)};
    const char* opening = knowledge.table.seats > 2 ? "You know most about" : "Think about";
    hint.steps.push_back({fmt::format("{} the suspect of {{seat:{}}}.", opening, hint.rival)});
    hint.steps.push_back(
        {what_it_can_be(knowledge.notebook[hint.rival]), clues_about(hint.rival, knowledge, sight.events)});
    if (!sight.view.question) return hint;

    // Asking twice gives the same advice.
    Rng rng(Seed{});
    std::vector<std::string> reasons;
    if (is<Modifying>(knowledge.table.phase)) {
        const Plan plan = steer(knowledge, taste_of_best(knowledge.table), rng);
        hint.action = plan.steps.empty() ? Trace{} : action_of(plan.steps.front());
        reasons = reasons_to_modify(plan, knowledge, rng);
    } else {
        hint.action = play_best(knowledge, rng);
        reasons = reasons_for(*hint.action, knowledge);
    }
    hint.steps.push_back({capitalised(in_words(*hint.action, knowledge.table)) + ".", std::move(reasons)});
    return hint;
}

}  // namespace inquest::tangle
