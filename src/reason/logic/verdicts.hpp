#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "reason/logic/circuit.hpp"

namespace inquest::logic {

// Decides whether claims can hold together, from a circuit's earlier answers if they settle it. A search for
// reasons asks much the same thing many times over.
class Verdicts {
public:
    explicit Verdicts(Circuit& circuit) : circuit_(circuit) {}

    // Some of the claims, which cannot hold together. Nothing if all can, or if the circuit has given up.
    std::optional<std::vector<Claim>> clash_among(std::span<const Claim> claims);
    // The claim is likely to be asked about.
    void watch(Claim claim) { records_.try_emplace(std::abs(claim)); }
    // To be called when the circuit requires more than it did.
    void forget_worlds();

private:
    static constexpr std::size_t most_worlds = 512;
    static constexpr std::size_t most_clashes = 512;
    using Worlds = std::bitset<most_worlds>;

    // Among the worlds that were found since a claim was first watched or asked about.
    struct Record {
        Worlds holds;
        Worlds fails;
    };

    void remember_world();

    Circuit& circuit_;
    // By positive claim.
    std::map<Claim, Record> records_;
    std::size_t worlds_found_ = 0;
    // Each is sorted.
    std::vector<std::vector<Claim>> clashes_;
};

}  // namespace inquest::logic
