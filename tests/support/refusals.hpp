#pragma once

#include <stdexcept>

#include "core/refusal.hpp"

namespace inquest {

// Throws what a test cannot go on without.
template <class T>
T must(Refusable<T> outcome) {
    if (!outcome) throw std::runtime_error("refused: " + outcome.error().reason);
    if constexpr (!std::is_void_v<T>) return *std::move(outcome);
}

template <class T>
std::string reason(const Refusable<T>& outcome) {
    return outcome ? "accepted" : outcome.error().reason;
}

}  // namespace inquest
