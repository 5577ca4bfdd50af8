#include "store/drafts.hpp"

#include <algorithm>

#include "core/crypto.hpp"

namespace inquest::store {
namespace {

std::vector<DraftRow> as_drafts(const std::vector<Database::Row>& rows) {
    std::vector<DraftRow> drafts;
    drafts.reserve(rows.size());
    for (const Database::Row& row : rows)
        drafts.push_back({row[0], std::stoll(row[1]), row[2], std::stoll(row[3])});
    return drafts;
}

std::vector<Database::Row> draft_file_ids(Database& database, const std::string& draft) {
    return database.run("SELECT id FROM draft_files WHERE draft = ?1", {draft});
}

}  // namespace

std::vector<DraftRow> latest_drafts(Database& database) {
    return as_drafts(
        database.run("SELECT * FROM drafts AS latest WHERE version = "
                     "(SELECT max(version) FROM drafts WHERE id = latest.id) ORDER BY saved_at DESC, id"));
}

std::vector<DraftRow> draft_versions(Database& database, const std::string& draft) {
    return as_drafts(database.run("SELECT * FROM drafts WHERE id = ?1 ORDER BY version DESC", {draft}));
}

std::optional<std::string> draft_file(Database& database, const std::string& draft, const std::string& id) {
    auto rows = database.run("SELECT bytes FROM draft_files WHERE draft = ?1 AND id = ?2", {draft, id});
    return rows.empty() ? std::nullopt : std::optional(std::move(rows[0][0]));
}

// PostgreSQL locks the row of the first version, which every draft keeps.
void lock_draft(Database& database, const std::string& draft) {
    database.run("UPDATE drafts SET version = 1 WHERE id = ?1 AND version = 1", {draft});
}

void add_draft_version(Database& database, const DraftRow& row) {
    database.run("INSERT INTO drafts VALUES (?1, ?2, ?3, ?4)",
                 {row.id, row.version, row.document, row.saved_at});
}

void remove_draft_version(Database& database, const DraftRow& row) {
    database.run("DELETE FROM drafts WHERE id = ?1 AND version = ?2", {row.id, row.version});
}

void add_draft_file(Database& database, const std::string& draft, const std::string& id,
                    std::string_view bytes) {
    database.run("INSERT INTO draft_files VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING",
                 {draft, id, Bytes{bytes}});
}

void keep_draft_files(Database& database, const std::string& draft, const std::set<std::string>& ids) {
    for (const Database::Row& row : draft_file_ids(database, draft)) {
        if (!ids.contains(row[0]))
            database.run("DELETE FROM draft_files WHERE draft = ?1 AND id = ?2", {draft, row[0]});
    }
}

void remove_draft(Database& database, const std::string& draft) {
    lock_draft(database, draft);
    database.run("DELETE FROM drafts WHERE id = ?1", {draft});
    database.run("DELETE FROM draft_files WHERE draft = ?1", {draft});
}

void copy_drafts(Database& from, Database& to) {
    for (const DraftRow& latest : latest_drafts(from)) {
        const std::vector<DraftRow> there = draft_versions(to, latest.id);
        if (std::ranges::count(there, latest.document, &DraftRow::document) > 0) continue;
        const std::string id = there.empty() ? latest.id : digest(latest.id + latest.document);
        if (!draft_versions(to, id).empty()) continue;
        Transaction transaction(to, to.dialect().begin_writing);
        for (DraftRow& row : draft_versions(from, latest.id)) {
            row.id = id;
            add_draft_version(to, row);
        }
        for (const Database::Row& file : draft_file_ids(from, latest.id))
            add_draft_file(to, id, file[0], draft_file(from, latest.id, file[0]).value_or(""));
        transaction.commit();
    }
}

}  // namespace inquest::store
