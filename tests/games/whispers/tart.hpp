#pragma once

// The manual's example, which these tests play and break.

#include <gmock/gmock.h>

#include "content/disk.hpp"
#include "games/whispers/content/draft.hpp"
#include "games/whispers/whispers.hpp"
#include "support/refusals.hpp"

namespace inquest::whispers {

inline std::string tart_text() {
    return must(content::read_file("docs/examples/whispers/the-last-tart.yaml"));
}

inline Work work_of(const std::string& yaml) {
    return {"tart.yaml", {{"tart.yaml", make_file("tart.yaml", yaml)}}};
}

// Its right answers.
inline const Answer tart_answer{{0, 1, 2}};

// A game of it in progress.
struct Tart {
    explicit Tart(Schedule schedule = {0, true}, BySeat<bool> people = {}, const Options& options = {})
        : state{std::make_shared<Case>(must(Whispers::load(std::array{work_of(tart_text())}, options))),
                schedule, people} {}

    std::string attempt(Seat seat, const Action& action) {
        const auto outcome = Whispers::apply(state, seat, action);
        if (outcome) log.insert(log.end(), outcome->begin(), outcome->end());
        return reason(outcome);
    }

    void act(Seat seat, const Action& action) { ASSERT_EQ(attempt(seat, action), "accepted"); }

    void all(const Action& action) {
        for (Seat seat = 0; seat < agent_count; ++seat) act(seat, action);
    }

    View view(Viewer viewer) const { return Whispers::view(state, viewer); }

    template <class Asked>
    Asked asked(Seat seat) const {
        return std::get<Asked>(view(seat).question.value());
    }

    Statement statement(Seat whose, std::string_view text) const {
        const Folder none;
        content::Source source("", "a: b");
        return read_statement(Draft{{}, none, *state.file}, Field(source), text, whose).value();
    }

    Action suggest(Seat seat, std::string_view name, int seed = 1) const {
        std::vector<Event> heard;
        for (const auto& told : log) {
            if (told.audience.tells_bot(seat)) heard.push_back(told.event);
        }
        const auto bots = Whispers::bots();
        Rng rng(Seed::from_number(seed).branch("move", log.size()));
        const auto bot = std::ranges::find(bots, name, [](const auto& each) { return each.info.name; });
        return bot->choose({state.file->scene, view(seat), heard}, rng);
    }

    void play_until(Stage stage, std::string_view bot = "perfect", int seed = 1) {
        for (View now = view(spectator); now.stage != stage; now = view(spectator))
            act(now.waiting.at(0), suggest(now.waiting.at(0), bot, seed));
    }

    State state;
    Events<Event> log;
};

}  // namespace inquest::whispers
