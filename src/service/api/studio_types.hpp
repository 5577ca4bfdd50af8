#pragma once

// The bodies of the routes under /api/studio.

#include "room/requests.hpp"
#include "studio/drafts.hpp"

namespace inquest::service {

struct DraftQuery {
    std::string draft;
    // The latest, unless it is given.
    std::optional<int> version;
};
INQUEST_DESCRIBE(DraftQuery, (draft, version))

struct OpenDraft {
    int version = 0;
    studio::Files files;
};
INQUEST_DESCRIBE(OpenDraft, (version, files))

struct SavedDraft {
    // Absent if the draft has changed since the version that was edited. Nothing was saved then.
    std::optional<int> version;
};
INQUEST_DESCRIBE(SavedDraft, (version))

// One work of a draft's latest version, by the path of its first file.
struct WorkQuery {
    std::string draft;
    std::string entry;
    // For a check: whether to go on from reading to the slow proofs.
    std::optional<bool> prove;
    // For a report: its name, as for `inquest check`.
    std::optional<std::string> report;
};
INQUEST_DESCRIBE(WorkQuery, (draft, entry, prove, report))

struct GeneratorQuery {
    std::string game;
    int difficulty = 1;
};
INQUEST_DESCRIBE(GeneratorQuery, (game, difficulty))

struct TrialOrder {
    std::string draft;
    room::NewRoom room;
    std::vector<Json> moves;
};
INQUEST_DESCRIBE(TrialOrder, (draft, room, moves))

std::string studio_typescript();

}  // namespace inquest::service
