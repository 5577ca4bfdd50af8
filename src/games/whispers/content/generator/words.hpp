#pragma once

#include <map>
#include <span>
#include <string>

namespace inquest::whispers::generator {

// What each `$name` in the repertoire stands for.
using Words = std::map<std::string, std::string>;

// Replaces each `$name`, and any in what replaces it. `$Name` gives a capital letter. A name that is not
// among the words is a fault in the repertoire, and throws.
std::string fill(std::string_view text, const Words& words);

// For "room", adds `$room1`, `$room2` and so on, and `$room_list` as prose.
void add_list(Words& words, const std::string& name, std::span<const std::string> members);

}  // namespace inquest::whispers::generator
