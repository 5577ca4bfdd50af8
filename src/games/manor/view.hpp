#pragma once

#include "games/manor/phase.hpp"
#include "games/manor/scene.hpp"

namespace inquest::manor {

// Roll or accuse; or, where offered, guess at once or take a secret passage.
struct ToBegin {
    std::optional<Room> guess_in;
    std::optional<Room> passage_to;
    bool operator==(const ToBegin&) const = default;
};
INQUEST_DESCRIBE(ToBegin, (guess_in, passage_to))

// A place within the roll. Following `from` leads back to entry 0, where the piece stands.
struct Reach {
    Place place;
    int steps = 0;
    int from = 0;
    bool may_stop = false;
    bool operator==(const Reach&) const = default;
};
INQUEST_DESCRIBE(Reach, (place, steps, from, may_stop))

// The best stop on the way to a room, as an entry of `reach`, and the steps that would remain.
struct Approach {
    Room room = 0;
    int stop = 0;
    int remaining = 0;
    bool operator==(const Approach&) const = default;
};
INQUEST_DESCRIBE(Approach, (room, stop, remaining))

struct ToMove {
    std::vector<Reach> reach;
    std::vector<Approach> approaches;
    std::vector<Room> dash_to;

    std::vector<Place> path_to(int stop) const {
        std::vector<Place> path;
        for (; stop != 0; stop = reach[stop].from) path.insert(path.begin(), reach[stop].place);
        return path;
    }

    bool operator==(const ToMove&) const = default;
};
INQUEST_DESCRIBE(ToMove, (reach, approaches, dash_to))

// Guess in the room just entered, or end the turn. In the quick game: guess any room, or accuse.
struct ToGuess {
    std::optional<Room> room;
    bool operator==(const ToGuess&) const = default;
};
INQUEST_DESCRIBE(ToGuess, (room))

// Show one of these cards, or pass if there are none.
struct ToShow {
    std::vector<Card> cards;
    bool operator==(const ToShow&) const = default;
};
INQUEST_DESCRIBE(ToShow, (cards))

// Accuse, or end the turn.
struct ToConclude {
    bool operator==(const ToConclude&) const = default;
};
INQUEST_DESCRIBE(ToConclude, ())

using Question = std::variant<ToBegin, ToMove, ToGuess, ToShow, ToConclude>;

struct PlayerView {
    Card character = 0;
    Colour colour = Colour::red;
    int hand_size = 0;
    bool accused_wrongly = false;
    // Absent in the quick game.
    std::optional<Place> place;
    // One's own, and everyone's once the game is over.
    std::optional<std::vector<Card>> hand;
};
INQUEST_DESCRIBE(PlayerView, (character, colour, hand_size, accused_wrongly, place, hand))

struct View {
    Viewer seat;
    std::vector<PlayerView> players;
    Seat active = 0;
    int turn = 0;
    Phase phase;
    std::optional<Question> question;
    // Known to whoever has accused, and to everyone once the game is over.
    std::optional<Theory> envelope;

    int seats() const { return static_cast<int>(players.size()); }
    const PlayerView& me() const { return players[*seat]; }
};
INQUEST_DESCRIBE(View, (seat, players, active, turn, phase, question, envelope))

}  // namespace inquest::manor
