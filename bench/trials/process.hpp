#pragma once

#include <sys/types.h>
#include <string>

namespace inquest::trials {

// `inquest serve` on loopback, as a child that dies with this process.
class ServerProcess {
public:
    explicit ServerProcess(std::string data) : data_(std::move(data)) { start(); }
    ServerProcess(const ServerProcess&) = delete;
    ServerProcess& operator=(const ServerProcess&) = delete;
    ~ServerProcess() { kill(); }

    // Returns once it is ready. It keeps the port that it was first given.
    void start();
    // With SIGKILL.
    void kill();

    int port() const { return port_; }
    // Of all its threads, in the kernel too.
    double cpu_seconds() const;
    double peak_megabytes() const;

private:
    std::string data_;
    int port_ = 0;
    pid_t id_ = 0;
    int output_ = -1;
};

}  // namespace inquest::trials
