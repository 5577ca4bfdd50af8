#include "share/import_store.hpp"

#include <algorithm>

#include "core/crypto.hpp"
#include "core/text.hpp"
#include "share/unpack.hpp"

namespace inquest::share {
namespace {

using Rows = std::vector<store::ImportRow>;

Change change_by(const Pack& pack, const Rows& stored, Replacing replacing) {
    const auto earlier = std::ranges::find(stored, pack.id, &store::ImportRow::id);
    if (earlier == stored.end()) return Change::added;
    if (earlier->digest == pack.digest) return Change::unchanged;
    return replacing == Replacing::allowed ? Change::replaced : Change::differs;
}

Refusable<> check_room(const Rows& stored, const Rows& fresh) {
    std::map<std::string, std::size_t> sizes;
    for (const Rows* rows : {&stored, &fresh}) {
        for (const store::ImportRow& row : *rows) sizes[row.id] = row.size;
    }
    if (sizes.size() > std::max(most_imports, stored.size()))
        return refuse("A server keeps {} imports at most. Remove some first.", most_imports);
    std::size_t total = 0;
    for (const auto& [id, size] : sizes) total += size;
    if (total > most_import_bytes && !fresh.empty())
        return refuse("A server keeps {} MB of imports at most. Remove some first.", most_import_bytes >> 20);
    return {};
}

}  // namespace

ImportStore::ImportStore(Games games, std::string place)
    : games_(games), place_(std::move(place)), reader_(place_) {}

Refusable<std::vector<Imported>> ImportStore::add(const std::vector<Pack>& packs, Replacing replacing) {
    std::vector<Imported> imported;
    Refusable<> room;
    store::Imports(place_).put([&](const Rows& stored) {
        Rows fresh;
        for (const Pack& pack : packs) {
            const Change change = change_by(pack, stored, replacing);
            imported.push_back({pack.game, pack.kind, pack.id, pack.title, change});
            if (change != Change::unchanged)
                fresh.push_back(
                    {pack.id, pack.digest, static_cast<std::int64_t>(pack.unpacked_size), pack.zip});
        }
        room = check_room(stored, fresh);
        if (!room || std::ranges::count(imported, Change::differs, &Imported::change) > 0) fresh.clear();
        return fresh;
    });
    return room.map([&] { return imported; });
}

Refusable<> ImportStore::remove(const std::string& id) {
    if (id == tidy_line(id) && store::Imports(place_).remove(id)) return {};
    return refuse("There is no import called {}.", in_quotes(id));
}

std::string ImportStore::make_host_key() {
    std::string key = random_token();
    store::Imports(place_).add_host_key(digest(key));
    return key;
}

bool ImportStore::is_host_key(const std::string& key) {
    if (key.empty()) return false;
    const std::lock_guard lock(reading_);
    return reader_.has_host_key(digest(key));
}

int ImportStore::revoke_host_keys() { return store::Imports(place_).forget_host_keys(); }

// Every new game looks at the index, and they must not each wait for a database that is away.
template <class Read>
auto ImportStore::try_reading(Read read) -> Refusable<decltype(read())> {
    const std::lock_guard lock(reading_);
    if (std::chrono::steady_clock::now() < out_of_reach_until_)
        return refuse("The database is out of reach.");
    try {
        return read();
    } catch (const store::DatabaseError& error) {
        out_of_reach_until_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
        return refuse("The imports cannot be read: {}.", error.what());
    }
}

Refusable<content::ImportSource::Index> ImportStore::index() {
    return try_reading([&] {
        Index index;
        for (store::ImportRow& row : reader_.list()) index.emplace(std::move(row.id), std::move(row.digest));
        return index;
    });
}

Refusable<content::Library> ImportStore::open(const std::string& id) {
    const auto bytes = try_reading([&] { return reader_.bytes(id); });
    if (!bytes) return refusal_of(bytes);
    if (!*bytes) return refuse("There is no import called {}.", in_quotes(id));
    return open_pack(games_, **bytes, id);
}

}  // namespace inquest::share
