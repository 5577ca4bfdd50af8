#include "bots/engine.hpp"

#include <fmt/format.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <array>
#include <stdexcept>

#include "core/decode.hpp"

namespace inquest {
namespace {

struct Suggested {
    Json action;
};
INQUEST_DESCRIBE(Suggested, (action))

}  // namespace

OutsideEngine::OutsideEngine(const std::string& program) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::runtime_error("no pipe can be made");
    id_ = fork();
    if (id_ < 0) throw std::runtime_error("no process can be made");
    if (id_ == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        execl(program.c_str(), "inquest", "engine", nullptr);
        _exit(1);
    }
    close(ends[1]);
    socket_ = ends[0];
}

OutsideEngine::~OutsideEngine() {
    close(socket_);
    waitpid(id_, nullptr, 0);
}

void OutsideEngine::start(int seats, std::uint64_t seed, const Json& options) {
    ask(fmt::format(R"({{"op":"new","game":"manor","seats":{},"seed":{},"options":{}}})", seats, seed,
                    options.text));
}

Json OutsideEngine::masters_move(Seat seat) {
    const std::string reply = ask(fmt::format(R"({{"op":"suggest","seat":{},"bot":"master"}})", seat));
    return decode<Suggested>(reply, "reply").value().action;
}

void OutsideEngine::follow(const Move& move) {
    ask(fmt::format(R"({{"op":"act","seat":{},"action":{}}})", move.seat, move.action.text));
}

// NOLINTNEXTLINE(readability-make-member-function-const): it moves the other program on
std::string OutsideEngine::ask(const std::string& request) {
    const std::string line = request + '\n';
    send(socket_, line.data(), line.size(), MSG_NOSIGNAL);
    std::string reply;
    for (std::array<char, 1024> bytes{}; !reply.ends_with('\n');) {
        const ssize_t count = read(socket_, bytes.data(), bytes.size());
        if (count <= 0) throw std::runtime_error("the release's engine does not answer");
        reply.append(bytes.data(), count);
    }
    if (reply.starts_with(R"({"error")")) throw std::runtime_error("the release's engine says " + reply);
    return reply;
}

}  // namespace inquest
