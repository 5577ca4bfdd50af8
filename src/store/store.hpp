#pragma once

#include <optional>
#include <span>

#include "store/folder_lock.hpp"
#include "store/rows.hpp"
#include "store/sqlite.hpp"

namespace inquest::store {

// The database of a data folder. It blocks, and opening and reading throw DatabaseError.
class Store {
public:
    explicit Store(const std::filesystem::path& folder);

    // Stores the batches in one transaction, and says for each why it was not stored, if it was not.
    std::vector<std::optional<Failure>> commit(std::span<const Batch> batches);

    std::optional<RoomRow> room(const std::string& code);
    std::optional<TableRow> table(const std::string& id);
    std::vector<StepRow> steps(const std::string& table);
    // The latest lines, oldest first.
    std::vector<ChatRow> chat(const std::string& room, int most);
    std::vector<NoteRow> notes(const std::string& table);
    std::optional<FileRow> file(const std::string& id);
    std::vector<ScoreRow> scores(const std::string& device);

private:
    std::optional<Failure> attempt(const Batch& batch);

    FolderLock lock_;
    Sqlite database_;
};

}  // namespace inquest::store
