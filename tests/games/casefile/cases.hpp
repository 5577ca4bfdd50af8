#pragma once

// Small cases written in a test, and a team to play them.

#include <gmock/gmock.h>

#include "core/variant.hpp"
#include "games/casefile/casefile.hpp"
#include "support/refusals.hpp"

namespace inquest::casefile {

// A sound and fair case, with any top-level key replaced or added. Leads are added to its own three.
struct Written {
    std::map<std::string, std::string> keys;
    std::map<std::string, std::string> files;

    Work work() const {
        std::map<std::string, std::string> all = keys;
        all.insert({{"game", "casefile"},
                    {"title", "Test"},
                    {"days", "2"},
                    {"stress limit", "3"},
                    {"authority", "2"},
                    {"pass mark", "5"},
                    {"briefing", "{text: Go., opens: 90}"},
                    {"questions", "{who: {ask: Who, options: [A, B, C], answer: B, evidence: [90, 91]}}"},
                    {"epilogues", "[{text: The end.}]"},
                    {"debrief", "It was B."},
                    {"walkthroughs", "{Only: [[90, choose 91]]}"}});
        all["leads"] += R"(
  90: {title: Fork, hours: 1, text: Pick., choose: [91, 92]}
  91: {title: Left, hours: 1, text: Left.}
  92: {title: Right, hours: 1, text: Right.})";
        std::string text;
        for (const auto& [key, value] : all) text += fmt::format("{}: {}\n", key, value);
        Work work{"case.yaml", {{"case.yaml", make_file("case.yaml", text)}}};
        for (const auto& [path, bytes] : files) work.files[path] = make_file(path, bytes);
        return work;
    }
};

inline const std::vector<Investigator> all_five{Investigator::haddad, Investigator::brandt,
                                                Investigator::okonjo, Investigator::lindqvist,
                                                Investigator::maddox};

inline Setup<Casefile> setup_of(const Work& work, const Options& options, int seats = 1) {
    return {.content = std::make_shared<const Case>(must(Casefile::load(std::span(&work, 1), options))),
            .players = std::vector<Setup<Casefile>::Player>(seats, {.human = true})};
}

class Play {
public:
    explicit Play(const Setup<Casefile>& setup) : state(must(Casefile::start(setup))) {
        keep(Casefile::opening(state));
    }
    explicit Play(const Written& written, const Options& options = {.team = all_five}, int seats = 1)
        : Play(setup_of(written.work(), options, seats)) {}

    State state;
    std::vector<Event> events;

    // "accepted", or the reason why not.
    std::string attempt(const Action& action, Seat seat = 0) {
        const auto outcome = Casefile::apply(state, seat, action);
        if (outcome) keep(*outcome);
        return reason(outcome);
    }

    void act(const std::vector<Action>& actions) {
        for (const Action& action : actions) ASSERT_EQ(attempt(action), "accepted");
    }

    View view() const { return Casefile::view(state, 0); }
    int pool(Token token) const { return view().pool[token].count; }

    std::vector<int> open_leads() const {
        std::vector<int> numbers;
        for (const OpenLead& lead : view().leads) numbers.push_back(lead.lead);
        return numbers;
    }

    template <class Kind>
    std::vector<Kind> told() const {
        std::vector<Kind> found;
        for (const Event& event : events) {
            if (is<Kind>(event)) found.push_back(std::get<Kind>(event));
        }
        return found;
    }

    // The names of the papers read since the briefing.
    std::vector<std::string> papers() const {
        std::vector<std::string> names;
        for (const Read& read : told<Read>()) names.push_back(read.paper.name);
        names.erase(names.begin());
        return names;
    }

private:
    void keep(const Events<Event>& added) {
        for (const Told<Event>& told : added) events.push_back(told.event);
    }
};

inline std::string first_words(const Text& text) {
    std::string words;
    for (const Block& block : text) words += std::get<Words>(std::get<Paragraph>(block).spans.front()).text;
    return words;
}

}  // namespace inquest::casefile
