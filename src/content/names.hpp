#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace inquest::content {

// What is left of a name without its case, accents, Unicode form, spaces, hyphens and underscores.
// Two names are the same when their keys are.
std::string name_key(std::string_view name);

// The same without its punctuation, for a sentence that a writer repeats.
std::string loose_key(std::string_view text);

bool same_but_for_capitals(std::string_view one, std::string_view other);

// The place of the name among `names`.
std::optional<int> find_name(std::string_view name, std::span<const std::string> names);

// "Did you mean …?" if one of `names` is a slip away, and otherwise a sentence that lists them.
std::string suggest_name(std::string_view name, std::span<const std::string> names);

}  // namespace inquest::content
