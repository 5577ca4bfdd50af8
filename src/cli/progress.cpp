#include "cli/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <cstdio>

namespace inquest::cli {

ProgressBar::ProgressBar(int total) : total_(total), on_terminal_(isatty(STDERR_FILENO) == 1) {}

ProgressBar::~ProgressBar() {
    if (on_terminal_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(int done) {
    constexpr int width = 40;
    const int percent = static_cast<int>(100LL * done / total_);
    if (!on_terminal_ || percent == percent_shown_) return;
    percent_shown_ = percent;
    const int filled = percent * width / 100;
    fmt::print(stderr, "\r{:█<{}}{:░<{}} {:3}%  {}/{}", "", filled, "", width - filled, percent, done,
               total_);
}

}  // namespace inquest::cli
