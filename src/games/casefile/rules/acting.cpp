// The team's actions, and the course of a day.

#include "content/names.hpp"
#include "core/variant.hpp"
#include "games/casefile/proof/citations.hpp"
#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/allowed.hpp"
#include "games/casefile/rules/costs.hpp"
#include "games/casefile/rules/hints.hpp"
#include "games/casefile/rules/verdict.hpp"

namespace inquest::casefile {

void ActionRunner::open_case() {
    for (const PastCase& past : state_.carried->cases) tell(Remembered{past});
    tell(DayBegan{state_.day});
    for (PageId page = 0; page < file_.page_count(); ++page) {
        const Paper& paper = file_.paper(page);
        const bool sent =
            paper.kind == PaperKind::plot && content::find_name(paper.name, state_.carried->plot_cards);
        if (page == briefing || paper.kind == PaperKind::rules || sent) read(page);
    }
    settle();
}

void ActionRunner::take(const Action& action) {
    if (!is<AskForHint>(action) && !is<FileSignature>(action)) {
        ++state_.turns;
        state_.hint_steps = 0;
    }
    std::visit([&](const auto& chosen) { play(chosen); }, action);
    if (state_.phase == Phase::investigating || state_.phase == Phase::choosing) {
        settle();
    } else {
        // A match that is filed during the final report comes too late to offer a choice.
        state_.choices.clear();
    }
    if (events_ != nullptr) note_what_is_known();
}

void ActionRunner::play(const Follow& follow) {
    const Lead& lead = *file_.find_lead(follow.lead);
    state_.in_hand.reset();
    pay(lead.gate.costs);
    read(lead.front);
}

void ActionRunner::play(const Dig& dig) {
    const Back& back = *file_.find_lead(dig.lead)->back;
    change_pool(token_of(token_to_dig(state_, *back.skill)), -1);
    read(back.page);
}

void ActionRunner::play(const Choose& choose) {
    PageId chosen = 0;
    for (const PageId option : choice_options(state_)) {
        if (file_.paper(option).name == choose.paper) {
            chosen = option;
        } else {
            close(option, true);
        }
    }
    state_.choices.erase(state_.choices.begin());
    read(chosen);
}

void ActionRunner::play(const WriteReport& /*report*/) {
    const bool written_up = state_.ready(Investigator::haddad);
    if (written_up) use_ability(Investigator::haddad, 0);
    state_.reported_today = true;
    spend_hours(1);
    change_pool(authority, written_up ? 2 : 1);
}

void ActionRunner::play(const Perform& perform) {
    const OwnAction& own = *file_.find_action(perform.action);
    state_.done_today.set(own.page);
    pay(own.gate.costs);
    resolve(own.page);
}

void ActionRunner::play(const SecondLook& look) {
    use_ability(Investigator::brandt, second_look_price);
    play(Dig{look.lead});
}

void ActionRunner::play(const Favour& /*favour*/) {
    use_ability(Investigator::okonjo, favour_price);
    change_pool(wild, 1);
}

void ActionRunner::play(const Improvise& improvise) {
    use_ability(Investigator::lindqvist, improvise_price);
    change_pool(token_of(improvise.skill), -1);
    change_pool(wild, 1);
}

void ActionRunner::play(const Rally& rally) {
    use_ability(Investigator::maddox, rally_price);
    state_.member(rally.investigator).used_today = false;
}

void ActionRunner::play(const EndDay& /*end*/) {
    // Going home early does not escape what the afternoon would have brought.
    state_.hour = std::max(state_.hour, file_.scene.day_ends);
    trigger_events();
    state_.in_hand.reset();
    if (state_.day == file_.scene.days && !state_.ending) state_.ending = Ending::out_of_days;
    if (state_.ending) return;

    tell(DayBegan{++state_.day});
    state_.hour = file_.scene.day_starts;
    state_.place = Place::headquarters;
    state_.seen_before_today = state_.seen;
    state_.reported_today = false;
    state_.done_today.reset();
    for (Member& member : state_.team) member.used_today = false;
}

void ActionRunner::play(const CloseCase& /*close*/) { state_.ending = Ending::by_choice; }

void ActionRunner::play(const FileSignature& file) { file_signature(*sighted_trace(state_, file.code)); }

void ActionRunner::play(const AskForHint& /*ask*/) { tell(hint_step(state_, ++state_.hint_steps)); }

void ActionRunner::play(const Submit& submit) {
    state_.verdict = judge(state_, submit.answers);
    state_.phase = Phase::over;
    tell(Judged{*state_.verdict, epilogue_of(state_),
                state_.verdict->passed ? std::optional(file_.debrief) : std::nullopt});
}

void ActionRunner::use_ability(Investigator who, int price) {
    state_.member(who).used_today = true;
    change_pool(authority, -price);
}

// One event may bring on another, but none happens twice in a day.
void ActionRunner::trigger_events() {
    for (bool again = true; std::exchange(again, false);) {
        for (const OwnEvent& own : file_.events) {
            const bool spent = own.daily ? state_.done_today[own.page] : state_.seen[own.page];
            if (spent || state_.ending || !holds(state_, own.when)) continue;
            state_.done_today.set(own.page);
            resolve(own.page);
            again = true;
        }
    }
}

// A CHOOSE is part of its card, so it comes before events and before the final report.
void ActionRunner::settle() {
    const auto must_choose = [&] {
        while (!state_.choices.empty() && choice_options(state_).empty())
            state_.choices.erase(state_.choices.begin());
        return !state_.choices.empty();
    };
    if (!must_choose()) trigger_events();
    state_.phase = must_choose() ? Phase::choosing : state_.ending ? Phase::reporting : Phase::investigating;
    if (state_.phase == Phase::reporting && events_ != nullptr) open_final_report();
}

void ActionRunner::note_what_is_known() {
    for (std::size_t at = 0; at < file_.puzzles.size(); ++at) {
        if (!state_.known_since[at] && has_evidence(file_.puzzles[at], state_.seen))
            state_.known_since[at] = Moment{state_.day, state_.hour};
    }
}

}  // namespace inquest::casefile
