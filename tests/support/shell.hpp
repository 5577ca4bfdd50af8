#pragma once

#include <sys/wait.h>
#include <cstdio>
#include <string>

namespace inquest {

struct ShellResult {
    int status = 0;
    std::string output;
};

inline ShellResult run_shell(const std::string& command) {
    FILE* pipe = popen(command.c_str(), "r");  // NOLINT(bugprone-command-processor): a shell is the point
    if (pipe == nullptr) return {-1};
    std::string output;
    for (int letter = 0; (letter = std::fgetc(pipe)) != EOF;) output += static_cast<char>(letter);
    const int status = pclose(pipe);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, output};
}

}  // namespace inquest
