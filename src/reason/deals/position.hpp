#pragma once

// What somebody knows about a deal. One card of each category is hidden in an envelope, each player
// holds a known number of the others, and any left over lie on the table, face up or face down.
//
// Three headers ask questions of a position: counter.hpp (how many deals, at what odds), search.hpp
// (what is possible, which entries clash) and explain.hpp (why). None keeps any state between calls,
// so all may be used from any number of threads.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <tl/expected.hpp>
#include <variant>
#include <vector>

#include "reason/deals/small_set.hpp"

namespace inquest::deals {

inline constexpr int max_cards = 64;
inline constexpr int max_categories = 32;
inline constexpr int max_players = 10;
inline constexpr int max_entries = 2000;

// Cards are numbered from 0, category after category.
using Card = int;
using CardSet = SmallSet<struct CardTag>;

// A player, numbered from 0 in turn order, or `envelope`, or `table` for the face-up cards, or `face_down`.
using Owner = int;
using OwnerSet = SmallSet<struct OwnerTag>;
inline constexpr Owner envelope = max_players;
inline constexpr Owner table = max_players + 1;
inline constexpr Owner face_down = max_players + 2;
inline constexpr int max_owners = max_players + 3;

// A set of cards for each owner.
using Holdings = std::array<CardSet, max_owners>;

// A player's whole hand.
struct Hand {
    Owner player = 0;
    CardSet cards;
};

// All the cards that lie face up.
struct FaceUp {
    CardSet cards;
};

// Those who `passed` hold none of the cards; `shown_by` holds at least one, which is `shown` if it was seen.
struct Guess {
    Owner by = 0;
    CardSet cards;
    OwnerSet passed;
    std::optional<Owner> shown_by;
    std::optional<Card> shown;
};

// A guess in an edition where everyone who can shows a card. Each of `showed` holds at least one of the
// cards, which is `seen[player]` if it was seen.
struct GuessToAll {
    Owner by = 0;
    CardSet cards;
    OwnerSet passed;
    OwnerSet showed;
    std::array<std::optional<Card>, max_players> seen;
};

// At least one of the cards is not in the envelope.
struct WrongAccusation {
    Owner by = 0;
    CardSet cards;
};

struct Has {
    Owner owner = 0;
    Card card = 0;
};

struct Lacks {
    Owner owner = 0;
    Card card = 0;
};

using Entry = std::variant<Hand, FaceUp, Guess, WrongAccusation, Has, Lacks, GuessToAll>;

// An index into `Position::entries`, by which proofs and conflicts cite an entry.
using EntryIndex = int;

struct Position {
    std::vector<int> category_sizes;
    std::vector<int> hand_sizes;
    std::vector<Entry> entries;
    // Cards that belong to nobody, and that nobody is asked for.
    int face_down_cards = 0;

    int players() const { return static_cast<int>(hand_sizes.size()); }
    int cards() const;
    CardSet category(int index) const;
    int category_of(Card card) const;
    // How many cards are left to lie face up.
    int undealt() const;
    // How many cards the owner holds.
    int size_of(Owner owner) const;
    // The players, the envelope, and `table` and `face_down` if any card lies there.
    OwnerSet owners() const;
};

// The players who are asked before `shown_by`, going round from `by`; all the others if nobody showed.
OwnerSet players_between(int players, Owner by, std::optional<Owner> shown_by);

// Why a question got no answer. Only proofs refuse entries that contradict each other; elsewhere these
// simply have no deals.
struct Refusal {
    enum class Kind { malformed, too_large, contradictory };
    Kind kind = Kind::malformed;
    std::string message;
};

template <class T>
using Answer = tl::expected<T, Refusal>;

// Bounds on work. They count steps, never time, so a position is refused everywhere or nowhere.
struct Limits {
    // States in the counting table, at 8 or 16 bytes and about 10 ns each.
    std::int64_t states = 24'000'000;
    // States visited to weigh or to rank whole envelopes, at 3 to 10 ns each.
    std::int64_t envelope_states = 700'000'000;
    // Envelopes to list or to count.
    std::int64_t envelopes = 1'000'000;
    // Cases tried in answering one question of search.hpp.
    std::int64_t search_cases = 500'000;
};

// Checks the sizes, and that entries name only cards and owners that exist. Every question does this first.
Answer<void> validate(const Position& position);
// Checks that a valid position has this card and this owner.
Answer<void> validate(const Position& position, Card card, Owner owner);

}  // namespace inquest::deals
