#pragma once

#include <chrono>
#include <memory>

#include "core/refusal.hpp"

namespace inquest::service {

// What the sender of a request may still ask for. This base sets no limits. It lives on the loop.
class Quota {
public:
    using Clock = std::chrono::steady_clock;
    using Time = Clock::time_point;

    virtual ~Quota() = default;

    // Whether there is space for one more, where the usual limit is `most`.
    virtual bool has_space(std::size_t /*used*/, std::size_t /*most*/) const { return true; }

    virtual Refusable<> pay_for_room(Time /*now*/) { return {}; }

    // A code that is new to the sender is paid for before anyone looks it up, so that guesses sent together
    // gain nothing, and is repaid if it proves right.
    enum class Attempt { familiar, paid, throttled };
    enum class Verdict { right, wrong, unknown };
    virtual Attempt try_code(const std::string& /*code*/, Time /*now*/) { return Attempt::familiar; }
    virtual void settle_code(const std::string& /*code*/, Attempt /*attempt*/, Verdict /*verdict*/) {}
};

using QuotaPtr = std::shared_ptr<Quota>;

}  // namespace inquest::service
