#include "games/whispers/content/generator/plot.hpp"

#include <algorithm>
#include <set>

#include "games/whispers/content/generator/difficulty.hpp"

namespace inquest::whispers::generator {
namespace {

struct Candidate {
    Statement answer;
    Claim claim = logic::certain;
    Facts reasons;
};
using Trio = std::array<const Candidate*, riddle_count>;

class Plotter {
public:
    Plotter(const Stage& stage, Offer& offer, Rng& rng)
        : stage_(stage), offer_(offer), reasoner_(offer.reasoner), rng_(rng) {}

    std::optional<Plot> plot(const Facts& trail) {
        std::vector<Candidate> candidates;
        for (int query = 0; query < std::ssize(stage_.queries); ++query) {
            const Claim claim = offer_.answer_claims[query];
            if (const auto reasons = stripped(trail, claim); reasons && reasons->size() > 1) {
                candidates.push_back({offer_.answers[query], claim, *reasons});
            } else if (stage_.queries[query].always_asked) {
                return std::nullopt;
            }
        }
        for (const Trio& trio : promising_trios(candidates)) {
            const Claim goal = reasoner_.all({trio[0]->claim, trio[1]->claim, trio[2]->claim});
            const auto facts = improved(stripped(reasons_for(trio), goal).value(), goal);
            if (!facts || !are_distinct(trio, *facts)) continue;
            if (auto dealt = deal(trio, *facts))
                return Plot{*std::move(dealt), {trio[0]->answer, trio[1]->answer, trio[2]->answer}};
        }
        return std::nullopt;
    }

private:
    const Band& band() const { return band_of(stage_.scene.difficulty); }

    static Facts reasons_for(const Trio& trio) {
        std::set<int> all;
        for (const Candidate* one : trio) all.insert(one->reasons.begin(), one->reasons.end());
        return {all.begin(), all.end()};
    }

    // The first candidate asks for the culprit.
    std::vector<Trio> promising_trios(const std::vector<Candidate>& candidates) {
        std::vector<Trio> trios;
        for (std::size_t second = 1; second < candidates.size(); ++second) {
            for (std::size_t first = 1; first < second; ++first) {
                Trio trio{&candidates[first], &candidates[second], &candidates.front()};
                if (trio[0]->reasons.size() > trio[1]->reasons.size()) std::swap(trio[0], trio[1]);
                const auto is_missed = [&](const Candidate& one) {
                    return stage_.query(one.answer).always_asked && std::ranges::count(trio, &one) == 0;
                };
                if (trio[0]->reasons != trio[1]->reasons && std::ranges::none_of(candidates, is_missed))
                    trios.push_back(trio);
            }
        }
        rng_.shuffle(trios);
        std::ranges::stable_sort(trios, {}, [&](const Trio& trio) {
            return std::max<int>(0, band().facts.least - std::ssize(reasons_for(trio)));
        });
        return trios;
    }

    static Facts without(Facts facts, int fact) {
        std::erase(facts, fact);
        return facts;
    }

    std::optional<Facts> stripped(const Facts& facts, Claim goal) {
        auto kept = reasoner_.reasons(offer_.claims_of(facts), goal);
        if (!kept) return kept;
        for (int& place : *kept) place = facts[place];
        return kept;
    }

    // How far these are from making a case.
    int faults_in(const Facts& facts) const {
        const int count = std::ssize(facts);
        const bool is_twisted = std::ranges::any_of(facts, [&](int fact) { return offer_.misleads[fact]; });
        return std::max({0, band().facts.least - count, count - band().facts.most}) +
               (may_suit_the_band(facts) ? 0 : 1) + (is_varied(facts) ? 0 : 1) +
               (stage_.twist && !is_twisted ? 1 : 0);
    }

    // Trades one fact at a time for others, until no fault is left.
    std::optional<Facts> improved(Facts facts, Claim goal) {
        constexpr int most_faults = 4;
        constexpr int patience = 40;
        int faults = faults_in(facts);
        if (faults > most_faults) return std::nullopt;
        for (int tries = 0; tries < patience && faults > 0; ++tries) {
            const Facts traded = with_a_trade(facts, goal);
            if (const int left = faults_in(traded); left <= faults) {
                facts = traded;
                faults = left;
            }
        }
        if (faults > 0) return std::nullopt;
        return facts;
    }

    // One fact gives way to a few clues that do its work. If the facts are too few, no single clue will do.
    Facts with_a_trade(const Facts& facts, Claim goal) {
        Facts rest = without(facts, rng_.pick(facts));
        Facts others = offer_.others_than(facts, rng_);
        const Claims known = offer_.claims_of(rest);
        if (std::ssize(facts) < band().facts.least) {
            std::erase_if(others, [&](int clue) {
                Claims more = known;
                more.push_back(offer_.claims[clue]);
                return reasoner_.forces(more, goal);
            });
        }
        const auto found =
            reasoner_.few_reasons(offer_.claims_of(others), goal, known, std::min(3, band().widest_step - 1));
        if (!found) return facts;
        for (const int place : *found) rest.push_back(others[place]);
        return stripped(rest, goal).value();
    }

    // Counting the steps takes long, so this goes by how many there usually are for so many facts.
    bool may_suit_the_band(const Facts& facts) const {
        constexpr int slack = 1;
        const int count = std::ssize(facts);
        Demands guess{.facts = count, .steps = 4 + 3 * count / 5};
        for (const int fact : facts) guess.details += std::ssize(offer_.clues[fact].words);
        return guess.effort() + slack >= band().effort.least && guess.effort() - slack <= band().effort.most;
    }

    // No sentence is harped on, and some are left over as decoys.
    bool is_varied(const Facts& facts) const {
        constexpr int fewest_decoys = 2;
        std::vector<int> uses(stage_.first_question());
        for (const int fact : facts) ++uses[offer_.clues[fact].sentence];
        return std::ranges::max(uses) <= 1 + std::ssize(facts) / 4 &&
               std::ranges::count(uses, 0) >= fewest_decoys;
    }

    // No answer follows from the other two, or from one other and a single fact.
    bool are_distinct(const Trio& trio, const Facts& facts) {
        for (int riddle = 0; riddle < riddle_count; ++riddle) {
            const Claim goal = trio[riddle]->claim;
            const std::array rest{trio[(riddle + 1) % riddle_count]->claim,
                                  trio[(riddle + 2) % riddle_count]->claim};
            if (reasoner_.forces(rest, goal)) return false;
            for (const Claim fact : offer_.claims_of(facts)) {
                const auto is_enough = [&](Claim other) {
                    return reasoner_.forces(std::array{other, fact}, goal);
                };
                if (std::ranges::any_of(rest, is_enough)) return false;
            }
        }
        return true;
    }

    // The facts without which an answer stays open: the culprit's, or else the first that has one a card.
    std::optional<Facts> keystones(const Trio& trio, const Facts& facts) {
        for (int riddle = riddle_count - 1; riddle >= 0; --riddle) {
            Facts needed = facts;
            std::erase_if(needed, [&](int fact) {
                return reasoner_.forces(offer_.claims_of(without(facts, fact)), trio[riddle]->claim);
            });
            if (needed.size() >= agent_count) return needed;
        }
        return std::nullopt;
    }

    bool answers_any(const Trio& trio, const Facts& hand) {
        const Claims known = offer_.claims_of(hand);
        return std::ranges::any_of(trio,
                                   [&](const Candidate* one) { return reasoner_.forces(known, one->claim); });
    }

    using Hands = std::array<Facts, agent_count>;

    // The agents in whose hands it means the same.
    std::vector<Seat> holders_of(int fact) {
        std::vector<Seat> holders;
        for (Statement moved{0, offer_.clues[fact].sentence, offer_.clues[fact].words};
             moved.whose < agent_count; ++moved.whose) {
            if (!stage_.twist || reasoner_.mean_the_same(offer_.clues[fact], moved))
                holders.push_back(moved.whose);
        }
        return holders;
    }

    // Each fact goes to the smallest hand that may hold it.
    Hands shared_out(const Facts& facts, std::map<int, std::vector<Seat>>& holders) {
        Hands hands;
        for (const int fact : facts) {
            rng_.shuffle(holders[fact]);
            hands[*std::ranges::min_element(holders[fact], {}, [&](Seat seat) { return hands[seat].size(); })]
                .push_back(fact);
        }
        return hands;
    }

    // The hands are even, and each has a fact that one answer cannot do without.
    std::optional<Statements> deal(const Trio& trio, Facts facts) {
        const auto needed = keystones(trio, facts);
        if (!needed) return std::nullopt;
        std::map<int, std::vector<Seat>> holders;
        for (const int fact : facts) holders[fact] = holders_of(fact);
        const auto will_do = [&](const Facts& hand) {
            return hand.size() >= facts.size() / agent_count &&
                   hand.size() <= (facts.size() + agent_count - 1) / agent_count &&
                   std::ranges::find_first_of(hand, *needed) != hand.end() && !answers_any(trio, hand);
        };
        constexpr int patience = 60;
        for (int tries = 0; tries < patience; ++tries) {
            rng_.shuffle(facts);
            const Hands hands = shared_out(facts, holders);
            if (!std::ranges::all_of(hands, will_do)) continue;
            Statements dealt;
            for (Seat seat = 0; seat < agent_count; ++seat) {
                for (const int fact : hands[seat]) dealt.emplace_back(offer_.clues[fact]).whose = seat;
            }
            return dealt;
        }
        return std::nullopt;
    }

    const Stage& stage_;
    Offer& offer_;
    Reasoner& reasoner_;
    Rng& rng_;
};

}  // namespace

std::optional<Plot> make_plot(const Stage& stage, Offer& offer, const Facts& trail, Rng& rng) {
    return Plotter(stage, offer, rng).plot(trail);
}

}  // namespace inquest::whispers::generator
