#pragma once

#include "reason/logic/verdicts.hpp"
#include "reason/logic/world.hpp"

namespace inquest::logic {

// Decides what follows from claims about a world, which must outlive it. Apart from `model`, its answers
// depend on the logic alone, and not on how the SAT solver searches.
class Solver {
public:
    explicit Solver(const World& world);

    Claim claim(const Term& truth);
    Claim all(std::vector<Claim> claims) { return circuit_.all(std::move(claims)); }
    // Takes the claim for granted from now on.
    void require(Claim claim);

    bool consistent(std::span<const Claim> claims) { return !verdicts_.clash_among(claims); }
    bool allows(std::span<const Claim> premises, Claim claim);
    bool forces(std::span<const Claim> premises, Claim claim) { return !allows(premises, -claim); }

    // A world in which the claims hold.
    std::optional<Model> model(std::span<const Claim> claims);

    // The places of premises that force the goal, of which none can be dropped. Earlier ones are dropped
    // first. With `impossible` as the goal, they are premises that clash.
    std::optional<std::vector<int>> reasons(std::span<const Claim> premises, Claim goal);
    // The same with some claims granted, and nothing if it would take more than `most` of the premises.
    std::optional<std::vector<int>> few_reasons(std::span<const Claim> premises, Claim goal,
                                                std::span<const Claim> granted, std::size_t most);

    // Each way in which the goal could fail, as the places of the premises that would rule it out. Premises
    // force the goal exactly when they include one from each. Nothing if there are more than `most` ways.
    std::optional<std::vector<std::vector<int>>> loopholes(std::span<const Claim> premises, Claim goal,
                                                           std::size_t most);

    // The world or a question was past the limits of work. Since then nothing has been proved.
    bool gave_up() const { return circuit_.gave_up(); }

private:
    // For each number that a term can be worth, the claim that it is. Exactly one holds.
    using Worth = std::map<int, Claim>;
    using Ways = std::map<int, std::vector<Claim>>;

    static Claim truth_of(const Worth& worth);
    static Worth worth_of(Claim truth);

    void declare(int function);
    Worth worth(const Term& term, const std::vector<int>& bound);
    Worth quantified(const Term& term, std::vector<int> bound);
    Worth combined(Op op, const Worth& one, const Worth& other);
    Worth apply(int function, std::span<const Worth> given, std::vector<int>& arguments);
    const Worth& cell(int function, const std::vector<int>& arguments);
    Worth gathered(const Ways& ways);

    const World& world_;
    Circuit circuit_;
    Verdicts verdicts_{circuit_};
    // By function and cell.
    std::map<std::pair<int, int>, Worth> cells_;
};

}  // namespace inquest::logic
