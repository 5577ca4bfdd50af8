#include "games/casefile/content/generator/standards.hpp"

#include "core/text.hpp"
#include "games/casefile/proof/citations.hpp"

namespace inquest::casefile::generator {
namespace {

Refusable<> check_answer_standards(const Case& file, const Puzzle& puzzle) {
    const std::string name = in_quotes(puzzle.name);
    const auto title = [&](PageId page) { return in_quotes(file.paper(page).title); };
    const Pages given = uncited_pages(file);
    std::vector<Pages> cards;
    cards.reserve(file.pages.size());
    for (PageId page = 0; page < file.page_count(); ++page) cards.push_back(covered_by(file, page));
    for (PageId one = 0; one < file.page_count(); ++one) {
        if (!has_evidence(puzzle, ~cards[one]))
            return refuse("The answer to {} has no route without {}.", name, title(one));
        for (PageId other = 0; other < one; ++other) {
            if (has_evidence(puzzle, given | cards[one] | cards[other]))
                return refuse("The answer to {} needs only {} and {}.", name, title(one), title(other));
        }
    }
    return {};
}

}  // namespace

Refusable<> check_standards(const Case& file) {
    for (const Puzzle& puzzle : file.puzzles) {
        if (auto met = puzzle.asked.main ? check_answer_standards(file, puzzle) : Refusable<>(); !met)
            return met;
    }
    return {};
}

}  // namespace inquest::casefile::generator
