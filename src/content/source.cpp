#include "content/source.hpp"

#include <algorithm>

namespace inquest::content {

Source::Source(std::string file, std::string_view bytes, int syntax)
    : file_(std::move(file)), syntax_(syntax) {
    ParsedYaml parsed = parse_yaml(file_, bytes, syntax);
    root_ = std::move(parsed.root);
    problems_ = std::move(parsed.slips);
    for (const Problem& slip : problems_) lines_with_slips_.push_back(slip.line);
    for (Problem& found : parsed.problems)
        report(found.line, found.column, std::move(found.cause), std::move(found.fix));
    for (Problem& found : parsed.warnings)
        warn(found.line, found.column, std::move(found.cause), std::move(found.fix));
}

void Source::report(int line, int column, std::string cause, std::string fix) {
    if (!full() && std::ranges::count(lines_with_slips_, line) == 0)
        problems_.push_back({file_, line, column, std::move(cause), std::move(fix)});
}

void Source::warn(int line, int column, std::string cause, std::string fix) {
    if (warnings_.size() < most_problems)
        warnings_.push_back({file_, line, column, std::move(cause), std::move(fix)});
}

std::vector<Problem> Source::problems() const {
    std::vector<Problem> sorted = problems_;
    std::ranges::stable_sort(sorted, {}, [](const Problem& p) { return std::pair(p.line, p.column); });
    if (full()) {
        sorted.resize(most_problems);
        sorted.push_back({file_, 0, 0, "There are more problems than these.", "Fix these and check again."});
    }
    return sorted;
}

}  // namespace inquest::content
