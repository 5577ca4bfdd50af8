#include "games/whispers/content/generator/plot.hpp"

#include <algorithm>
#include <set>

#include "games/whispers/content/generator/difficulty.hpp"
#include "games/whispers/reasoner.hpp"

namespace inquest::whispers::generator {
namespace {

// Places among the clues of a trail: those that were laid, and then the spare ones.
using Facts = std::vector<int>;

struct Candidate {
    Statement answer;
    Claim claim = logic::certain;
    Facts reasons;
};
using Trio = std::array<const Candidate*, riddle_count>;

class Plotter {
public:
    Plotter(const Stage& stage, const logic::Model& truth, const Trail& trail, Rng& rng)
        : stage_(stage),
          truth_(truth),
          clues_(trail.laid),
          rng_(rng),
          reasoner_(stage.scene),
          claims_(reasoner_.claims(trail.laid)) {
        clues_.insert(clues_.end(), trail.spare.begin(), trail.spare.end());
    }

    std::optional<Plot> plot() {
        std::vector<Candidate> candidates;
        for (int query = 0; query < std::ssize(stage_.queries); ++query) {
            const Statement answer = true_answer(stage_, query, truth_);
            const Claim claim = reasoner_.claim(answer);
            if (const auto reasons = reasoner_.reasons(claims_, claim); reasons && reasons->size() > 1) {
                candidates.push_back({answer, claim, *reasons});
            } else if (stage_.queries[query].always_asked) {
                return std::nullopt;
            }
        }
        for (const Trio& trio : promising_trios(candidates)) {
            const Claim goal = all_answers(trio);
            Facts facts = stripped(reasons_for(trio), goal);
            constexpr int most_faults = 4;
            if (faults_in(facts) > most_faults) continue;
            facts = improved(facts, goal);
            if (faults_in(facts) > 0 || !are_distinct(trio, facts)) continue;
            if (auto dealt = deal(trio, facts))
                return Plot{*std::move(dealt), {trio[0]->answer, trio[1]->answer, trio[2]->answer}};
        }
        return std::nullopt;
    }

private:
    const Band& band() const { return band_of(stage_.scene.difficulty); }

    Claims claims_of(const Facts& facts) const {
        Claims claims;
        for (const int fact : facts) claims.push_back(claims_[fact]);
        return claims;
    }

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

    Claim all_answers(const Trio& trio) {
        logic::Term all = logic::number(1);
        for (const Candidate* one : trio)
            all = {logic::Op::both, 0, {all, stage_.scene.language.meaning(one->answer)}};
        return reasoner_.claim(all);
    }

    static Facts without(Facts facts, int fact) {
        std::erase(facts, fact);
        return facts;
    }

    Facts stripped(const Facts& facts, Claim goal) {
        Facts kept = reasoner_.reasons(claims_of(facts), goal).value();
        for (int& place : kept) place = facts[place];
        return kept;
    }

    // How far these are from making a case.
    int faults_in(const Facts& facts) const {
        const int count = std::ssize(facts);
        const bool is_twisted = std::ranges::any_of(facts, [&](int fact) { return misleads(fact); });
        return std::max({0, band().facts.least - count, count - band().facts.most}) +
               (may_suit_the_band(facts) ? 0 : 1) + (is_varied(facts) ? 0 : 1) +
               (stage_.twist && !is_twisted ? 1 : 0);
    }

    bool misleads(int fact) const { return stage_.misleads(clues_[fact], truth_); }

    // Trades one fact at a time for one or two others, until no fault is left.
    Facts improved(Facts facts, Claim goal) {
        constexpr int patience = 40;
        for (int tries = 0; tries < patience && faults_in(facts) > 0; ++tries) {
            const int fact = rng_.pick(facts);
            const Facts others = in_place_of(fact, facts, goal);
            if (others.empty()) continue;
            Facts traded = without(facts, fact);
            traded.insert(traded.end(), others.begin(), others.end());
            traded = stripped(traded, goal);
            if (faults_in(traded) <= faults_in(facts)) facts = traded;
        }
        return facts;
    }

    // Up to two other clues that do this fact's work.
    Facts in_place_of(int fact, const Facts& facts, Claim goal) {
        if (claims_.size() < clues_.size()) claims_ = reasoner_.claims(clues_);
        Facts others;
        for (int clue = 0; clue < std::ssize(clues_); ++clue) {
            if (std::ranges::count(facts, clue) == 0) others.push_back(clue);
        }
        rng_.shuffle(others);
        Facts found = reasoner_.few_reasons(claims_of(others), goal, claims_of(without(facts, fact)), 2)
                          .value_or(Facts{});
        for (int& place : found) place = others[place];
        return found;
    }

    // Counting the steps takes long, and they are seldom far from the number of facts.
    bool may_suit_the_band(const Facts& facts) const {
        constexpr int slack = 2;
        Demands guess{.facts = static_cast<int>(facts.size()), .steps = static_cast<int>(facts.size())};
        for (const int fact : facts) guess.details += std::ssize(clues_[fact].words);
        return guess.effort() + slack >= band().effort.least && guess.effort() - slack <= band().effort.most;
    }

    // No sentence is harped on, and some are left over as decoys.
    bool is_varied(const Facts& facts) const {
        constexpr int fewest_decoys = 2;
        std::vector<int> uses(stage_.first_question());
        for (const int fact : facts) ++uses[clues_[fact].sentence];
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
            for (const Claim fact : claims_of(facts)) {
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
                return reasoner_.forces(claims_of(without(facts, fact)), trio[riddle]->claim);
            });
            if (needed.size() >= agent_count) return needed;
        }
        return std::nullopt;
    }

    bool answers_any(const Trio& trio, const Facts& hand) {
        const Claims known = claims_of(hand);
        return std::ranges::any_of(trio,
                                   [&](const Candidate* one) { return reasoner_.forces(known, one->claim); });
    }

    using Hands = std::array<Facts, agent_count>;

    // The agents in whose hands it means the same.
    std::vector<Seat> holders_of(int fact) {
        std::vector<Seat> holders;
        for (Statement moved{0, clues_[fact].sentence, clues_[fact].words}; moved.whose < agent_count;
             ++moved.whose) {
            if (!stage_.twist || reasoner_.mean_the_same(clues_[fact], moved)) holders.push_back(moved.whose);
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
                for (const int fact : hands[seat]) dealt.emplace_back(clues_[fact]).whose = seat;
            }
            return dealt;
        }
        return std::nullopt;
    }

    const Stage& stage_;
    const logic::Model& truth_;
    Statements clues_;
    Rng& rng_;
    Reasoner reasoner_;
    Claims claims_;
};

}  // namespace

std::optional<Plot> make_plot(const Stage& stage, const logic::Model& truth, const Trail& trail, Rng& rng) {
    return Plotter(stage, truth, trail, rng).plot();
}

}  // namespace inquest::whispers::generator
