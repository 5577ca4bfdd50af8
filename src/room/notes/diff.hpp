#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace inquest::room {

// The lines or the words of a text.
using Tokens = std::span<const std::string_view>;

// For each token of `from`, its place in `to`, if it is still there. The places rise. So that the time is
// bounded, texts that differ in hundreds of tokens are matched only where they begin and end alike.
std::vector<std::optional<std::size_t>> match_tokens(Tokens from, Tokens to);

std::size_t common_prefix(Tokens one, Tokens other);
std::size_t common_suffix(Tokens one, Tokens other);

}  // namespace inquest::room
