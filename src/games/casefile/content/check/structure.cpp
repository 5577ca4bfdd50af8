// The checks that need no play.

#include <algorithm>
#include <boost/describe/enum_to_string.hpp>
#include <set>

#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/content/check/check.hpp"

namespace inquest::casefile {
namespace {

using By = Routes::By;
using Problems = std::vector<Problem>;

void check_reach(const Case& file, const Routes& routes, Problems& problems) {
    const Routes::Reach reach = reach_from_the_start(file, routes);
    const auto fix = [&](Routes::Node node, const char* point_to_it) {
        const bool pointed_to = std::ranges::count(routes.ways(), node, &Routes::Way::to) > 0;
        return pointed_to ? "What leads to it, or what it needs, is out of reach too." : point_to_it;
    };
    for (PageId page = 0; page < file.page_count(); ++page) {
        // A back is out of reach only with its front.
        if (reach.reaches(page) || file.paper(page).kind == PaperKind::back) continue;
        problems.push_back(problem_at(
            file.pages[page].origin, fmt::format("No team can ever read {}.", describe(file.paper(page))),
            fix(page, "Point to it from another paper, with a link or an instruction.")));
    }
    for (TraceId trace = 0; trace < std::ssize(file.traces); ++trace) {
        if (reach.reaches(routes.node_of(trace))) continue;
        problems.push_back(problem_at(
            file.traces[trace].origin,
            fmt::format("No team can ever see the signature {}.", in_quotes(file.traces[trace].name)),
            fix(routes.node_of(trace), "Link to it from a paper's text.")));
    }
}

void compare_traces(const Trace& earlier, const Trace& later, Problems& problems) {
    if (earlier.signature.kind != later.signature.kind) return;
    const std::string both = fmt::format("{} and {} ({}:{})", in_quotes(later.name), in_quotes(earlier.name),
                                         earlier.origin.file, earlier.origin.line);
    if (earlier.source != later.source && matches(earlier.signature, later.signature)) {
        problems.push_back(problem_at(later.origin, both + " match by accident: their sources differ.",
                                      "Change a place that can be read in both codes."));
    } else if (earlier.source == later.source &&
               !shared_places(earlier.signature.code, later.signature.code)) {
        problems.push_back(problem_at(
            later.origin, both + " have one source, but their codes disagree.",
            "Give every signature of that source the same code, masked differently, or give none a code."));
    }
}

void check_evidence(const Case& file, Problems& problems) {
    for (const Puzzle& puzzle : file.puzzles) {
        if (puzzle.has_logic()) continue;
        for (const Evidence& evidence : puzzle.evidence) {
            std::set<PageId> cards;
            for (const PageId page : file.list(evidence.pages))
                cards.insert(file.pages[page].lead ? file.lead_on(page).front : page);
            if (cards.size() > 1 || !puzzle.asked.main) continue;
            problems.push_back(
                problem_at(evidence.origin,
                           fmt::format("This evidence for {} lies on a single card.", in_quotes(puzzle.name)),
                           "Make the answer depend on two cards or more."));
        }
    }
}

bool has_a_real_choice(const Case& file, const Routes& routes) {
    return std::ranges::any_of(file.pages, [&](const Page& page) {
        return std::ranges::count_if(page.then.choose, [&](PageId option) {
                   return file.pages[option].lead &&
                          std::ranges::count(routes.ways(), option, &Routes::Way::to) == 1;
               }) > 1;
    });
}

// The printed hours of all that may follow from a page with no further decision to go on.
int hours_of_chain(const Case& file, const Routes& routes, PageId first) {
    std::vector<Routes::Node> chain{first};
    int hours = 0;
    for (std::size_t at = 0; at < chain.size(); ++at) {
        if (chain[at] < file.page_count()) hours += file.paper(chain[at]).hours.value_or(0);
        for (const Routes::Way& way : routes.ways()) {
            const bool optional = way.by == By::opening || way.by == By::digging || way.by == By::action ||
                                  way.by == By::event || way.by == By::confrontation;
            if (!optional && std::ranges::count(way.after, chain[at]) > 0 &&
                std::ranges::count(chain, way.to) == 0)
                chain.push_back(way.to);
        }
    }
    return hours;
}

// No play has more: every working hour, overtime to just short of the limit, and one last chain of cards.
int most_hours(const Case& file, const Routes& routes) {
    const Scene& scene = file.scene;
    int relief = 0;
    int last_chain = 0;
    for (PageId page = 0; page < file.page_count(); ++page) {
        const PaperKind kind = file.paper(page).kind;
        relief += file.pages[page].then.lose.tokens[stress] *
                  (kind == PaperKind::action || kind == PaperKind::event ? scene.days : 1);
        last_chain = std::max(last_chain, hours_of_chain(file, routes, page));
    }
    return scene.days * (scene.day_ends - scene.day_starts) + scene.stress_limit - 1 + relief + last_chain;
}

void check_scarcity(const Case& file, const Routes& routes, Problems& problems) {
    if (has_a_real_choice(file, routes)) return;
    int printed = 0;
    for (const Lead& lead : file.leads) printed += *file.paper(lead.front).hours;
    if (const int most = most_hours(file, routes); printed <= most) {
        problems.push_back(problem_at(
            file.origin,
            fmt::format(
                "A team might draw every lead: they take {} hour{}, and with overtime it may have {}.",
                printed, printed == 1 ? "" : "s", most),
            "Add a CHOOSE between two leads that nothing else opens, or give the team less time."));
    }
}

void check_plot_cards(std::span<const Case> cases, bool to_be_continued, Problems& problems) {
    // Sent by the cases so far, and not opened since.
    std::vector<std::pair<std::string, Origin>> waiting;
    for (const Case& file : cases) {
        for (const Page& page : file.pages) {
            const auto is_this = [&](const auto& sent) {
                return content::name_key(sent.first) == content::name_key(page.paper.name);
            };
            if (page.paper.kind != PaperKind::plot || std::erase_if(waiting, is_this) > 0) continue;
            problems.push_back(problem_at(page.origin,
                                          fmt::format("No earlier case sends {}.", describe(page.paper)),
                                          "Name it under `plot` on a paper of one."));
        }
        for (const Page& page : file.pages) {
            for (const std::string& name : page.then.plot) waiting.emplace_back(name, page.origin);
        }
    }
    if (to_be_continued) return;
    for (const auto& [name, origin] : waiting)
        problems.push_back(
            problem_at(origin, fmt::format("No later case has the plot card {}.", in_quotes(name)),
                       "Write it under `plot cards` in one, or give the campaign `to be continued: yes`."));
}

}  // namespace

Routes::Reach reach_from_the_start(const Case& file, const Routes& routes) {
    State start{.file = borrow(file)};
    for (PageId page = 0; page < file.page_count(); ++page) {
        const PaperKind kind = file.paper(page).kind;
        start.seen[page] = kind == PaperKind::briefing || kind == PaperKind::rules || kind == PaperKind::plot;
    }
    return routes.from(start);
}

std::string describe(const Paper& paper) {
    if (paper.lead)
        return fmt::format("{}lead {}", paper.kind == PaperKind::back ? "the back of " : "", *paper.lead);
    if (paper.kind == PaperKind::briefing || paper.kind == PaperKind::rules) return "the " + paper.name;
    const char* kind = is_record(paper.kind)           ? "record"
                       : paper.kind == PaperKind::plot ? "plot card"
                                                       : boost::describe::enum_to_string(paper.kind, "");
    return fmt::format("the {} {}", kind, in_quotes(paper.name));
}

std::vector<Problem> check_case(const Case& file) {
    const Routes routes(file);
    Problems problems;
    check_reach(file, routes, problems);
    for (std::size_t later = 0; later < file.traces.size(); ++later) {
        for (const Trace& earlier : std::span(file.traces).first(later))
            compare_traces(earlier, file.traces[later], problems);
    }
    check_evidence(file, problems);
    check_scarcity(file, routes, problems);
    // With its logic wrong, every walkthrough would fail for the same reason.
    const std::vector<Problem> unproved = check_proofs(file);
    std::ranges::copy(unproved.empty() ? check_play(file) : unproved, std::back_inserter(problems));
    return problems;
}

std::vector<Problem> check_campaign(std::span<const Case> cases, bool to_be_continued) {
    Problems problems;
    check_plot_cards(cases, to_be_continued, problems);
    std::vector<Trace> carried;
    for (const Case& file : cases) {
        for (const Trace& trace : file.traces) {
            for (const Trace& earlier : carried) compare_traces(earlier, trace, problems);
        }
        carried.insert(carried.end(), file.traces.begin(), file.traces.end());
    }
    return problems;
}

}  // namespace inquest::casefile
