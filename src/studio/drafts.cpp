#include "studio/drafts.hpp"

#include <algorithm>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "share/limits.hpp"
#include "store/drafts.hpp"

namespace inquest::studio {
namespace {

using store::Database;
using store::DraftRow;

// A spell of typing in one place makes one version in this time.
constexpr int seconds_per_version = 120;
// Before these, only each day's last version is kept.
constexpr std::size_t recent_versions = 100;
constexpr int seconds_per_day = 24 * 60 * 60;
constexpr std::size_t longest_id = 40;

struct StoredFile {
    std::string path;
    std::string id;
    int size = 0;
};
INQUEST_DESCRIBE(StoredFile, (path, id, size))

struct DraftDocument {
    int format = 1;
    Label label;
    std::vector<StoredFile> files;
};
INQUEST_DESCRIBE(DraftDocument, (format, label, files))

Refusable<DraftDocument> document_of(const DraftRow& row) {
    return decode<DraftDocument>(row.document, "stored draft");
}

std::vector<Version> as_versions(const std::vector<DraftRow>& rows) {
    std::vector<Version> versions;
    versions.reserve(rows.size());
    for (const DraftRow& row : rows) {
        versions.push_back({row.id, static_cast<int>(row.version), row.saved_at,
                            document_of(row).value_or(DraftDocument{}).label});
    }
    return versions;
}

Refusable<> check_size(const DraftDocument& document) {
    std::size_t size = 0;
    for (const StoredFile& file : document.files) size += file.size;
    if (document.files.size() > share::most_entries)
        return refuse("A draft holds {} files at most.", share::most_entries);
    if (size > share::largest_unpacked)
        return refuse("A draft holds {} MB at most. Take some pictures out.", share::largest_unpacked >> 20);
    return {};
}

Refusable<> apply(Database& database, const Edit& edit, DraftDocument& document) {
    std::set<std::string> replaced(edit.removed.begin(), edit.removed.end());
    for (const DraftFile& file : edit.written) replaced.insert(file.path);
    std::erase_if(document.files, [&](const StoredFile& file) { return replaced.contains(file.path); });
    for (const DraftFile& given : edit.written) {
        const auto file = stored_form(given);
        if (!file) return refusal_of(file);
        store::add_draft_file(database, edit.draft, file->id, *file->bytes);
        document.files.push_back({given.path, file->id, static_cast<int>(file->bytes->size())});
    }
    document.label = edit.label;
    return check_size(document);
}

// The rows are the latest first. A draft's first version is always kept.
void thin_history(Database& database, const std::vector<DraftRow>& rows) {
    const std::vector<Version> versions = as_versions(rows);
    std::set<std::string> used;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const auto shares_with_next = [&](int seconds) {
            return rows[at].saved_at / seconds == rows[at - 1].saved_at / seconds;
        };
        const bool is_same_spell = at == 1 && versions[0].label.change == versions[1].label.change &&
                                   shares_with_next(seconds_per_version);
        if (rows[at].version > 1 &&
            (is_same_spell || (at >= recent_versions && shares_with_next(seconds_per_day)))) {
            store::remove_draft_version(database, rows[at]);
            continue;
        }
        const auto document = document_of(rows[at]);
        // The files of a damaged version cannot be told, so none is removed.
        if (!document) return;
        for (const StoredFile& file : document->files) used.insert(file.id);
    }
    store::keep_draft_files(database, rows.front().id, used);
}

}  // namespace

std::vector<Version> list_drafts(Database& database) { return as_versions(store::latest_drafts(database)); }

std::vector<Version> history_of(Database& database, const std::string& draft) {
    return as_versions(store::draft_versions(database, draft));
}

Refusable<Opened> open_draft(Database& database, const std::string& draft, std::optional<int> version) {
    const store::Transaction snapshot(database, database.dialect().begin_reading);
    const std::vector<DraftRow> rows = store::draft_versions(database, draft);
    const auto row = version ? std::ranges::find(rows, *version, &DraftRow::version) : rows.begin();
    if (row == rows.end()) return refuse("There is no such {}.", version ? "version" : "draft");
    const auto document = document_of(*row);
    if (!document) return refusal_of(document);
    Opened opened{static_cast<int>(row->version)};
    for (const StoredFile& file : document->files) {
        auto bytes = store::draft_file(database, draft, file.id);
        if (!bytes) return refuse("The draft's copy of {} is missing.", in_quotes(file.path));
        opened.files.add(file.path, {file.id, std::make_shared<const std::string>(*std::move(bytes))});
    }
    return opened;
}

Refusable<std::optional<int>> save_draft(Database& database, const Edit& edit, std::int64_t now) {
    if (edit.draft.empty() || edit.draft.size() > longest_id ||
        edit.draft.find_first_not_of("0123456789abcdef") != std::string::npos)
        return refuse("A draft's id is up to {} hexadecimal digits.", longest_id);
    store::Transaction transaction(database, database.dialect().begin_writing);
    store::lock_draft(database, edit.draft);
    std::vector<DraftRow> rows = store::draft_versions(database, edit.draft);
    if (edit.base != (rows.empty() ? 0 : rows.front().version)) return std::nullopt;
    auto document = rows.empty() ? DraftDocument{} : document_of(rows.front());
    if (!document) return refusal_of(document);
    try {
        if (auto applied = apply(database, edit, *document); !applied) return refusal_of(applied);
        rows.insert(rows.begin(), {edit.draft, edit.base + 1, encode(*document).text, now});
        store::add_draft_version(database, rows.front());
    } catch (const store::Conflict&) {
        return std::nullopt;
    }
    thin_history(database, rows);
    transaction.commit();
    return edit.base + 1;
}

void delete_draft(Database& database, const std::string& draft) {
    store::Transaction transaction(database, database.dialect().begin_writing);
    store::remove_draft(database, draft);
    transaction.commit();
}

}  // namespace inquest::studio
