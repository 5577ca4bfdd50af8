#pragma once

#include <gmock/gmock.h>

#include "catalogue/games.hpp"
#include "content/library_loader.hpp"
#include "room/changes.hpp"
#include "support/refusals.hpp"

namespace inquest::room {

// A room that Ann has created, with no database and no thread. Its host has always been away for long enough.
class Rooms : public testing::Test {
protected:
    static std::string key_of(std::string name) { return name.append(32, '.'); }
    static Device device(const std::string& name) { return must(device_of(key_of(name))); }

    // A refusal changes nothing, and `draft.writes` holds only those of the latest request.
    Refusable<> ask(const std::string& name, const Request& request) {
        Draft next{draft.state};
        const Sender sender{device(name), "", content, true, std::make_shared<std::set<Device>>(online)};
        return apply_request(next, sender, request).map([&] { draft = std::move(next); });
    }

    void begin(const std::string& game) {
        must(ask("ann", CloseTable{}));
        must(ask("ann", Configure{game}));
        must(ask("ann", Start{}));
    }

    content::LibraryLoader loader{all_games(), {}};
    Content content{all_games(), [this] { return loader.current(); }};
    std::set<Device> online;
    Draft draft =
        must(create_room({.key = key_of("ann"), .host = {"Ann", ""}, .game = "manor"}, "BCDFG", content));
};

}  // namespace inquest::room
