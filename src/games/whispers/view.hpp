#pragma once

#include "games/whispers/state.hpp"

namespace inquest::whispers {

// The team wins with a score in one of the three upper bands.
inline constexpr int pass_mark = 7;

struct ReadCard {
    bool operator==(const ReadCard&) const = default;
};
INQUEST_DESCRIBE(ReadCard, ())

// Answered with Retell.
struct Compose {
    Seat to = 0;
    // The listener has asked for a repeat.
    bool again = false;
    std::optional<Retell> previous;
    int most_statements = whispers::most_statements;

    bool operator==(const Compose&) const = default;
};
INQUEST_DESCRIBE(Compose, (to, again, previous, most_statements))

// Answered with Write.
struct WriteMessage {
    Seat to = 0;
    // What the listener has asked to have repeated.
    std::optional<std::string> again;
    int longest_message = whispers::longest_message;

    bool operator==(const WriteMessage&) const = default;
};
INQUEST_DESCRIBE(WriteMessage, (to, again, longest_message))

// Answered with Close or AskAgain. Only the listener ends a whisper, so someone who whispers aloud is
// asked nothing.
struct Listen {
    Seat from = 0;
    // Absent for a whisper aloud.
    std::optional<Words> words;
    bool may_ask_again = false;

    bool operator==(const Listen&) const = default;
};
INQUEST_DESCRIBE(Listen, (from, words, may_ask_again))

struct MakeNotes {
    bool operator==(const MakeNotes&) const = default;
};
INQUEST_DESCRIBE(MakeNotes, ())

struct Solve {
    bool operator==(const Solve&) const = default;
};
INQUEST_DESCRIBE(Solve, ())

using Question = std::variant<ReadCard, Compose, WriteMessage, Listen, MakeNotes, Solve>;

enum class Stage { reading, whispering, noting, answering, over };
BOOST_DESCRIBE_ENUM(Stage, reading, whispering, noting, answering, over)

enum class Progress { to_come, speaking, listening, done };
BOOST_DESCRIBE_ENUM(Progress, to_come, speaking, listening, done)

// One arrow of the diagram.
struct Arrow {
    int round = 0;
    Seat from = 0;
    Seat to = 0;
    Channel channel = Channel::aloud;
    Progress progress = Progress::to_come;
};
INQUEST_DESCRIBE(Arrow, (round, from, to, channel, progress))

enum class Band { poor, fair, good, perfect };
BOOST_DESCRIBE_ENUM(Band, poor, fair, good, perfect)

struct ScoreBand {
    Band band = Band::poor;
    int lowest = 0;
    int highest = 0;
};
INQUEST_DESCRIBE(ScoreBand, (band, lowest, highest))

inline constexpr std::array<ScoreBand, 4> score_bands{{{Band::poor, 0, pass_mark - 1},
                                                       {Band::fair, pass_mark, 9},
                                                       {Band::good, 10, top_score - 1},
                                                       {Band::perfect, top_score, top_score}}};

struct Ending {
    int score = 0;
    Band band = Band::poor;
    // By seat, and then by riddle.
    std::vector<std::vector<int>> answers;
    std::vector<Solution> solutions;
    std::vector<Card> cards;
    Page epilogue;
    std::array<ScoreBand, score_bands.size()> bands = score_bands;
};
INQUEST_DESCRIBE(Ending, (score, band, answers, solutions, cards, epilogue, bands))

struct View {
    Viewer seat;
    Stage stage = Stage::reading;
    std::optional<int> round;
    Schedule schedule;
    std::vector<Arrow> arrows;
    std::vector<Seat> waiting;
    std::optional<Card> card;
    std::optional<Question> question;
    // Empty until everyone has finished their notes.
    std::vector<Riddle> riddles;
    std::optional<Answer> answer;
    std::optional<Ending> ending;
};
INQUEST_DESCRIBE(View,
                 (seat, stage, round, schedule, arrows, waiting, card, question, riddles, answer, ending))

}  // namespace inquest::whispers
