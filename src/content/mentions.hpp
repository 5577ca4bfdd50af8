#pragma once

// Whether prose speaks of something, going by its words alone. That is rough, so nothing is
// marked by it.

#include <optional>
#include <set>
#include <span>
#include <string>

namespace inquest::content {

// Words without their case, accents and endings. Those such as "the" and "of" are left out.
using Stems = std::set<std::string>;
Stems stems_of(std::string_view text);

bool has_any(const Stems& text, const Stems& wanted);
bool has_all(const Stems& text, const Stems& wanted);

// The stems that tell one name from the others in its list, or all of its own if none does.
Stems marks_of(std::span<const std::string> names, int which);

// A sentence of the text that takes up the question, and names the right option and no other.
std::optional<std::string> find_giveaway(std::string_view text, std::string_view question,
                                         std::span<const std::string> options, int answer);

}  // namespace inquest::content
