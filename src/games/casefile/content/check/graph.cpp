#include <set>

#include "core/encode.hpp"
#include "games/casefile/content/check/check.hpp"

namespace inquest::casefile {
namespace {

using By = Routes::By;

// JSON's escapes for quotation marks, backslashes and line ends are also DOT's.
std::string dot_string(const std::string& text) { return encode(text).text; }

std::string label_of(const Case& file, PageId page) {
    const Paper& paper = file.paper(page);
    if (paper.kind != PaperKind::front) return paper.name;
    std::string label =
        fmt::format("{} {}\n{}, {} h", paper.name, paper.title,
                    paper.place ? file.scene.at(*paper.place).name : "Anywhere", *paper.hours);
    for (const Amount& cost : file.amounts(file.lead_on(page).gate.costs.tokens))
        label += fmt::format(", {} {}", cost.count, cost.token);
    return label;
}

const char* shape_of(PaperKind kind) {
    if (kind == PaperKind::front || kind == PaperKind::back) return "box";
    return is_record(kind) ? "note" : kind == PaperKind::match ? "hexagon" : "ellipse";
}

std::string style_of(const Case& file, const Routes::Way& way) {
    switch (way.by) {
        case By::reading:
            return "label=READ";
        case By::choice:
            return "label=CHOOSE, color=firebrick, fontcolor=firebrick";
        case By::confrontation:
            return "label=confront, color=darkorange, fontcolor=darkorange";
        case By::digging:
            return "style=dashed, label=" +
                   file.scene.tokens[token_of(*file.lead_on(way.to).back->skill)].name;
        case By::flip:
            return "style=dashed";
        case By::link:
        case By::signature:
            return "style=dotted";
        default:
            return "style=solid";
    }
}

}  // namespace

std::string draw_graph(const Case& file) {
    Pages evidence;
    for (const Puzzle& puzzle : file.puzzles) {
        for (const Evidence& set : puzzle.evidence) evidence |= set.pages;
    }
    std::string dot = fmt::format(
        "digraph {{\n  label={};\n  rankdir=LR;\n  node [fontname=Helvetica, fillcolor=khaki];\n  edge "
        "[fontname=Helvetica, fontsize=10];\n",
        dot_string(file.scene.title + " (evidence is shaded)"));
    for (PageId page = 0; page < file.page_count(); ++page) {
        dot += fmt::format("  n{} [label={}, shape={}{}];\n", page, dot_string(label_of(file, page)),
                           shape_of(file.paper(page).kind), evidence[page] ? ", style=filled" : "");
    }
    const Routes routes(file);
    for (TraceId trace = 0; trace < std::ssize(file.traces); ++trace)
        dot += fmt::format("  n{} [label={}, shape=plain];\n", routes.node_of(trace),
                           dot_string(file.traces[trace].name));
    std::set<std::pair<int, int>> drawn;
    for (const Routes::Way& way : routes.ways()) {
        for (const Routes::Node from : way.after) {
            if (drawn.emplace(from, way.to).second)
                dot += fmt::format("  n{} -> n{} [{}];\n", from, way.to, style_of(file, way));
        }
    }
    return dot + "}\n";
}

}  // namespace inquest::casefile
