#pragma once

// What can be said in a case, and what it means. All of it is public.

#include <array>
#include <string_view>

#include "core/refusal.hpp"
#include "core/seat.hpp"
#include "reason/logic/vocabulary.hpp"

namespace inquest::whispers {

// By seat, clockwise.
inline constexpr std::array<std::string_view, 4> agents{"Ines", "Quill", "Uma", "Zeki"};
inline constexpr int agent_count = agents.size();

// Every case has these two sets before its own. An agent's rank is one more than their seat.
using logic::truth_set;
inline constexpr int agent_set = 1;

using logic::Pattern;
using logic::WordList;

struct Sentence {
    Pattern pattern;
    // The function that says whether it is true. It takes the blanks, and then whose clue it is.
    int meaning = 0;
};
INQUEST_DESCRIBE(Sentence, (pattern, meaning))

// A sentence with its blanks filled, as somebody's clue.
struct Statement {
    Seat whose = 0;
    int sentence = 0;
    // For each blank, a place in its word list.
    std::vector<int> words;

    bool operator==(const Statement&) const = default;
};
INQUEST_DESCRIBE(Statement, (whose, sentence, words))

struct Language {
    std::vector<WordList> sets;
    std::vector<Sentence> sentences;
    logic::World world;

    // As a sentence, with its capital and full stop.
    std::string wording(const Pattern& pattern, std::span<const int> words) const;
    std::string wording(const Statement& statement) const;
    logic::Term meaning(const Statement& statement) const;
    Refusable<> check(const Statement& statement) const;
};
INQUEST_DESCRIBE(Language, (sets, sentences, world))

}  // namespace inquest::whispers
