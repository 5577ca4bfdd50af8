#include "games/casefile/proof/citations.hpp"

#include <algorithm>

namespace inquest::casefile {

Pages covered_by(const Case& file, PageId page) {
    Pages covered = Pages().set(page);
    if (file.pages[page].lead) {
        const Lead& lead = file.lead_on(page);
        covered.set(lead.front).set(lead.back ? lead.back->page : lead.front);
    }
    for (const PageId side : file.list(covered)) {
        for (const PageId next : file.pages[side].then.read) {
            if (is_record(file.paper(next).kind)) covered.set(next);
        }
    }
    for (const PageId part : file.list(covered)) {
        const std::vector<TraceId>& shown = file.pages[part].then.shows;
        for (const NamedMatch& named : file.matches) {
            if (std::ranges::count(shown, named.one) + std::ranges::count(shown, named.other) > 0)
                covered.set(named.page);
        }
    }
    return covered;
}

Pages granted_pages(const Case& file) {
    Pages granted;
    for (PageId page = 0; page < file.page_count(); ++page)
        granted[page] = page == briefing || file.paper(page).kind == PaperKind::rules;
    return granted;
}

Pages uncited_pages(const Case& file) {
    Pages uncited = granted_pages(file);
    for (PageId page = 0; page < file.page_count(); ++page)
        uncited[page] = uncited[page] || file.paper(page).kind == PaperKind::person;
    return uncited;
}

int count_cards(const Case& file, const Pages& pages) {
    const auto has_both_sides = [&](const Lead& lead) {
        return lead.back && pages[lead.front] && pages[lead.back->page];
    };
    return static_cast<int>(pages.count() - std::ranges::count_if(file.leads, has_both_sides));
}

int citations_for(const Puzzle& puzzle) {
    return puzzle.asked.citing ? puzzle.asked.citing->most : most_citations;
}

std::vector<std::string> names_of(const Case& file, const Pages& pages) {
    std::vector<std::string> names;
    for (const PageId page : file.list(pages)) names.push_back(file.paper(page).name);
    return names;
}

std::vector<Pages> evidence_nearest_first(const Puzzle& puzzle, const Pages& read, const Pages& cited) {
    std::vector<Pages> lines(puzzle.evidence.size());
    std::ranges::transform(puzzle.evidence, lines.begin(), &Evidence::pages);
    std::ranges::stable_sort(lines, {}, [&](const Pages& line) {
        return std::pair((line & ~read).count(), (line & ~cited).count());
    });
    return lines;
}

bool has_evidence(const Puzzle& puzzle, const Pages& papers) {
    return std::ranges::any_of(puzzle.evidence,
                               [&](const Evidence& line) { return (line.pages & ~papers).none(); });
}

}  // namespace inquest::casefile
