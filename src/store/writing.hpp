#pragma once

#include "store/database.hpp"
#include "store/rows.hpp"

namespace inquest::store {

// Throws Conflict if the write does not follow what is stored.
void write(Database& database, const Write& row);

}  // namespace inquest::store
