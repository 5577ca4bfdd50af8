#include "games/casefile/rules/allowed.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "core/variant.hpp"
#include "core/wording.hpp"
#include "games/casefile/rules/confronting.hpp"
#include "games/casefile/rules/reporting.hpp"

namespace inquest::casefile {
namespace {

Refusable<> can_pay(const State& state, Token token, int count) {
    if (state.pool[token] >= count) return {};
    return refuse("That takes {} {}, and you have {}.", count, state.scene().tokens[token].name,
                  state.pool[token]);
}

Refusable<> can_use(const State& state, Investigator who, int price) {
    const std::string& name = state.scene().profile(who).name;
    if (!state.member(who).seat) return refuse("{} is only a consultant on this case.", name);
    if (state.member(who).used_today) return refuse("{} has used that ability today.", name);
    return can_pay(state, authority, price);
}

Refusable<> can_dig(const State& state, int number, bool left_behind) {
    const Lead* lead = state.file->find_lead(number);
    if (lead == nullptr || !has_back_to_dig(state, *lead))
        return refuse("There is nothing to dig into on lead {}.", number);
    if (state.in_hand[lead->front] == left_behind) {
        return left_behind
                   ? refuse("You can still dig into lead {} without a second look.", number)
                   : refuse("You have moved on from lead {}. Only a second look can dig into it.", number);
    }
    const Token skill = token_of(*lead->back->skill);
    if (state.pool[skill] + state.pool[wild] > 0) return {};
    return refuse("That takes a {} or Wild token, and you have neither.", state.scene().tokens[skill].name);
}

Refusable<> room_for_wild(const State& state) {
    if (state.pool[wild] < state.scene().tokens[wild].supply) return {};
    return refuse("The pool already holds every Wild token.");
}

// A lead that is locked and one that does not exist get the same answer.
Refusable<> may(const State& state, const Follow& follow) {
    const Lead* lead = state.file->find_lead(follow.lead);
    if (lead == nullptr || !state.open[lead->front])
        return refuse("Lead {} is not open to you.", follow.lead);
    return can_pass(state, lead->gate);
}

Refusable<> may(const State& state, const Dig& dig) { return can_dig(state, dig.lead, false); }

Refusable<> may(const State& state, const Choose& choose) {
    for (const PageId option : choice_options(state)) {
        if (state.file->paper(option).name == choose.paper) return {};
    }
    return refuse("{} is not on offer.", in_quotes(choose.paper));
}

Refusable<> may(const State& state, const WriteReport& /*report*/) {
    if (state.reported_today) return refuse("You have written today's report.");
    if (state.hour < state.scene().day_ends) return {};
    return refuse("A report must be started by {}:00.", state.scene().day_ends - 1);
}

Refusable<> may(const State& state, const Perform& perform) {
    const OwnAction* own = state.file->find_action(perform.action);
    if (own == nullptr || !on_offer(state, *own))
        return refuse("{} is not on offer.", in_quotes(perform.action));
    if (state.done_today[own->page]) return refuse("You have done that today.");
    return can_pass(state, own->gate);
}

Refusable<> may(const State& state, const SecondLook& look) {
    return can_use(state, Investigator::brandt, second_look_price).and_then([&] {
        return can_dig(state, look.lead, true);
    });
}

Refusable<> may(const State& state, const Favour& /*favour*/) {
    return can_use(state, Investigator::okonjo, favour_price).and_then([&] { return room_for_wild(state); });
}

Refusable<> may(const State& state, const Improvise& improvise) {
    if (improvise.skill == Skill::wild) return refuse("That token is Wild already.");
    return can_use(state, Investigator::lindqvist, improvise_price)
        .and_then([&] { return can_pay(state, token_of(improvise.skill), 1); })
        .and_then([&] { return room_for_wild(state); });
}

Refusable<> may(const State& state, const Rally& rally) {
    if (auto able = can_use(state, Investigator::maddox, rally_price); !able) return able;
    if (rally.investigator == Investigator::haddad)
        return refuse("Nothing allows a second report in one day.");
    if (state.member(rally.investigator).used_today) return {};
    return refuse("{} has not used an ability today.", state.scene().profile(rally.investigator).name);
}

Refusable<> may(const State& /*state*/, const EndDay& /*end*/) { return {}; }
Refusable<> may(const State& /*state*/, const CloseCase& /*close*/) { return {}; }

Refusable<> may(const State& state, const FileSignature& file) {
    const auto trace = sighted_trace(state, file.code);
    if (!trace) return refuse("You have not come across the signature {}.", in_quotes(file.code));
    if (state.filed[*trace]) return refuse("That signature is already filed.");
    return {};
}

Refusable<> may(const State& state, const AskForHint& /*ask*/) {
    if (!state.scene().options.hints) return hints_are_off();
    if (state.hint_steps == hint_steps) return refuse("There is nothing to add to the last hint.");
    return {};
}

Refusable<> may(const State& state, const Submit& submit) { return check_answers(state, submit.answers); }

Refusable<> may(const State& state, const Lock& lock) {
    if (state.phase == Phase::reporting && shown_puzzles(state).size() == state.file->puzzles.size())
        return refuse("There are no more questions. Hand in the final report.");
    return check_answers(state, lock.answers);
}

Refusable<> may(const State& state, const Confront& confront) {
    return find_attempt(state, confront).map([](const Attempt& /*attempt*/) {});
}

Refusable<> may(const State& /*state*/, const Vote& /*vote*/) {
    return refuse("There is nothing to vote on.");
}

std::vector<Action> candidates(const State& state) {
    const Case& file = *state.file;
    std::vector<Action> actions;
    for (const PageId option : choice_options(state)) actions.emplace_back(Choose{file.paper(option).name});
    for (TraceId trace = 0; trace < std::ssize(file.traces); ++trace) {
        if (state.sighted[trace] && !state.filed[trace])
            actions.emplace_back(FileSignature{file.traces[trace].signature.code});
    }
    for (const Lead& lead : file.leads) {
        if (state.open[lead.front]) actions.emplace_back(Follow{lead.number});
        if (!has_back_to_dig(state, lead)) continue;
        actions.push_back(state.in_hand[lead.front] ? Action(Dig{lead.number}) : SecondLook{lead.number});
    }
    for (const OwnAction& own : file.actions) actions.emplace_back(Perform{file.paper(own.page).name});
    for (Token skill = 0; skill < wild; ++skill) actions.emplace_back(Improvise{static_cast<Skill>(skill)});
    for (const Member& member : state.team) {
        if (member.used_today) actions.emplace_back(Rally{member.investigator});
    }
    actions.insert(actions.end(), {Favour{}, WriteReport{}, EndDay{}, CloseCase{}, AskForHint{}});
    return actions;
}

}  // namespace

Refusable<> allowed(const State& state, const Action& action) {
    if (state.phase == Phase::over) return refuse("The game is over.");
    // Signatures on the last card read must still be able to score.
    if (!is<FileSignature>(action)) {
        if (state.phase == Phase::choosing && !is<Choose>(action)) return refuse("Make your choice first.");
        if (state.phase == Phase::reporting && !is<Submit>(action) && !is<Lock>(action))
            return refuse("The investigation has ended. Hand in the final report.");
    }
    return std::visit([&](const auto& chosen) { return may(state, chosen); }, action);
}

std::vector<Action> allowed_actions(const State& state) {
    std::vector<Action> actions = candidates(state);
    std::erase_if(actions, [&](const Action& action) { return !allowed(state, action); });
    return actions;
}

Refusable<> can_pass(const State& state, const Gate& gate) {
    if (!holds(state, gate.needs))
        return refuse("{}", gate.otherwise.empty() ? "You cannot do that now." : gate.otherwise);
    for (Token token = 0; token < most_token_kinds; ++token) {
        if (auto paid = can_pay(state, token, gate.costs.tokens[token]); !paid) return paid;
    }
    return {};
}

Refusable<PageId> held_paper(const State& state, std::string_view name) {
    const auto page = state.file->find_page(name);
    if (page && state.seen[*page] && is_shown(state.file->paper(*page))) return *page;
    return refuse("You have not read {} in this case.", in_quotes(name));
}

bool holds(const State& state, const Condition& condition) {
    return state.day >= condition.from_day && state.day <= condition.to_day &&
           state.hour >= condition.from_hour && state.hour < condition.before_hour &&
           condition.at.value_or(state.place) == state.place && (condition.seen & ~state.seen).none() &&
           (condition.unseen & state.seen).none() &&
           (condition.seen_before_today & ~state.seen_before_today).none() &&
           std::ranges::equal(state.pool, condition.has, std::greater_equal{});
}

bool on_offer(const State& state, const OwnAction& own) {
    return (own.gate.needs.seen & ~state.seen).none() && (own.daily || !state.seen[own.page]);
}

bool has_back_to_dig(const State& state, const Lead& lead) {
    return state.seen[lead.front] && lead.back && lead.back->skill && state.unread(lead.back->page);
}

std::vector<PageId> choice_options(const State& state) {
    if (state.choices.empty()) return {};
    std::vector<PageId> options = state.file->pages[state.choices.front()].then.choose;
    std::erase_if(options, [&](PageId option) { return !state.unread(option); });
    return options;
}

std::optional<TraceId> sighted_trace(const State& state, std::string_view typed) {
    const auto code = tidy_code(typed);
    for (TraceId trace = 0; trace < std::ssize(state.file->traces); ++trace) {
        if (state.sighted[trace] && state.file->traces[trace].signature.code == code) return trace;
    }
    return std::nullopt;
}

}  // namespace inquest::casefile
