#include "games/casefile/casefile.hpp"
#include "games/casefile/rules/allowed.hpp"

namespace inquest::casefile {
namespace {

std::optional<std::string> barred(const State& state, const Action& action) {
    const auto may = allowed(state, action);
    return may ? std::nullopt : std::optional(may.error().reason);
}

HourRange usual_hours(const Scene& scene, const Paper& front) {
    return front.place ? scene.at(*front.place).usual_hours : scene.usual_hours_anywhere;
}

OpenLead show_lead(const State& state, const Lead& lead) {
    const Paper& front = state.file->paper(lead.front);
    return {
        lead.number,
        front.title,
        front.place,
        usual_hours(state.scene(), front),
        {state.file->amounts(lead.gate.costs.tokens), lead.gate.costs.hours + state.travel_to(front.place)},
        barred(state, Follow{lead.number})};
}

DigOffer show_dig(const State& state, const Lead& lead) {
    const bool left_behind = !state.in_hand[lead.front];
    return {lead.number, *lead.back->skill, lead.back->offer, left_behind,
            barred(state, left_behind ? Action(SecondLook{lead.number}) : Dig{lead.number})};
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
              .verdict = state.verdict};
    for (Token token = 0; token < std::ssize(file.scene.tokens); ++token)
        view.pool.push_back({file.scene.tokens[token].name, state.pool[token]});
    for (const Lead& lead : file.leads) {
        if (state.open[lead.front]) view.leads.push_back(show_lead(state, lead));
        if (has_back_to_dig(state, lead)) view.digs.push_back(show_dig(state, lead));
    }
    for (const OwnAction& own : file.actions) {
        if (!on_offer(state, own)) continue;
        const std::string& name = file.paper(own.sheet).name;
        view.actions.push_back({name,
                                own.offer,
                                {file.amounts(own.gate.costs.tokens), own.gate.costs.hours},
                                barred(state, Perform{name})});
    }
    for (const SheetId option : choice_options(state)) {
        const Paper& paper = file.paper(option);
        view.choice.push_back({paper.name, paper.title, paper.lead, paper.place});
        if (paper.lead) view.choice.back().usual_hours = usual_hours(file.scene, paper);
    }
    if (viewer) view.question = question(state, *viewer);
    if (view.question)
        view.legal = state.proposal ? std::vector<Action>{Vote{true}, Vote{false}} : allowed_actions(state);
    return view;
}

}  // namespace inquest::casefile
