#include "games/casefile/casefile.hpp"
#include "games/casefile/rules/allowed.hpp"
#include "games/casefile/rules/confronting.hpp"
#include "games/casefile/rules/costs.hpp"
#include "games/casefile/rules/deciding.hpp"
#include "games/casefile/rules/reporting.hpp"
#include "games/casefile/rules/verdict.hpp"

namespace inquest::casefile {
namespace {

std::optional<std::string> barred(const Refusable<>& may) {
    return may ? std::nullopt : std::optional(may.error().reason);
}

std::optional<std::string> barred(const State& state, const Action& action) {
    return barred(allowed(state, action));
}

HourRange usual_hours(const Scene& scene, const Paper& front) {
    return front.place ? scene.at(*front.place).usual_hours : scene.usual_hours_anywhere;
}

Cost cost_of(const State& state, const Price& price, std::optional<Place> place = {}) {
    const int travel = state.travel_to(place);
    return {state.file->amounts(price.tokens), price.hours + travel, travel};
}

std::optional<Overtime> overtime(const State& state, const Cost& cost, HourRange usual = {}) {
    const int most = stress_for(state, cost.hours + usual.most);
    if (most == 0) return std::nullopt;
    return Overtime{stress_for(state, cost.hours + usual.fewest), most,
                    state.pool[stress] + most >= state.scene().stress_limit};
}

OpenLead show_lead(const State& state, const Lead& lead) {
    const Paper& front = state.file->paper(lead.front);
    const HourRange usual = usual_hours(state.scene(), front);
    const Cost cost = cost_of(state, lead.gate.costs, front.place);
    return {lead.number,
            front.title,
            front.place,
            usual,
            cost,
            barred(state, Follow{lead.number}),
            overtime(state, cost, usual)};
}

DigOffer show_dig(const State& state, const Lead& lead) {
    const bool left_behind = !state.in_hand[lead.front];
    return {lead.number,
            *lead.back->skill,
            lead.back->offer,
            left_behind,
            barred(state, left_behind ? Action(SecondLook{lead.number}) : Dig{lead.number}),
            token_to_dig(state, *lead.back->skill)};
}

ActionOffer show_action(const State& state, const OwnAction& own) {
    const std::string& name = state.file->paper(own.page).name;
    const Cost cost = cost_of(state, own.gate.costs);
    return {name, own.offer, cost, barred(state, Perform{name}), overtime(state, cost)};
}

// A lead that is one of a choice can have no price, so only its journey comes before its own hours.
ChoiceOption show_option(const State& state, const Paper& paper) {
    ChoiceOption option{paper.name, paper.title, paper.lead, paper.place};
    if (!paper.lead) return option;
    option.usual_hours = usual_hours(state.scene(), paper);
    option.cost = cost_of(state, {}, paper.place);
    option.overtime = overtime(state, option.cost, *option.usual_hours);
    return option;
}

WitnessOffer show_witness(const State& state, const Witness& witness) {
    const Case& file = *state.file;
    const Cost cost = cost_of(state, witness.gate.costs);
    WitnessOffer offer{witness.name,
                       witness.picture,
                       tries_left(state, witness),
                       {},
                       cost,
                       barred(can_confront(state, witness)),
                       overtime(state, cost)};
    for (const Line& line : witness.lines) {
        if (!state.seen[line.page]) continue;
        Testimony& said = offer.lines.emplace_back(Testimony{file.paper(line.page).name, line.block});
        if (const Confrontation* known = file.find_confrontation(line);
            known != nullptr && state.seen[known->page])
            said.broken_by = file.paper(known->page).name;
    }
    return offer;
}

}  // namespace

View Casefile::view(const State& state, Viewer viewer) {
    const Case& file = *state.file;
    View view{.phase = state.phase,
              .day = state.day,
              .hour = state.hour,
              .place = state.place,
              .team = {state.team.begin(), state.team.end()},
              .reported_today = state.reported_today,
              .proposal = state.proposal,
              .verdict = state.verdict,
              .decides_by_vote = decides_by_vote(state),
              .majority_agrees = majority_agrees(state),
              .early_points = early_points(state),
              .locked = state.locked};
    for (Token token = 0; token < std::ssize(file.scene.tokens); ++token)
        view.pool.push_back({file.scene.tokens[token].name, state.pool[token]});
    for (const Lead& lead : file.leads) {
        if (state.open[lead.front]) view.leads.push_back(show_lead(state, lead));
        if (has_back_to_dig(state, lead)) view.digs.push_back(show_dig(state, lead));
    }
    for (const DigOffer& dig : view.digs) {
        if (!dig.left_behind && !dig.barred) view.lapsing.push_back(dig.lead);
    }
    for (const OwnAction& own : file.actions) {
        if (on_offer(state, own)) view.actions.push_back(show_action(state, own));
    }
    for (const auto option : choice_options(state))
        view.choice.push_back(show_option(state, file.paper(option)));
    for (const Witness& witness : file.witnesses) {
        if (WitnessOffer offer = show_witness(state, witness); !offer.lines.empty())
            view.witnesses.push_back(std::move(offer));
    }
    if (state.phase == Phase::reporting) view.words = words_on_offer(state);
    if (viewer) view.question = question(state, *viewer);
    if (view.question)
        view.legal = state.proposal ? std::vector<Action>{Vote{true}, Vote{false}} : allowed_actions(state);
    return view;
}

}  // namespace inquest::casefile
