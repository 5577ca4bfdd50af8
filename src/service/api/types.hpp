#pragma once

// The bodies of the HTTP routes under /api. docs/developers/protocol.md describes each.

#include "content/library.hpp"
#include "service/recovery.hpp"
#include "share/import_store.hpp"

namespace inquest::service {

struct GameEntry {
    GameInfo info;
    std::vector<BotInfo> bots;
    Json options;
};
INQUEST_DESCRIBE(GameEntry, (info, bots, options))

struct Catalog {
    std::vector<GameEntry> games;
    std::vector<content::Listing> works;
    // Where friends can reach this server. Absent when it listens on loopback alone.
    std::optional<std::string> address;
};
INQUEST_DESCRIBE(Catalog, (games, works, address))

struct SceneQuery {
    std::string game;
    Json options;
};
INQUEST_DESCRIBE(SceneQuery, (game, options))

struct Founded {
    std::string code;
};
INQUEST_DESCRIBE(Founded, (code))

// Resets or deletes one name's scores, if asked, and lists the device's.
struct ScoresQuery {
    std::string key;
    std::optional<std::string> reset;
    std::optional<std::string> remove;
};
INQUEST_DESCRIBE(ScoresQuery, (key, reset, remove))

struct PlayedGame {
    // In UTC, as 2025-03-09T18:30:00Z.
    std::string finished;
    bool won = false;
    std::optional<int> score;
    std::optional<std::string> case_title;
};
INQUEST_DESCRIBE(PlayedGame, (finished, won, score, case_title))

struct Score {
    std::string name;
    std::string game;
    std::string level;
    int wins = 0;
    int losses = 0;
    int wrong_accusations = 0;
    // The latest first. The counts may cover more games than these.
    std::vector<PlayedGame> games;
};
INQUEST_DESCRIBE(Score, (name, game, level, wins, losses, wrong_accusations, games))

// With no key, the server gives the one in its cookie, or a new one.
struct DeviceQuery {
    std::optional<std::string> key;
};
INQUEST_DESCRIBE(DeviceQuery, (key))

struct DeviceKey {
    std::string key;
};
INQUEST_DESCRIBE(DeviceKey, (key))

struct HostingClaim {
    std::string key;
    std::string room;
    std::string pass;
};
INQUEST_DESCRIBE(HostingClaim, (key, room, pass))

// Part of a code, of a game's or campaign's name, or of a player's.
struct RoomSearch {
    std::string text;
};
INQUEST_DESCRIBE(RoomSearch, (text))

struct FoundRooms {
    // The most recently played of them.
    std::vector<StoredRoom> rooms;
    int total = 0;
};
INQUEST_DESCRIBE(FoundRooms, (rooms, total))

struct HostingQuery {
    std::string room;
};
INQUEST_DESCRIBE(HostingQuery, (room))

struct HostingLink {
    // It follows the server's address.
    std::string path;
};
INQUEST_DESCRIBE(HostingLink, (path))

struct LibraryAccess {
    bool host = false;
    int largest_upload = 0;
};
INQUEST_DESCRIBE(LibraryAccess, (host, largest_upload))

struct ImportReport {
    std::vector<share::Imported> works;
    std::vector<Problem> problems;
    // Present when nothing was stored.
    std::optional<std::string> error;
};
INQUEST_DESCRIBE(ImportReport, (works, problems, error))

struct ExportQuery {
    std::string game;
    std::string kind;
    std::string id;
};
INQUEST_DESCRIBE(ExportQuery, (game, kind, id))

struct Removal {
    std::string id;
};
INQUEST_DESCRIBE(Removal, (id))

struct HostKey {
    std::string key;
};
INQUEST_DESCRIBE(HostKey, (key))

// The browser edition's answer to a backup. Rooms whose codes were taken are skipped.
struct Restored {
    int rooms = 0;
    int skipped = 0;
};
INQUEST_DESCRIBE(Restored, (rooms, skipped))

// The TypeScript for these, and for the WebSocket's messages.
std::string protocol_typescript();

}  // namespace inquest::service
