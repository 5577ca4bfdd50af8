#pragma once

#include "content/library_loader.hpp"
#include "share/pack.hpp"
#include "store/imports.hpp"

namespace inquest::share {

// `differs` is a work that would replace an earlier import, and was not allowed to.
enum class Change { added, replaced, unchanged, differs };
BOOST_DESCRIBE_ENUM(Change, added, replaced, unchanged, differs)

struct Imported {
    std::string game;
    std::string kind;
    std::string id;
    std::string title;
    Change change = Change::added;
    // The title of the import that it has replaced, or would replace.
    std::optional<std::string> replaces;
};
INQUEST_DESCRIBE(Imported, (game, kind, id, title, change, replaces))

enum class Replacing { forbidden, allowed };

// A database's imports, and its host keys. Any thread may call it. It blocks, and throws DatabaseError
// everywhere but as a source for the loader.
class ImportStore final : public content::ImportSource {
public:
    // `place` is a data folder or a PostgreSQL URL. A server may be using it.
    ImportStore(Games games, std::string place);

    // Stores all or none: none if any `differs`, or if they would take the imports past its limits.
    Refusable<std::vector<Imported>> add(const std::vector<Pack>& packs, Replacing replacing);
    Refusable<> remove(const std::string& id);

    // Only its digest is stored, so it can never be shown again.
    std::string make_host_key();
    bool is_host_key(const std::string& key);
    // Gives how many there were.
    int revoke_host_keys();

    Refusable<Index> index() override;
    Refusable<content::Library> open(const std::string& id) override;

private:
    Refusable<Imported> find_place(const Pack& pack, const std::vector<store::ImportRow>& stored,
                                   const std::vector<Imported>& placed);
    template <class Read>
    auto try_reading(Read read) -> Refusable<decltype(read())>;

    Games games_;
    std::string place_;
    // Each write has a connection of its own, so that nobody's look at the index waits for it.
    std::mutex reading_;
    store::Imports reader_;
    std::chrono::steady_clock::time_point out_of_reach_until_;
};

}  // namespace inquest::share
