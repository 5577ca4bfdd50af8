#include "cli/owner_key.hpp"

#include <cstring>
#include <filesystem>
#include <fstream>

#include "cli/data.hpp"
#include "core/crypto.hpp"
#include "store/folder_lock.hpp"

namespace inquest::cli {
namespace {

namespace fs = std::filesystem;

// A server on PostgreSQL has no folder of its own, and uses the usual one.
fs::path key_file(const std::string& data) {
    if (!store::is_postgres(data)) return fs::path(data) / "host-key";
    return store::make_data_folder(*data_place("")) / ("host-key-" + digest(data).substr(0, 8));
}

// The file is opened first, so that no key is made that could not be kept.
Refusable<std::string> replace_key(share::ImportStore& keys, const fs::path& path) {
    if (std::ofstream file(store::make_private_file(path)); file) {
        std::string key = keys.make_host_key();
        if (file << key << '\n' << std::flush) return key;
    }
    return refuse("Cannot keep a host key in {}: {}.", path.string(), std::strerror(errno));
}

}  // namespace

Refusable<std::string> owner_key(share::ImportStore& keys, const std::string& data) {
    try {
        const fs::path path = key_file(data);
        std::string kept;
        std::ifstream(path) >> kept;
        if (keys.is_host_key(kept)) return kept;
        return replace_key(keys, path);
    } catch (const store::DatabaseError& error) {
        return refuse("Cannot make a host key: {}.", error.what());
    }
}

}  // namespace inquest::cli
