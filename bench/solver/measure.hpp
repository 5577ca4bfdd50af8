#pragma once

#include <ctime>
#include <span>
#include <string>
#include <vector>

namespace inquest::bench {

// The processor time that the work takes, in seconds.
template <class Work>
double seconds_of(Work work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
    };
    const double start = now();
    work();
    return now() - start;
}

struct Process {
    std::string output;
    bool succeeded = false;
    double seconds = 0;
    double peak_megabytes = 0;
};

// Runs a program to its end, and gathers all that it prints.
Process run_process(std::vector<std::string> words);

double median(std::span<const double> values);

// With a unit that suits it, as in "41 µs".
std::string duration(double seconds);

}  // namespace inquest::bench
