#include "content/source.hpp"

#include <algorithm>

namespace inquest::content {

Source::Source(std::string file, std::string_view bytes)
    : file_(std::move(file)), root_(parse_yaml(file_, bytes, problems_)) {}

void Source::report(int line, int column, std::string cause, std::string fix) {
    if (!full()) problems_.push_back({file_, line, column, std::move(cause), std::move(fix)});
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
