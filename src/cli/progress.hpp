#pragma once

namespace inquest::cli {

// A bar on standard error, drawn only when that is a terminal and wiped when the work is done.
class ProgressBar {
public:
    explicit ProgressBar(int total);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(int done);

private:
    int total_;
    bool on_terminal_;
    int percent_shown_ = -1;
};

}  // namespace inquest::cli
