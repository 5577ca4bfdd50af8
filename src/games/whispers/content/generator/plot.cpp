#include "games/whispers/content/generator/plot.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "games/whispers/content/generator/difficulty.hpp"
#include "games/whispers/reasoner.hpp"

namespace inquest::whispers::generator {
namespace {

// Places among the clues of a trail: those that were laid, and then the spare ones.
using Facts = std::vector<int>;

struct Candidate {
    Asked asked;
    Claim claim = logic::certain;
    Facts reasons;
};
using Trio = std::array<const Candidate*, riddle_count>;

class Plotter {
public:
    Plotter(const Stage& stage, const Trail& trail, Rng& rng)
        : stage_(stage),
          clues_(trail.laid),
          rng_(rng),
          reasoner_(stage.scene),
          claims_(reasoner_.claims(trail.laid)) {
        clues_.insert(clues_.end(), trail.spare.begin(), trail.spare.end());
    }

    std::optional<Plot> plot(const logic::Model& truth) {
        const std::vector<Candidate> culprit = answered(stage_.first_question(), truth);
        if (culprit.empty()) return std::nullopt;
        std::vector<Candidate> others;
        for (int query = 1; query < std::ssize(stage_.form.queries); ++query)
            std::ranges::move(answered(stage_.first_question() + query, truth), std::back_inserter(others));

        const std::vector<Trio> trios = promising_trios(culprit.front(), others);
        constexpr std::size_t patience = 4;
        constexpr int most_added = 3;
        for (const Trio& trio : trios | std::views::take(patience)) {
            const Claim goal = all_answers(trio);
            Facts facts = stripped(reasons_for(trio), goal);
            if (band().facts.least - std::ssize(facts) > most_added || !are_distinct(trio, facts)) continue;
            facts = lengthened(facts, goal);
            if (!band().facts.holds(std::ssize(facts)) || !is_varied(facts) || !are_distinct(trio, facts))
                continue;
            if (auto dealt = deal(trio, facts))
                return Plot{*std::move(dealt), {trio[0]->asked, trio[1]->asked, trio[2]->asked}};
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

    // The questions of one kind that the trail answers, though not with a single fact.
    std::vector<Candidate> answered(int sentence, const logic::Model& truth) {
        constexpr std::size_t enough = 9;
        std::vector<Candidate> found;
        for (const Statement& answer : true_statements(stage_, sentence, truth, enough, rng_)) {
            const Claim claim = reasoner_.claim(answer);
            const auto reasons = reasoner_.reasons(claims_, claim);
            if (reasons && reasons->size() > 1) found.push_back({{answer, options(answer)}, claim, *reasons});
        }
        std::erase_if(found, [](const Candidate& one) { return one.asked.options.size() < fewest_options; });
        return found;
    }

    // A question's own subject is no option, as nobody sits opposite themselves.
    std::vector<int> options(const Statement& answer) const {
        const int last = std::ssize(answer.words) - 1;
        std::vector<int> open;
        for (int word = 0; word < std::ssize(stage_.choices(answer.sentence, last).words); ++word) {
            if (!names(answer, stage_.blanks(answer.sentence).back(), word)) open.push_back(word);
        }
        return open;
    }

    // Whether the question's own words hold this member of a set.
    bool names(const Statement& question, int set, int word) const {
        for (std::size_t blank = 0; blank + 1 < question.words.size(); ++blank) {
            if (stage_.blanks(question.sentence)[blank] == set && question.words[blank] == word) return true;
        }
        return false;
    }

    bool gives_away(const Trio& trio) const {
        return std::ranges::any_of(trio, [&](const Candidate* one) {
            const Statement& answer = one->asked.answer;
            return std::ranges::any_of(trio, [&](const Candidate* other) {
                return names(other->asked.answer, stage_.blanks(answer.sentence).back(), answer.words.back());
            });
        });
    }

    static Facts reasons_for(const Trio& trio) {
        std::set<int> all;
        for (const Candidate* one : trio) all.insert(one->reasons.begin(), one->reasons.end());
        return {all.begin(), all.end()};
    }

    std::vector<Trio> promising_trios(const Candidate& culprit, const std::vector<Candidate>& others) {
        std::vector<Trio> trios;
        for (std::size_t second = 0; second < others.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                Trio trio{&others[first], &others[second], &culprit};
                if (trio[0]->reasons.size() > trio[1]->reasons.size()) std::swap(trio[0], trio[1]);
                const bool differ = trio[0]->asked.answer.sentence != trio[1]->asked.answer.sentence &&
                                    trio[0]->reasons != trio[1]->reasons;
                if (differ && !gives_away(trio)) trios.push_back(trio);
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
            all = {logic::Op::both, 0, {all, stage_.scene.language.meaning(one->asked.answer)}};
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

    // Trades one fact at a time for two weaker ones, until there are enough.
    Facts lengthened(Facts facts, Claim goal) {
        const auto will_do = [&] { return std::ssize(facts) >= band().facts.least && is_varied(facts); };
        constexpr int patience = 40;
        for (int misses = 0; misses < patience && !will_do(); ++misses) {
            const int fact = rng_.pick(facts);
            const Facts pair = in_place_of(fact, facts, goal);
            if (pair.size() < 2) continue;
            Facts traded = without(facts, fact);
            traded.insert(traded.end(), pair.begin(), pair.end());
            traded = stripped(traded, goal);
            if (traded.size() >= facts.size()) facts = traded;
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

    // Round the table, starting with four facts that one answer cannot do without.
    std::optional<Statements> deal(const Trio& trio, Facts facts) {
        auto needed = keystones(trio, facts);
        constexpr int patience = 10;
        for (int tries = 0; needed && tries < patience; ++tries) {
            rng_.shuffle(*needed);
            rng_.shuffle(facts);
            for (int at = 0; at < agent_count; ++at)
                std::iter_swap(facts.begin() + at, std::ranges::find(facts, (*needed)[at]));
            std::array<Facts, agent_count> hands;
            for (std::size_t at = 0; at < facts.size(); ++at) hands[at % agent_count].push_back(facts[at]);
            if (std::ranges::any_of(hands, [&](const Facts& hand) { return answers_any(trio, hand); }))
                continue;
            rng_.shuffle(hands);
            Statements dealt;
            for (Seat seat = 0; seat < agent_count; ++seat) {
                for (const int fact : hands[seat]) dealt.emplace_back(clues_[fact]).whose = seat;
            }
            return dealt;
        }
        return std::nullopt;
    }

    const Stage& stage_;
    Statements clues_;
    Rng& rng_;
    Reasoner reasoner_;
    Claims claims_;
};

}  // namespace

std::optional<Plot> make_plot(const Stage& stage, const logic::Model& truth, const Trail& trail, Rng& rng) {
    return Plotter(stage, trail, rng).plot(truth);
}

}  // namespace inquest::whispers::generator
