#pragma once

// Backups. Both functions are safe while servers are running, and throw DatabaseError.

#include <filesystem>

#include "store/database.hpp"

namespace inquest::store {

// Writes one moment of a data folder or a PostgreSQL database to a new SQLite file, which appears only
// when it is whole.
void back_up(const std::string& place, const std::filesystem::path& file);

// What was named as a backup is damaged, empty, too new, or something else altogether.
struct BadBackup : DatabaseError {
    using DatabaseError::DatabaseError;
};

struct Restored {
    int rooms = 0;
    // Rooms whose codes were taken already, and which were left as they are.
    int skipped = 0;
};

// Adds the rooms, scores and imports of a backup or a data folder that the place lacks, and changes nothing
// that it has. A room appears only when it is whole, so a restore that was cut short can be run again.
Restored restore(const std::filesystem::path& backup, const std::string& place);

}  // namespace inquest::store
