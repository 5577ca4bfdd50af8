#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "reason/deals/explain.hpp"

namespace inquest::deals {

// The parts that sentences are made of. A name is always spelt as given, even to begin a sentence.
class Phrases {
public:
    enum class At { start, middle };

    explicit Phrases(const Wording& wording) : wording_(wording) {}

    std::string cards(CardSet cards, std::string_view conjunction = "and") const;
    std::string player(Owner player, At at = At::middle) const;
    std::string players(OwnerSet players, std::string_view conjunction = "and") const;
    // The player with the verb's fitting form: "you hold", "East holds".
    std::string does(Owner player, std::string_view you_form, std::string_view other_form, At at) const;
    // "with East or you, or in the envelope".
    std::string places(OwnerSet owners, std::string_view conjunction = "or") const;
    // "East holds Birch", "Sash and Vial are not in the envelope".
    std::string claim(Owner owner, CardSet cards, bool held, At at = At::middle) const;
    // " (turn 3, turn 5)", or nothing if they have no labels.
    std::string citing(const std::vector<EntryIndex>& entries) const;

private:
    const Wording& wording_;
};

}  // namespace inquest::deals
