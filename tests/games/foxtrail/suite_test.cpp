#include <set>

#include "games/foxtrail/foxtrail.hpp"
#include "suite/every_game.hpp"

namespace inquest::suite {
namespace {

using namespace foxtrail;

// Exchanges a thing between two suspects, unless one would wear it twice or dress like another.
void swap_things(std::vector<Suspect>& suspects, Card one, Card other, Rng& rng) {
    std::vector<Suspect> changed = suspects;
    std::swap(changed[one].outfit[rng.below(3)], changed[other].outfit[rng.below(3)]);
    std::set<Outfit> outfits;
    for (auto& [fox, outfit] : changed) {
        std::ranges::sort(outfit);
        if (std::ranges::adjacent_find(outfit) != outfit.end() || !outfits.insert(outfit).second) return;
    }
    suspects = changed;
}

struct FoxtrailSubject {
    using Rules = Foxtrail;
    static constexpr int most_moves = 2000;
    static constexpr int twin_moves = 70;

    static std::vector<Variation> variations() {
        return {{"{}", 1, 1},
                {R"({"fox_speed":2,"fresh_wardrobe":false})", 4, 2},
                {R"({"fox_speed":4,"help":false})", 2},
                {R"({"fox_speed":5,"memory":true})", 3, 3}};
    }

    static void check_invariants(const State& state) {
        EXPECT_EQ(state.unsearched().count() + state.searched.size(), sites.size())
            << "a site gave two clues";
        EXPECT_EQ(state.clues.size() + is<Decoding>(state.phase), state.searched.size());
        EXPECT_FALSE(clue_that_clears(state.suspects[state.thief], state.clues)) << "the decoder lied";
        EXPECT_FALSE(state.options.helps() && state.standings[state.thief] == Standing::cleared);
        EXPECT_TRUE(is<Over>(state.phase) ||
                    (state.fox < trail_length && state.count(Standing::cleared) < 15));
        for (const Square pawn : state.pawns) EXPECT_FALSE(site_at(pawn, state.unsearched()));
    }

    static Rng* dice(State& state) { return &state.dice; }

    static std::string secrets(const State& state) {
        return encode(state.thief).text + encode(state.suspects).text + encode(state.pile).text;
    }

    // The same moves, with other hidden suspects, other undrawn markers, and any thief who fits the clues.
    static Record<Foxtrail> twin(const Record<Foxtrail>& record, Viewer /*viewer*/, Rng& rng) {
        State last = record.first;
        for (const auto& [seat, action] : record.moves) must(Foxtrail::apply(last, seat, action));
        std::vector<Card> hidden;
        for (Card card = 0; card < suspect_count; ++card) {
            if (last.standings[card] == Standing::hidden) hidden.push_back(card);
        }
        while (true) {
            State deal = record.first;
            for (const Card card : hidden) {
                std::swap(deal.suspects[card], deal.suspects[rng.pick(hidden)]);
                if (deal.options.fresh_wardrobe) swap_things(deal.suspects, card, rng.pick(hidden), rng);
            }
            auto undrawn = std::span(deal.pile).subspan(last.searched.size());
            rng.shuffle(undrawn);
            deal.thief = rng.below(suspect_count);
            if (!clue_that_clears(deal.suspects[deal.thief], last.clues)) return {deal, record.moves};
        }
    }
};

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Foxtrail, EveryGame, FoxtrailSubject);

}  // namespace inquest::suite
