#pragma once

#include <sys/types.h>
#include <string>

#include "core/game.hpp"

namespace inquest {

// Another program's `inquest engine`, which follows a game of Manor so that its Master can be asked for
// moves. Any refusal is thrown.
class OutsideEngine {
public:
    explicit OutsideEngine(const std::string& program);
    OutsideEngine(const OutsideEngine&) = delete;
    OutsideEngine& operator=(const OutsideEngine&) = delete;
    ~OutsideEngine();

    void start(int seats, std::uint64_t seed, const Json& options);
    Json masters_move(Seat seat);
    void follow(const Move& move);

private:
    std::string ask(const std::string& request);

    pid_t id_ = 0;
    int socket_ = -1;
};

}  // namespace inquest
