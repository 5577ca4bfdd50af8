#include <algorithm>

#include "core/variant.hpp"
#include "games/whispers/whispers.hpp"

namespace inquest::whispers {
namespace {

using Asked = std::optional<Question>;

Asked question_in(const State& state, const Whisper& whisper, Seat seat) {
    if (whisper.closed) return std::nullopt;
    const Channel channel = state.channel(whisper.from, whisper.to);
    if (whisper.open || channel == Channel::aloud) {
        if (seat == whisper.from) return std::nullopt;
        return Listen{whisper.from, whisper.open, whisper.open && whisper.repeats < most_repeats};
    }
    if (seat == whisper.to) return std::nullopt;
    if (channel == Channel::message) return WriteMessage{whisper.to, whisper.last_message};
    return Compose{whisper.to, whisper.repeats > 0, state.retold[seat]};
}

Progress progress_of(const State& state, int round, Seat from) {
    const auto* now = std::get_if<Whispering>(&state.phase);
    if (now == nullptr) return is<Reading>(state.phase) ? Progress::to_come : Progress::done;
    if (now->round != round) return round > now->round ? Progress::to_come : Progress::done;
    const Whisper& whisper = now->whispers[State::place_of(from, *now)];
    if (whisper.closed) return Progress::done;
    return whisper.open ? Progress::listening : Progress::speaking;
}

Band band_of(int score) {
    static_assert(top_score == agent_count * riddle_count);
    return std::ranges::find_if(score_bands, [&](const ScoreBand& band) { return score <= band.highest; })
        ->band;
}

void show_riddles(const State& state, const Answering& answering, View& view) {
    const Case& file = *state.file;
    view.stage = Stage::answering;
    view.riddles = file.riddles;
    if (view.seat) view.answer = answering.answers[*view.seat];
    const auto score = state.score();
    if (!score) return;
    view.stage = Stage::over;
    view.ending = Ending{*score, band_of(*score), {}, file.solutions, file.cards, file.epilogue};
    for (const auto& answer : answering.answers) view.ending->answers.push_back(answer->options);
}

}  // namespace

std::optional<Question> Whispers::question(const State& state, Seat seat) {
    return match(
        state.phase, [&](const Reading& reading) { return reading.ready[seat] ? Asked() : ReadCard{}; },
        [&](const Whispering& round) {
            return question_in(state, round.whispers[State::place_of(seat, round)], seat);
        },
        [&](const Noting& noting) { return noting.ready[seat] ? Asked() : MakeNotes{}; },
        [&](const Answering& answering) { return answering.answers[seat] ? Asked() : Solve{}; });
}

View Whispers::view(const State& state, Viewer viewer) {
    View view{.seat = viewer, .schedule = state.schedule};
    for (int round = 0; round < round_count; ++round) {
        for (const Seat from : state.schedule.speakers(round)) {
            const Seat to = state.schedule.listener(from);
            view.arrows.push_back(
                {round, from, to, state.channel(from, to), progress_of(state, round, from)});
        }
    }
    for (Seat seat = 0; seat < agent_count; ++seat) {
        if (question(state, seat)) view.waiting.push_back(seat);
    }
    if (viewer) {
        view.card = state.file->cards[*viewer];
        view.question = question(state, *viewer);
    }
    match(
        state.phase, [&](const Reading&) { view.stage = Stage::reading; },
        [&](const Whispering& now) {
            view.stage = Stage::whispering;
            view.round = now.round;
        },
        [&](const Noting&) { view.stage = Stage::noting; },
        [&](const Answering& answering) { show_riddles(state, answering, view); });
    return view;
}

}  // namespace inquest::whispers
