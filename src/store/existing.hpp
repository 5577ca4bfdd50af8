#pragma once

#include "store/database.hpp"

namespace inquest::store {

// No server has kept its data in the place that was named.
struct NoData : DatabaseError {
    using DatabaseError::DatabaseError;
};

// Throws NoData unless the folder or PostgreSQL URL holds Inquest's database. It creates nothing.
void require_data(const std::string& place);

// As `open_database`, for commands that would do no good on a new database.
std::unique_ptr<Database> open_existing_database(const std::string& place);

}  // namespace inquest::store
