#include "reason/logic/circuit.hpp"

#include <algorithm>
#include <array>
#include <cadical.hpp>

#include "core/cancellation.hpp"

namespace inquest::logic {
namespace {

// Each is a second or so of work, and hundreds of times what a case for people needs.
constexpr std::size_t most_work = 3'000'000;
constexpr int most_conflicts = 20'000;

constexpr int unsatisfiable = 20;

// No exception may pass through CaDiCaL, so it is asked to return first.
struct WhenCancelled final : CaDiCaL::Terminator {
    bool terminate() override { return CancellationScope::is_cancelled(); }
};

}  // namespace

Circuit::Circuit() : solver_(std::make_unique<CaDiCaL::Solver>()) {
    solver_->set("quiet", 1);
    // These pay on one hard problem, and cost more than they save on thousands of easy ones.
    solver_->configure("plain");
    solver_->set("lucky", 0);
    solver_->set("eagersubsume", 0);
    solver_->set("shrink", 0);
    solver_->set("profile", 0);
    static WhenCancelled when_cancelled;
    solver_->connect_terminator(&when_cancelled);
    require_any(std::array{certain});
}

Circuit::~Circuit() = default;

Claim Circuit::all(std::vector<Claim> claims) {
    std::erase(claims, certain);
    std::ranges::sort(claims);
    claims.erase(std::ranges::unique(claims).begin(), claims.end());
    const auto fails = [&](Claim claim) {
        return claim == impossible || std::ranges::binary_search(claims, -claim);
    };
    if (std::ranges::any_of(claims, fails)) return impossible;
    if (claims.size() <= 1) return claims.empty() ? certain : claims.front();

    Claim& gate = gates_[claims];
    if (gate != 0) return gate;
    gate = fresh();
    for (Claim& claim : claims) {
        require_any(std::array{-gate, claim});
        claim = -claim;
    }
    claims.push_back(gate);
    require_any(claims);
    return gate;
}

Claim Circuit::any(std::vector<Claim> claims) {
    for (Claim& claim : claims) claim = -claim;
    return -all(std::move(claims));
}

void Circuit::require_any(std::span<const Claim> claims) {
    if (!spend(claims.size())) return;
    for (const Claim claim : claims) solver_->add(claim);
    solver_->add(0);
}

void Circuit::require_at_most_one(std::span<const Claim> claims) {
    for (std::size_t one = 0; one < claims.size() && !gave_up_; ++one) {
        for (const Claim other : claims.first(one)) require_any(std::array{-claims[one], -other});
    }
}

bool Circuit::consistent(std::span<const Claim> claims) {
    if (gave_up_) return true;
    for (const Claim claim : claims) solver_->assume(claim);
    solver_->limit("conflicts", most_conflicts);
    const int verdict = solver_->solve();
    throw_if_cancelled();
    gave_up_ = verdict == 0;
    return verdict != unsatisfiable;
}

bool Circuit::holds(Claim claim) const {
    return !gave_up_ && (solver_->val(std::abs(claim)) > 0) == (claim > 0);
}

bool Circuit::blamed(Claim claim) const { return solver_->failed(claim); }

bool Circuit::spend(std::size_t work) {
    throw_if_cancelled();
    work_ += work;
    gave_up_ = gave_up_ || work_ > most_work;
    return !gave_up_;
}

}  // namespace inquest::logic
