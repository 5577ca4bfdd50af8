#include "games/whispers/content/check/fairness.hpp"

#include <fmt/ranges.h>
#include <algorithm>

#include "core/text.hpp"
#include "core/wording.hpp"
#include "games/whispers/content/draft.hpp"
#include "games/whispers/deduction.hpp"
#include "games/whispers/reasoner.hpp"

namespace inquest::whispers {
namespace {

using content::problem_at;

class Examiner {
public:
    explicit Examiner(const Case& file)
        : file_(file), reasoner_(file.scene), facts_(file.facts()), all_(reasoner_.claims(facts_)) {}

    std::vector<Problem> problems() {
        std::vector<Problem> found = clashes();
        for (Seat seat = 0; seat < agent_count; ++seat) check_bold_text(seat, found);
        for (int riddle = 0; riddle < riddle_count && !clashing_; ++riddle) check_answer(riddle, found);
        // What one card adds means little until the four together do their work.
        const bool solvable = found.empty();
        for (Seat seat = 0; seat < agent_count && solvable; ++seat) check_card(seat, found);
        if (!reasoner_.gave_up()) return found;
        return {problem_at(file_.origins.prologue, "The case's logic is too large to prove.",
                           "Use smaller sets, or fewer `some`, `every` and `count` inside one another.")};
    }

    std::string description() {
        const auto deductions = deduce_answers(file_);
        std::string text;
        for (int riddle = 0; riddle < riddle_count; ++riddle) {
            text += fmt::format("{}\n", file_.riddles[riddle].ask);
            for (Seat seat = 0; seat < agent_count; ++seat) {
                const Claims rest = cards(seat, false);
                text += fmt::format("  Without {}'s card, {}.\n", agents[seat],
                                    settled(riddle, rest) ? "it is still settled" : rivals(riddle, rest));
            }
            for (int step = 0; step < std::ssize(deductions[riddle]); ++step)
                text += describe(step, deductions[riddle][step]);
            text += '\n';
        }
        for (int fact = 0; fact < std::ssize(facts_); ++fact) {
            Claims rest = all_;
            rest[fact] = logic::certain;
            if (all_settled(rest)) text += fmt::format("No answer needs {}\n", cite(fact));
        }
        return text;
    }

private:
    // The facts of one card, or of all the others.
    Claims cards(Seat seat, bool its_own) const {
        Claims chosen;
        for (std::size_t fact = 0; fact < facts_.size(); ++fact) {
            if ((facts_[fact].whose == seat) == its_own) chosen.push_back(all_[fact]);
        }
        return chosen;
    }

    const Option& answer(int riddle) const {
        return file_.riddles[riddle].options[file_.solutions[riddle].answer];
    }

    bool settled(int riddle, const Claims& known) {
        return reasoner_.forces(known, reasoner_.claim(answer(riddle).meaning));
    }

    bool all_settled(const Claims& known) {
        return settled(0, known) && settled(1, known) && settled(2, known);
    }

    std::vector<std::string> wrong_but_open(int riddle, const Claims& known) {
        std::vector<std::string> names;
        for (const int option : reasoner_.open_options(file_.riddles[riddle], known)) {
            if (option != file_.solutions[riddle].answer)
                names.push_back(in_quotes(file_.riddles[riddle].options[option].text));
        }
        return names;
    }

    std::string rivals(int riddle, const Claims& known) {
        const std::vector<std::string> names = wrong_but_open(riddle, known);
        if (names.empty()) return "an answer that is not among the options also fits";
        return listed(names) + (names.size() == 1 ? " also fits" : " also fit");
    }

    std::string cite(int fact) const {
        return fmt::format("{}'s \"{}\"", agents[facts_[fact].whose],
                           file_.scene.language.wording(facts_[fact]));
    }

    std::string cite(const std::vector<int>& facts) const {
        std::vector<std::string> cited;
        cited.reserve(facts.size());
        for (const int fact : facts) cited.push_back(cite(fact));
        return cited.empty() ? "the prologue alone." : fmt::to_string(fmt::join(cited, " and "));
    }

    std::string describe(int step, const Deduction& deduction) const {
        std::string text = fmt::format("  {}. {}\n", step + 1, deduction.conclusion);
        for (const int earlier : deduction.steps) text += fmt::format("       from step {}\n", earlier + 1);
        for (const int fact : deduction.facts) text += fmt::format("       from {}\n", cite(fact));
        return text;
    }

    std::vector<Problem> clashes() {
        const auto clash = reasoner_.reasons(all_, logic::impossible);
        clashing_ = clash.has_value();
        if (!clash) return {};
        if (clash->empty())
            return {problem_at(file_.origins.prologue, "The prologue cannot be true.",
                               "Look at its facts and rules, and at each `all different`.")};
        return {problem_at(file_.origins.cards[facts_[clash->back()].whose],
                           fmt::format("Given the prologue, this cannot be true: {}", cite(*clash)),
                           "Change one of these facts.")};
    }

    void check_bold_text(Seat seat, std::vector<Problem>& found) {
        const Claims own = cards(seat, true);
        if (!reasoner_.consistent(own)) return;
        for (const Statement& bold : bold_statements(file_, seat)) {
            if (reasoner_.allows(own, reasoner_.claim(bold))) continue;
            found.push_back(
                problem_at(file_.origins.cards[seat],
                           fmt::format("{}'s card says {} in bold, which its `facts` deny.", agents[seat],
                                       in_quotes(file_.scene.language.wording(bold))),
                           "People read the text and bots are told the facts, so make them agree."));
        }
    }

    void check_answer(int riddle, std::vector<Problem>& found) {
        const content::Origin& at = file_.origins.riddles[riddle];
        if (const auto against = reasoner_.reasons(all_, -reasoner_.claim(answer(riddle).meaning))) {
            found.push_back(problem_at(at,
                                       fmt::format("The answer {} is ruled out by {}",
                                                   in_quotes(answer(riddle).text), cite(*against)),
                                       "Change the answer, or one of those facts."));
        } else if (!settled(riddle, all_) || !wrong_but_open(riddle, all_).empty()) {
            found.push_back(
                problem_at(at, fmt::format("With all four cards, {}.", rivals(riddle, all_)),
                           fmt::format("Add a fact that leaves only {}.", in_quotes(answer(riddle).text))));
        }
    }

    void check_card(Seat seat, std::vector<Problem>& found) {
        const content::Origin& at = file_.origins.cards[seat];
        for (int riddle = 0; riddle < riddle_count; ++riddle) {
            if (!settled(riddle, cards(seat, true))) continue;
            found.push_back(problem_at(at,
                                       fmt::format("{}'s card answers {} by itself.", agents[seat],
                                                   in_quotes(file_.riddles[riddle].ask)),
                                       "Move one of its facts to another card."));
        }
        if (all_settled(cards(seat, false))) {
            found.push_back(problem_at(
                at, fmt::format("Without {}'s card, all three answers still follow.", agents[seat]),
                "Give it a fact that an answer needs."));
        }
    }

    const Case& file_;
    Reasoner reasoner_;
    std::vector<Statement> facts_;
    Claims all_;
    bool clashing_ = false;
};

}  // namespace

std::vector<Statement> bold_statements(const Case& file, Seat seat) {
    std::vector<Statement> statements;
    for (const std::string& passage : bold_passages(file.cards[seat].page.text)) {
        if (const auto said = find_statement(file.scene.language, passage, seat)) statements.push_back(*said);
    }
    return statements;
}

std::vector<Problem> check_fairness(const Case& file) { return Examiner(file).problems(); }

std::string describe_solution(const Case& file) { return Examiner(file).description(); }

}  // namespace inquest::whispers
