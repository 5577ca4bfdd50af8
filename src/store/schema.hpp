#pragma once

#include "store/sqlite.hpp"

namespace inquest::store {

// Brings a new or older database up to date. A newer one is refused untouched.
void migrate(Sqlite& database);

}  // namespace inquest::store
