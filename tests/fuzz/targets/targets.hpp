#pragma once

// What the fuzzer feeds. A target returns for any bytes at all, and throws if a promise is broken.

#include <map>
#include <stdexcept>

#include "content/library_loader.hpp"

namespace inquest::fuzz {

using Target = std::function<void(std::string_view input)>;

// By the name of each one's folder under tests/fuzz/seeds.
const std::map<std::string, Target>& targets();

void try_messages(std::string_view input);
void try_moves(std::string_view input);
void try_notes(std::string_view input);
void try_assistant(std::string_view input);
void try_work(const Game& game, std::string_view input);
void try_pack(std::string_view input);
void try_formula(std::string_view input);

content::LibraryLoader& loader();

inline void insist(bool promise, const char* broken) {
    if (!promise) throw std::logic_error(broken);
}

// A refusal is sent as text, which a browser drops the connection over if it is not UTF-8.
void check_words(const std::string& words);

template <class T>
bool accepted(const Refusable<T>& outcome) {
    if (!outcome) check_words(outcome.error().reason);
    return outcome.has_value();
}

// Shows the match to everyone, and has its weakest bot make the next move, if there is one.
MatchPtr play_on(const Game& game, const MatchPtr& match);

}  // namespace inquest::fuzz
