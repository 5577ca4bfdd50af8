// The checks of a case's logic, blanks and citations.

#include <fmt/ranges.h>
#include <algorithm>

#include "core/text.hpp"
#include "core/wording.hpp"
#include "games/casefile/content/check/check.hpp"
#include "games/casefile/proof/citations.hpp"
#include "games/casefile/proof/prover.hpp"

namespace inquest::casefile {
namespace {

std::string some_of(std::vector<std::string> rivals) {
    constexpr std::size_t most_named = 4;
    std::ranges::transform(rivals, rivals.begin(), in_quotes);
    if (const std::size_t count = rivals.size(); count > most_named) {
        rivals.resize(most_named - 1);
        rivals.push_back(fmt::format("{} others", count - rivals.size()));
    }
    return listed(rivals);
}

Problem report_clash(const Case& file, const std::vector<const Premise*>& clashing) {
    std::vector<std::string> others;
    for (const Premise* premise : std::span(clashing).first(clashing.size() - 1)) {
        others.push_back(fmt::format(
            "{} ({}:{})", premise->page == briefing ? "a rule" : describe(file.paper(premise->page)),
            premise->origin.file, premise->origin.line));
    }
    return problem_at(
        clashing.back()->origin,
        others.empty() ? "This can never be so."
                       : fmt::format("This cannot be so, given {}.", listed(others)),
        "A paper `shows` only what is true. Testimony shows that either it is so or its speaker lies.");
}

std::optional<Problem> check_answer_logic(const Case& file, const Puzzle& puzzle, Prover& prover) {
    const auto problem = [&](std::string cause, std::string fix) {
        return problem_at(puzzle.origin, std::move(cause), std::move(fix));
    };
    const std::string name = in_quotes(puzzle.name);
    const Pages all = ~Pages();
    for (const Gap& gap : puzzle.gaps) {
        if (prover.contradicts(all, *gap.right().meaning))
            return problem(
                fmt::format("The papers rule out {}, the answer to {}.", in_quotes(gap.right().text), name),
                "Correct the answer, or what the papers show.");
    }
    if (!prover.forces(all, puzzle))
        return problem(fmt::format("All the papers together leave {} open for {}.",
                                   some_of(prover.rivals(all, puzzle)), name),
                       "Add what rules that out to a paper's `shows`.");
    for (PageId page = 0; page < file.page_count() && (puzzle.asked.main || page == briefing); ++page) {
        // A match comes of two papers, so it is no part of either.
        Pages card = covered_by(file, page);
        for (const NamedMatch& named : file.matches) card[named.page] = named.page == page;
        if (prover.forces(card, puzzle))
            return problem(
                fmt::format("The answer to {} follows from {} alone.", name, describe(file.paper(page))),
                "Make it depend on two cards or more. A card counts with its back and the records that it "
                "READs.");
    }
    if (!puzzle.evidence.empty()) return std::nullopt;
    if (!prover.loopholes(puzzle))
        return problem(fmt::format("There are too many ways to argue about {} to list its evidence.", name),
                       "Let fewer papers bear on it, or let each show a whole step.");
    return problem(
        fmt::format("It takes more than {} papers to force the answer to {}.", citations_for(puzzle), name),
        "Let a paper show more, or allow more `citations`.");
}

std::vector<Problem> check_logic(const Case& file) {
    Prover prover(file);
    if (const auto clashing = prover.clash(); !clashing.empty()) return {report_clash(file, clashing)};
    std::vector<Problem> problems;
    for (const Puzzle& puzzle : file.puzzles) {
        if (auto problem = puzzle.has_logic() ? check_answer_logic(file, puzzle, prover) : std::nullopt)
            problems.push_back(*std::move(problem));
    }
    for (const Confrontation& confrontation : file.confrontations) {
        if (!confrontation.claim ||
            (confrontation.with.any() && !prover.contradicts({}, *confrontation.claim)))
            continue;
        problems.push_back(problem_at(file.pages[confrontation.page].origin,
                                      confrontation.with.any()
                                          ? "The rules contradict this claim, so any paper would do."
                                          : "No paper contradicts this claim by itself.",
                                      "Change `claims`, or take it out and list the papers under `with`."));
    }
    if (!prover.gave_up()) return problems;
    return {problem_at(file.origin, "The case's logic is too large to prove.",
                       "Use fewer unknowns, or smaller sets.")};
}

void check_blanks(const Puzzle& puzzle, std::vector<Problem>& problems) {
    for (const Gap& gap : puzzle.gaps) {
        if (!puzzle.asked.sentence || gap.right().mentions.any()) continue;
        problems.push_back(problem_at(
            puzzle.origin,
            fmt::format("No paper mentions {}, so no team is offered it.", in_quotes(gap.right().text)),
            "Mention it, or list the words that the papers use for it under `also called`."));
    }
}

void check_citable(const Case& file, const Puzzle& puzzle, std::vector<Problem>& problems) {
    Pages used;
    for (const Evidence& line : puzzle.evidence) {
        used |= line.pages;
        if (count_cards(file, line.pages & ~granted_pages(file)) > citations_for(puzzle))
            problems.push_back(
                problem_at(line.origin,
                           fmt::format("This evidence takes more than the {} papers that a team may cite.",
                                       citations_for(puzzle)),
                           "Shorten it, or allow more `citations`."));
    }
    for (const PageId page : file.list(used)) {
        if (is_shown(file.paper(page))) continue;
        problems.push_back(
            problem_at(file.pages[page].origin,
                       fmt::format("This match is evidence for {}, but has no text that a team could cite.",
                                   in_quotes(puzzle.name)),
                       "Give it a `text`."));
    }
}

void check_pass_mark(const Case& file, std::vector<Problem>& problems) {
    int unproved = 0;
    for (const Puzzle& puzzle : file.puzzles) unproved += puzzle.asked.points;
    for (const NamedMatch& named : file.matches) unproved += named.points;
    if (unproved < file.scene.pass_mark) return;
    problems.push_back(problem_at(file.pass_mark_origin,
                                  fmt::format("A team that proves nothing can score {}, and pass.", unproved),
                                  "Raise the pass mark, or move points from `main` and `match` to `proof`."));
}

}  // namespace

std::vector<Problem> check_proofs(const Case& file) {
    std::vector<Problem> problems = check_logic(file);
    for (const Puzzle& puzzle : file.puzzles) {
        check_blanks(puzzle, problems);
        if (puzzle.asked.citing) check_citable(file, puzzle, problems);
    }
    if (std::ranges::any_of(file.puzzles, [](const Puzzle& one) { return one.asked.citing.has_value(); }))
        check_pass_mark(file, problems);
    return problems;
}

std::string why_unproved(const Case& file, const Puzzle& puzzle, const Pages& papers) {
    const std::string name = in_quotes(puzzle.name);
    if (has_evidence(puzzle, papers)) {
        const auto unmet = std::ranges::find_if(
            puzzle.gaps, [&](const Gap& gap) { return (gap.right().mentions & papers).none(); });
        return fmt::format("It reads no paper that mentions {}, a word of the answer to {}.",
                           in_quotes(unmet->right().text), name);
    }
    if (!puzzle.has_logic()) return fmt::format("It gathers no line of evidence for {}.", name);
    if (const auto rivals = Prover(file).rivals(papers, puzzle); !rivals.empty())
        return fmt::format("What it gathers leaves {} open for {}.", some_of(rivals), name);
    return fmt::format("It would need more than {} of its papers to prove {}.", citations_for(puzzle), name);
}

std::string list_evidence(const Case& file) {
    constexpr std::size_t most_listed = 60;
    std::string text;
    for (const Puzzle& puzzle : file.puzzles) {
        text += fmt::format("{}:\n", puzzle.name);
        const std::size_t count = puzzle.evidence.size();
        for (const Evidence& line : std::span(puzzle.evidence).first(std::min(count, most_listed)))
            text += fmt::format("  - [{}]\n", fmt::join(names_of(file, line.pages), ", "));
        if (count > most_listed) text += fmt::format("  # and {} more\n", count - most_listed);
    }
    for (const Confrontation& confrontation : file.confrontations) {
        text += fmt::format("{}:\n  with: [{}]\n", file.paper(confrontation.page).name,
                            fmt::join(names_of(file, confrontation.with), ", "));
    }
    return text;
}

}  // namespace inquest::casefile
