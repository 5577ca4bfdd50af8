#pragma once

#include "share/import_store.hpp"

namespace inquest::cli {

// The host key for the link that `serve` prints. The database holds only digests, so the key is kept in a
// file that only this user can read, and every start gives the same one until it is revoked.
Refusable<std::string> owner_key(share::ImportStore& keys, const std::string& data);

}  // namespace inquest::cli
