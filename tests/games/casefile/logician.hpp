#pragma once

// A bot for the generator's tests and its benchmark. It understands the logic of whatever it has read, as a
// careful player understands the prose. It never looks at an unread paper, an answer or a list of evidence.

#include <algorithm>

#include "games/casefile/casefile.hpp"
#include "games/casefile/content/check/check.hpp"
#include "games/casefile/proof/citations.hpp"
#include "games/casefile/proof/prover.hpp"
#include "games/casefile/rules/action_runner.hpp"
#include "games/casefile/rules/allowed.hpp"
#include "games/casefile/rules/confronting.hpp"
#include "games/casefile/rules/reporting.hpp"
#include "games/casefile/rules/verdict.hpp"

namespace inquest::casefile {

inline std::string surname_of(const std::string& name) { return name.substr(name.rfind(' ') + 1); }

class Logician {
public:
    enum class Leads { by_reason, at_random };

    Logician(const Case& file, Roster team, const Seed& seed, Leads leads = Leads::by_reason)
        : file_(file), leads_(leads), state_(opened_by(file, team)), prover_(file), rng_(seed) {
        state_.seats = 1;
    }

    Verdict play() {
        while (state_.phase != Phase::reporting) ActionRunner(state_).take(next_action());
        std::vector<Answer> answers;
        answers.reserve(file_.puzzles.size());
        for (const Puzzle& puzzle : file_.puzzles) answers.push_back(answer_to(puzzle));
        return judge(state_, answers);
    }

    const Pages& read() const { return state_.seen; }
    const std::optional<std::string>& first_liar() const { return first_liar_; }

private:
    // The special rules say that the first question asks who did it.
    const std::vector<Candidate>& suspects() const { return file_.puzzles.front().gaps.front().candidates; }
    bool is_open(const Candidate& candidate) { return !prover_.contradicts(read(), *candidate.meaning); }

    // It looks at things before it questions people, and leaves till last those whom it has cleared.
    int interest_in(const std::string& title) {
        if (leads_ == Leads::at_random) return 0;
        for (const Candidate& suspect : suspects()) {
            if (title.find(surname_of(suspect.text)) != std::string::npos) return is_open(suspect) ? 2 : 0;
        }
        return 4;
    }

    Action next_action() {
        View view = Casefile::view(state_, 0);
        if (!view.choice.empty()) {
            rng_.shuffle(view.choice);
            return Choose{std::ranges::max(view.choice, {}, [&](const auto& one) {
                              return interest_in(one.title);
                          }).paper};
        }
        for (const int lead : view.lapsing) {
            if (allowed(state_, Dig{lead})) return Dig{lead};
        }
        const int hours_left = file_.scene.day_ends - view.hour;
        if (const auto confront = hours_left > 0 ? contradiction() : std::nullopt) return *confront;
        if (std::ranges::count_if(suspects(), [&](const Candidate& one) { return is_open(one); }) <= 2) {
            for (const ActionOffer& offer : view.actions) {
                if (!offer.barred && hours_left >= 2) return Perform{offer.action};
            }
        }
        std::erase_if(view.leads, [&](const OpenLead& lead) {
            return lead.barred || lead.cost.hours + lead.usual_hours.fewest > hours_left;
        });
        if (view.leads.empty()) return allowed(state_, WriteReport{}) ? Action(WriteReport{}) : EndDay{};
        rng_.shuffle(view.leads);
        const auto worth = [&](const OpenLead& lead) { return interest_in(lead.title) - lead.cost.hours; };
        return Follow{std::ranges::max(view.leads, {}, worth).lead};
    }

    // A line that it has read, and a paper that it holds which cannot be squared with it.
    std::optional<Confront> contradiction() {
        std::vector<Confrontation> lies = file_.confrontations;
        rng_.shuffle(lies);
        for (const Confrontation& lie : lies) {
            const auto way = read()[lie.page] ? std::nullopt : way_to_open(state_, lie);
            if (!way || !allowed(state_, *way)) continue;
            if (!first_liar_) first_liar_ = file_.witnesses[lie.witness].name;
            return way;
        }
        return std::nullopt;
    }

    Answer answer_to(Puzzle puzzle) {
        for (Gap& gap : puzzle.gaps) {
            std::vector<int> open;
            for (int at = 0; at < std::ssize(gap.candidates); ++at) {
                const Candidate& word = gap.candidates[at];
                if (is_open(word) && (!puzzle.asked.sentence || (word.mentions & read()).any()))
                    open.push_back(at);
            }
            if (open.empty() || open.size() > 2) return {};
            gap.answer = rng_.pick(open);
        }
        Answer answer = right_answer(puzzle);
        if (puzzle.asked.citing) answer.cites = citations_of(puzzle);
        return answer;
    }

    // It drops papers in a random order while its answer still follows, until few enough are left.
    std::vector<std::string> citations_of(const Puzzle& answered) {
        constexpr int most_tries = 20;
        const auto proves = [&](const std::vector<PageId>& cited) {
            Pages papers;
            for (const PageId page : cited) papers |= covered_by(file_, page) & read();
            return prover_.forces(papers, answered);
        };
        for (int tries = 0; tries < most_tries && prover_.forces(read(), answered); ++tries) {
            std::vector<PageId> cited = file_.list(read());
            rng_.shuffle(cited);
            for (const PageId page : std::vector(cited)) {
                std::vector<PageId> fewer = cited;
                std::erase(fewer, page);
                if (proves(fewer)) cited = std::move(fewer);
            }
            if (std::ssize(cited) > answered.asked.citing->most) continue;
            Pages papers;
            for (const PageId page : cited) papers.set(page);
            return names_of(file_, papers);
        }
        return {};
    }

    const Case& file_;
    Leads leads_;
    State state_;
    Prover prover_;
    Rng rng_;
    std::optional<std::string> first_liar_;
};

}  // namespace inquest::casefile
