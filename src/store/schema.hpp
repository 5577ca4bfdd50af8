#pragma once

#include "store/database.hpp"

namespace inquest::store {

// Brings a new or older database up to date, wholly or not at all. A newer one is refused untouched.
void migrate(Database& database);

}  // namespace inquest::store
