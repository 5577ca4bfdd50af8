#pragma once

#include <fmt/format.h>
#include <string>
#include <tl/expected.hpp>

namespace inquest {

// Why a request was turned down, in words that a player can read.
struct Refusal {
    std::string reason;
    // The request was sound and the server could not meet it, so it may succeed later.
    bool servers_fault = false;
};

template <class T = void>
using Refusable = tl::expected<T, Refusal>;

template <class... Args>
tl::unexpected<Refusal> refuse(fmt::format_string<Args...> reason, Args&&... args) {
    return tl::unexpected{Refusal{fmt::format(reason, std::forward<Args>(args)...)}};
}

template <class... Args>
tl::unexpected<Refusal> refuse_for_now(fmt::format_string<Args...> reason, Args&&... args) {
    return tl::unexpected{
        Refusal{.reason = fmt::format(reason, std::forward<Args>(args)...), .servers_fault = true}};
}

// Hands a refusal on to the caller, whatever that returns on success.
template <class T>
tl::unexpected<Refusal> refusal_of(const Refusable<T>& refused) {
    return tl::unexpected{refused.error()};
}

}  // namespace inquest
