#pragma once

#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>
#include <stdexcept>

#include "support/shell.hpp"
#include "support/temp_folder.hpp"

namespace inquest {

// A PostgreSQL server of a test's own, on loopback.
class TempPostgres {
public:
    TempPostgres() {
        if (geteuid() == 0) run_shell(fmt::format("chown postgres '{}'", folder_.path().string()));
        run("initdb --no-sync --auth=trust --username=inquest --encoding=UTF8 --locale=C");
        start();
    }
    TempPostgres(const TempPostgres&) = delete;
    TempPostgres& operator=(const TempPostgres&) = delete;
    ~TempPostgres() { run_shell(command("pg_ctl stop --mode=immediate")); }

    std::string url() const { return fmt::format("postgres://inquest@127.0.0.1:{}/postgres", port_); }

    void start() const {
        run(
            fmt::format("pg_ctl start --wait --log=log -o \"-p {} -c listen_addresses=127.0.0.1 -c "
                        "unix_socket_directories=''\"",
                        port_));
    }

    // As in a crash: it recovers from its log when it is started again.
    void kill() const { run("pg_ctl stop --wait --mode=immediate"); }

private:
    static int free_port() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* any = reinterpret_cast<sockaddr*>(&address);
        const int probe = socket(AF_INET, SOCK_STREAM, 0);
        if (bind(probe, any, size) != 0 || getsockname(probe, any, &size) != 0)
            throw std::runtime_error("no port is free");
        close(probe);
        return ntohs(address.sin_port);
    }

    // Debian keeps these programs off the PATH, and they refuse to run as root.
    std::string command(const std::string& program) const {
        return fmt::format(R"(cd '{}' && PATH="$(pg_config --bindir):$PATH" PGDATA=data {} {} 2>&1)",
                           folder_.path().string(),
                           geteuid() == 0 ? "setpriv --reuid=postgres --regid=postgres --clear-groups" : "",
                           program);
    }

    void run(const std::string& program) const {
        if (const ShellResult result = run_shell(command(program)); result.status != 0)
            throw std::runtime_error(program + ": " + result.output);
    }

    TempFolder folder_;
    int port_ = free_port();
};

}  // namespace inquest
