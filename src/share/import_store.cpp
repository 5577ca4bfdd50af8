#include "share/import_store.hpp"

#include <algorithm>

#include "content/names.hpp"
#include "core/crypto.hpp"
#include "core/text.hpp"
#include "share/unpack.hpp"

namespace inquest::share {
namespace {

using Rows = std::vector<store::ImportRow>;

// Whether `id` is `plain`, or that with a number such as -2 after it.
bool is_numbered_from(std::string_view id, std::string_view plain) {
    if (!id.starts_with(plain)) return false;
    id.remove_prefix(plain.size());
    return id.empty() ||
           (id.starts_with('-') && id.find_first_not_of("0123456789", 1) == std::string_view::npos);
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

// Titles such as "Hut 1.1" and "Hut 11" give one id, so the later gets a number.
Refusable<Imported> ImportStore::find_place(const Pack& pack, const Rows& stored,
                                            const std::vector<Imported>& placed) {
    std::vector<std::string> taken;
    for (const store::ImportRow& row : stored) {
        taken.push_back(row.id);
        if (!is_numbered_from(row.id, pack.id)) continue;
        if (row.digest == pack.digest)
            return Imported{pack.game, pack.kind, row.id, pack.title, Change::unchanged};
        const auto earlier = open(row.id);
        if (!earlier) return refusal_of(earlier);
        const content::Listing& whole = earlier->listings().back();
        const bool is_damaged = whole.game.empty();
        if (is_damaged ? row.id == pack.id : content::same_but_for_capitals(whole.title, pack.title))
            return Imported{pack.game, pack.kind, row.id, pack.title, Change::differs, whole.title};
    }
    for (const Imported& other : placed) taken.push_back(other.id);
    std::string id = pack.id;
    for (int copy = 2; content::find_name(id, taken); ++copy) id = fmt::format("{}-{}", pack.id, copy);
    return Imported{pack.game, pack.kind, id, pack.title, Change::added};
}

Refusable<std::vector<Imported>> ImportStore::add(const std::vector<Pack>& packs, Replacing replacing) {
    std::vector<Imported> imported;
    Refusable<> outcome;
    store::Imports(place_).put([&](const Rows& stored) {
        Rows fresh;
        for (const Pack& pack : packs) {
            auto work = find_place(pack, stored, imported);
            if (!work) {
                outcome = refusal_of(work);
                return Rows();
            }
            if (work->change == Change::differs && replacing == Replacing::allowed)
                work->change = Change::replaced;
            if (work->change != Change::unchanged)
                fresh.push_back({work->id, pack.digest, static_cast<std::int64_t>(pack.unpacked_size),
                                 pack.zip, newest_syntax});
            imported.push_back(*std::move(work));
        }
        outcome = check_room(stored, fresh);
        if (!outcome || std::ranges::count(imported, Change::differs, &Imported::change) > 0) fresh.clear();
        return fresh;
    });
    return outcome.map([&] { return imported; });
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
    const auto row = try_reading([&] { return reader_.find(id); });
    if (!row) return refusal_of(row);
    if (!*row) return refuse("There is no import called {}.", in_quotes(id));
    return open_pack(games_, (*row)->bytes, id, static_cast<int>((*row)->syntax));
}

}  // namespace inquest::share
