#include "trials/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <array>
#include <csignal>
#include <ctime>
#include <fstream>
#include <stdexcept>

namespace inquest::trials {

void ServerProcess::start() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe can be made");
    const std::string port = std::to_string(port_);
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("no process can be made");
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(ends[1], STDOUT_FILENO);
        close_range(STDERR_FILENO + 1, ~0U, 0);
        execl(INQUEST_PROGRAM, "inquest", "serve", "--per-address", "0", "--port", port.c_str(), "--data",
              data_.c_str(), nullptr);
        _exit(1);
    }
    close(ends[1]);
    output_ = ends[0];
    std::string greeting;
    for (char letter = 0; greeting.find("Ctrl+C") == std::string::npos; greeting += letter) {
        if (read(output_, &letter, 1) != 1) throw std::runtime_error("the server did not start");
    }
    constexpr std::string_view before_port = "localhost:";
    port_ = std::stoi(greeting.substr(greeting.find(before_port) + before_port.size()));
}

void ServerProcess::kill() {
    if (id_ <= 0) return;
    ::kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
    close(output_);
    id_ = 0;
}

double ServerProcess::cpu_seconds() const {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &used) != 0)
        throw std::runtime_error("the server has gone");
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

double ServerProcess::peak_megabytes() const {
    std::ifstream status(fmt::format("/proc/{}/status", id_));
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with("VmHWM:")) return std::stod(line.substr(line.find(':') + 1)) * 1024 / 1e6;
    }
    throw std::runtime_error("the server has gone");
}

}  // namespace inquest::trials
