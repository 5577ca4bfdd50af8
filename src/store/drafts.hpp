#pragma once

// The studio's drafts. Each has numbered versions, which share the files that they have in common.

#include <optional>
#include <set>

#include "store/database.hpp"

namespace inquest::store {

struct DraftRow {
    std::string id;
    std::int64_t version = 0;
    std::string document;
    std::int64_t saved_at = 0;
};

// The latest version of each, the last to be saved first.
std::vector<DraftRow> latest_drafts(Database& database);
// The latest first.
std::vector<DraftRow> draft_versions(Database& database, const std::string& draft);
std::optional<std::string> draft_file(Database& database, const std::string& draft, const std::string& id);

// These are for a writing transaction. Until it ends, no other gets past `lock_draft`.
void lock_draft(Database& database, const std::string& draft);
// It throws Conflict if that version is there.
void add_draft_version(Database& database, const DraftRow& row);
void remove_draft_version(Database& database, const DraftRow& row);
void add_draft_file(Database& database, const std::string& draft, const std::string& id,
                    std::string_view bytes);
void keep_draft_files(Database& database, const std::string& draft, const std::set<std::string>& ids);
void remove_draft(Database& database, const std::string& draft);

// A draft that has since taken another course in `to` is added beside it, so that neither is lost.
void copy_drafts(Database& from, Database& to);

}  // namespace inquest::store
