#pragma once

// SQLite has one writer at a time, so an import's bytes are written there in parts, between which moves are
// committed. The parts are rows of `files`. Nobody sees them until a row of `imports` holds their prefix in
// place of its bytes.

#include <optional>

#include "store/database.hpp"

namespace inquest::store {

// The ids of parts start with this, and no other file's does.
inline constexpr std::string_view import_part_prefix = "import/";

// Gives what the import's row must hold. Each part is a transaction of its own.
std::string write_import_parts(Database& database, std::string_view bytes);

// Reads an import, whether it is whole or in parts. It must be called in a transaction.
std::optional<std::string> read_import(Database& database, const std::string& id);

// Deletes the parts that belong to no import. Nobody may be writing an import meanwhile.
void delete_unused_import_parts(Database& database);

}  // namespace inquest::store
