#pragma once

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace CaDiCaL {
class Solver;
}

namespace inquest::logic {

// Something that is true or false. Its negative is its denial.
using Claim = int;
inline constexpr Claim certain = 1;
inline constexpr Claim impossible = -certain;

// Logic gates in a SAT solver. Constants fold away, and equal gates are shared.
class Circuit {
public:
    Circuit();
    ~Circuit();

    Claim fresh() { return ++claims_; }
    Claim all(std::vector<Claim> claims);
    Claim any(std::vector<Claim> claims);

    void require_any(std::span<const Claim> claims);
    void require_at_most_one(std::span<const Claim> claims);

    // Whether the claims can hold together. It is true too once the circuit has given up, since
    // nothing is proved then.
    bool consistent(std::span<const Claim> claims);
    // After `consistent` said yes: whether the claim holds in the case that it found.
    bool holds(Claim claim) const;
    // After `consistent` said no: whether its proof used the claim.
    bool blamed(Claim claim) const;

    // Counts work towards the limit, and says whether to go on.
    bool spend(std::size_t work);
    bool gave_up() const { return gave_up_; }

private:
    std::unique_ptr<CaDiCaL::Solver> solver_;
    std::map<std::vector<Claim>, Claim> gates_;
    Claim claims_ = certain;
    std::size_t work_ = 0;
    bool gave_up_ = false;
};

}  // namespace inquest::logic
