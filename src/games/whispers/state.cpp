#include "games/whispers/state.hpp"

#include <algorithm>

namespace inquest::whispers {

Channel State::channel(Seat from, Seat to) const {
    if (!people[from] || !people[to]) return Channel::statements;
    const Seat pair = schedule.clockwise ? from : to;
    return std::ranges::count(file->scene.options.apart, pair) > 0 ? Channel::message : Channel::aloud;
}

int State::place_of(Seat seat, const Whispering& round) {
    return round.whispers[0].from == seat || round.whispers[0].to == seat ? 0 : 1;
}

std::optional<int> State::score() const {
    const auto* answering = std::get_if<Answering>(&phase);
    if (answering == nullptr) return std::nullopt;
    int points = 0;
    for (const auto& answer : answering->answers) {
        if (!answer) return std::nullopt;
        for (int riddle = 0; riddle < riddle_count; ++riddle)
            points += answer->options[riddle] == file->solutions[riddle].answer ? 1 : 0;
    }
    return points;
}

}  // namespace inquest::whispers
