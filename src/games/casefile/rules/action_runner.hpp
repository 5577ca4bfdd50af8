#pragma once

#include "core/events.hpp"
#include "games/casefile/state.hpp"

namespace inquest::casefile {

// Carries out what the team does. With nowhere to put events it copies no text, which keeps searches fast.
class ActionRunner {
public:
    explicit ActionRunner(State& state, Events<Event>* events = nullptr)
        : state_(state), file_(*state.file), events_(events) {}

    // The briefing, and the plot cards that were carried in.
    void open_case();

    // The action must be allowed.
    void take(const Action& action);

private:
    void play(const Follow& follow);
    void play(const Dig& dig);
    void play(const Choose& choose);
    void play(const WriteReport& report);
    void play(const Perform& perform);
    void play(const SecondLook& look);
    void play(const Favour& favour);
    void play(const Improvise& improvise);
    void play(const Rally& rally);
    void play(const EndDay& end);
    void play(const CloseCase& close);
    void play(const FileSignature& file);
    void play(const AskForHint& ask);
    void play(const Submit& submit);
    void play(const Vote& /*vote*/) {}
    void play(const Confront& confront);
    void play(const Lock& lock);

    void use_ability(Investigator who, int price);
    void trigger_events();
    void settle();
    void note_what_is_known();
    void open_final_report();

    void read(PageId page, bool at_once = true);
    void resolve(PageId page, bool at_once = true);
    void close(PageId page, bool known);
    void file_signature(TraceId trace);

    void change_pool(const Tokens& by);
    void change_pool(Token token, int by);
    void pay(const Price& price);
    void spend_hours(int hours);

    template <class Happening>
    void tell(Happening happening) {
        if (events_ != nullptr) events_->push_back({std::move(happening)});
    }

    State& state_;
    const Case& file_;
    Events<Event>* events_;
};

using Team = std::array<Member, investigator_count>;

// A case about to be opened by this team.
State new_investigation(std::shared_ptr<const Case> file, const Team& team,
                        std::shared_ptr<const Carry> carried);

}  // namespace inquest::casefile
