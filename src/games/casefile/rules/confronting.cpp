#include "games/casefile/rules/confronting.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "games/casefile/proof/citations.hpp"
#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/allowed.hpp"

namespace inquest::casefile {

int tries_left(const State& state, const Witness& witness) {
    const auto place = &witness - state.file->witnesses.data();
    return witness.tries - static_cast<int>(std::ranges::count(state.misses, place));
}

Refusable<> can_confront(const State& state, const Witness& witness) {
    if (tries_left(state, witness) == 0) return refuse("{} will not be confronted again.", witness.name);
    return can_pass(state, witness.gate);
}

Refusable<Attempt> find_attempt(const State& state, const Confront& confront) {
    const Case& file = *state.file;
    const auto page = held_paper(state, confront.paper);
    const auto with = held_paper(state, confront.with);
    if (!page || !with) return refusal_of(page ? with : page);
    const Line line{*page, confront.line};
    const auto speaker = std::ranges::find_if(
        file.witnesses, [&](const Witness& witness) { return std::ranges::count(witness.lines, line) > 0; });
    if (speaker == file.witnesses.end())
        return refuse("Line {} of {} is not a witness's testimony.", confront.line,
                      in_quotes(confront.paper));
    if (const Confrontation* known = file.find_confrontation(line);
        known != nullptr && state.seen[known->page])
        return refuse("{} has answered for that already.", speaker->name);
    if (auto able = can_confront(state, *speaker); !able) return refusal_of(able);
    return Attempt{static_cast<int>(speaker - file.witnesses.begin()), line, *with};
}

const Confrontation* confrontation_hit(const State& state, const Attempt& attempt) {
    const Confrontation* found = state.file->find_confrontation(attempt.line);
    const Pages put = covered_by(*state.file, attempt.with) & state.seen;
    return found != nullptr && (found->with & put).any() ? found : nullptr;
}

std::optional<Confront> way_to_open(const State& state, const Confrontation& confrontation) {
    const Case& file = *state.file;
    const auto line =
        std::ranges::find_if(confrontation.lines, [&](const Line& one) { return state.seen[one.page]; });
    const Pages held = confrontation.with & state.seen;
    if (line == confrontation.lines.end() || held.none()) return std::nullopt;
    return Confront{file.paper(line->page).name, line->block, file.paper(file.list(held).front()).name};
}

const Confrontation& confrontation_of(const Case& file, const Confront& way) {
    return *file.find_confrontation({*file.find_page(way.paper), way.line});
}

Refusable<Action> action_for(const State& state, const Walkthrough::Step& step) {
    if (!step.confrontation) return step.action;
    if (auto way = way_to_open(state, state.file->confrontations[*step.confrontation]))
        return *std::move(way);
    return refuse("The team has not read both the line and a paper that contradicts it.");
}

void ActionRunner::play(const Confront& confront) {
    const Attempt attempt = *find_attempt(state_, confront);
    const Witness& witness = file_.witnesses[attempt.witness];
    pay(witness.gate.costs);
    Confronted confronted{witness.name, witness.picture, confront, {}, tries_left(state_, witness)};
    const Confrontation* hit = confrontation_hit(state_, attempt);
    if (hit == nullptr) {
        const int earlier = witness.tries - confronted.tries_left--;
        confronted.reply = witness.replies[std::min<std::size_t>(earlier, witness.replies.size() - 1)];
        state_.misses.push_back(attempt.witness);
    }
    tell(std::move(confronted));
    if (hit != nullptr) read(hit->page);
}

}  // namespace inquest::casefile
