#pragma once

// Saves and opens the studio's drafts. Each function blocks, and throws DatabaseError.

#include "store/database.hpp"
#include "studio/files.hpp"

namespace inquest::studio {

// What a list shows of a draft. The studio's pages give it, so that saving need read no file.
struct Label {
    std::string title;
    std::string game;
    std::string kind;
    // What was last changed, such as "Lead 4".
    std::string change;
};
INQUEST_DESCRIBE(Label, (title, game, kind, change))

struct Version {
    std::string draft;
    int version = 0;
    // In Unix seconds.
    std::int64_t saved = 0;
    Label label;
};
INQUEST_DESCRIBE(Version, (draft, version, saved, label))

struct Edit {
    std::string draft;
    // The version that was edited, or 0 for a new draft.
    int base = 0;
    Label label;
    Files written;
    std::vector<std::string> removed;
};
INQUEST_DESCRIBE(Edit, (draft, base, label, written, removed))

struct Opened {
    int version = 0;
    share::Archive files;
};

std::vector<Version> list_drafts(store::Database& database);
// The latest first.
std::vector<Version> history_of(store::Database& database, const std::string& draft);
Refusable<Opened> open_draft(store::Database& database, const std::string& draft,
                             std::optional<int> version = {});

// Gives the new version, or nothing if the edit's base is no longer the latest.
Refusable<std::optional<int>> save_draft(store::Database& database, const Edit& edit, std::int64_t now);
void delete_draft(store::Database& database, const std::string& draft);

}  // namespace inquest::studio
