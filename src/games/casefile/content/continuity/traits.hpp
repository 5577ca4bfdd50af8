#pragma once

// What can be said of a person or a distance, and when two ways of saying it agree.

#include <optional>
#include <string>
#include <vector>

namespace inquest::casefile {

enum class Trait { born, died, blood_group, height, address, age };
inline const std::vector<std::string> trait_names{"born", "died", "blood group", "height", "address", "age"};

// The trait that a record's fact gives, such as "Date of birth".
std::optional<Trait> trait_labelled(std::string_view label);

// A way to write the trait, for a message.
std::string example_of(Trait trait);

// Whether the text gives the trait at all: "not known" gives no height.
bool is_readable(Trait trait, std::string_view text);

// Of two readable texts. One may say more than the other, as "12 April 1934" does than "1934".
bool agree(Trait trait, std::string_view one, std::string_view other);

std::optional<int> age_in(std::string_view text);

bool is_length(std::string_view text);
// Lengths in different units agree if rounding can explain the gap.
bool distances_agree(std::string_view one, std::string_view other);

}  // namespace inquest::casefile
