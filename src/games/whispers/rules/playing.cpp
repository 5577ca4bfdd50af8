#include <algorithm>
#include <ranges>

#include "core/text.hpp"
#include "core/variant.hpp"
#include "games/whispers/whispers.hpp"

namespace inquest::whispers {
namespace {

using Told = Events<Event>;

bool everyone(const BySeat<bool>& ready) { return std::ranges::all_of(ready, std::identity{}); }

void begin_round(State& state, int round, Told& events) {
    if (round == round_count) {
        state.phase = Noting{};
        events.push_back({NotesOpened{}});
        return;
    }
    const auto [one, other] = state.schedule.speakers(round);
    state.phase =
        Whispering{round, {{{one, state.schedule.listener(one)}, {other, state.schedule.listener(other)}}}};
    events.push_back({RoundBegan{round}});
}

Whisper& whisper_of(State& state, Seat seat) {
    auto& round = std::get<Whispering>(state.phase);
    return round.whispers[State::place_of(seat, round)];
}

Told say(State& state, Seat seat, const Words& words) {
    Whisper& whisper = whisper_of(state, seat);
    whisper.open = words;
    const Said said{std::get<Whispering>(state.phase).round, seat, whisper.to, words};
    return {{said, Audience::only({seat, whisper.to}).fleetingly()}};
}

// Line breaks are kept, and blank lines are not.
std::string tidy_message(std::string_view message) {
    std::string tidied;
    for (const auto part : std::views::split(message, '\n')) {
        const std::string line = tidy_line({part.begin(), part.end()});
        if (!line.empty()) tidied += (tidied.empty() ? "" : "\n") + line;
    }
    return tidied;
}

Outcome<Event> reply(State& state, Seat seat, const ReadCard& /*asked*/, const Ready& /*ready*/) {
    auto& reading = std::get<Reading>(state.phase);
    reading.ready[seat] = true;
    Told events{{Readied{seat}}};
    if (everyone(reading.ready)) begin_round(state, 0, events);
    return events;
}

Outcome<Event> reply(State& state, Seat seat, const Compose& /*asked*/, const Retell& retell) {
    if (std::ssize(retell.statements) > most_statements)
        return refuse("A whisper holds {} statements at most.", most_statements);
    Words words{retell.own_card ? state.file->cards[seat].facts : std::vector<Statement>{}};
    for (const Statement& statement : retell.statements) {
        if (auto sound = state.file->scene.language.check(statement); !sound) return refusal_of(sound);
        if (std::ranges::count(words.statements, statement) == 0) words.statements.push_back(statement);
    }
    if (words.statements.empty()) return refuse("Whisper something: your own card, at least.");
    state.retold[seat] = retell;
    return say(state, seat, words);
}

Outcome<Event> reply(State& state, Seat seat, const WriteMessage& /*asked*/, const Write& write) {
    const std::string message = tidy_message(write.message);
    if (message.empty()) return refuse("Write something to whisper.");
    if (length_of(message) > longest_message)
        return refuse("A whisper can have {} characters at most.", longest_message);
    return say(state, seat, {.message = message});
}

Outcome<Event> reply(State& state, Seat seat, const Listen& asked, const AskAgain& /*again*/) {
    if (!asked.words) return refuse("You are in one room, so ask aloud.");
    if (!asked.may_ask_again) return refuse("A whisper can be repeated {} times at most.", most_repeats);
    Whisper& whisper = whisper_of(state, seat);
    whisper.last_message = whisper.open->message;
    whisper.open.reset();
    ++whisper.repeats;
    return Told{{AskedAgain{seat}}};
}

Outcome<Event> reply(State& state, Seat seat, const Listen& asked, const Close& /*close*/) {
    whisper_of(state, seat) = {.from = asked.from, .to = seat, .closed = true};
    Told events{{Closed{asked.from, seat}}};
    const auto& round = std::get<Whispering>(state.phase);
    if (std::ranges::all_of(round.whispers, &Whisper::closed)) begin_round(state, round.round + 1, events);
    return events;
}

Outcome<Event> reply(State& state, Seat seat, const MakeNotes& /*asked*/, const Ready& /*ready*/) {
    auto& noting = std::get<Noting>(state.phase);
    noting.ready[seat] = true;
    if (!everyone(noting.ready)) return Told{{Readied{seat}}};
    state.phase = Answering{};
    return Told{{Readied{seat}}, {RiddlesAsked{}}};
}

Outcome<Event> reply(State& state, Seat seat, const Solve& /*asked*/, const Answer& answer) {
    if (std::ssize(answer.options) != riddle_count)
        return refuse("Give one answer to each of the three questions.");
    for (int riddle = 0; riddle < riddle_count; ++riddle) {
        const int option = answer.options[riddle];
        if (option < 0 || option >= std::ssize(state.file->riddles[riddle].options))
            return refuse("Question {} has no such answer.", riddle + 1);
    }
    std::get<Answering>(state.phase).answers[seat] = answer;
    Told events{{Answered{seat}}};
    if (const auto score = state.score()) events.push_back({Scored{*score}});
    return events;
}

std::string_view task_of(const Question& question) {
    return match(
        question, [](const ReadCard&) { return "read your card, and say when you are ready"; },
        [](const Compose&) { return "whisper, in statements"; },
        [](const WriteMessage&) { return "whisper, in a message"; }, [](const Listen&) { return "listen"; },
        [](const MakeNotes&) { return "make notes, and say when you are ready"; },
        [](const Solve&) { return "answer the questions"; });
}

}  // namespace

Refusable<State> Whispers::start(const Setup<Whispers>& setup) {
    Rng rng(setup.seed.branch("schedule"));
    State state{.file = setup.content, .schedule = {rng.below(2), rng.one_in(2)}};
    for (Seat seat = 0; seat < agent_count; ++seat) state.people[seat] = setup.players[seat].human;
    return state;
}

Outcome<Event> Whispers::apply(State& state, Seat seat, const Action& action) {
    const auto asked = question(state, seat);
    if (!asked) return refuse("It is not your turn.");
    return std::visit(
        [&](const auto& prompt, const auto& given) -> Outcome<Event> {
            if constexpr (requires { reply(state, seat, prompt, given); })
                return reply(state, seat, prompt, given);
            return refuse("Now is the time to {}.", task_of(*asked));
        },
        *asked, action);
}

std::optional<Result> Whispers::result(const State& state) {
    const auto score = state.score();
    if (!score) return std::nullopt;
    return Result{.winners = *score >= pass_mark ? std::vector<Seat>{0, 1, 2, 3} : std::vector<Seat>{},
                  .turns = 2 * round_count,
                  .score = score,
                  .case_title = state.file->scene.title};
}

Bans Whispers::bans(const State& state) {
    Bans bans;
    if (!state.score()) bans.chat = "There is no talking until the solutions.";
    if (is<Reading>(state.phase) || is<Whispering>(state.phase))
        bans.notes = "Notes open after the fourth round.";
    return bans;
}

}  // namespace inquest::whispers
