#pragma once

#include <functional>
#include <optional>

#include "store/database.hpp"

namespace inquest::store {

struct ImportRow {
    std::string id;
    std::string digest;
    // What it counts for against the limit on all imports.
    std::int64_t size = 0;
    // Left out of a list.
    std::string bytes;
    // The version of the rules by which its files are read.
    std::int64_t syntax = 1;
};

// The imported works and the keys of those who may change them, on a connection of its own, so that no move
// queues behind a large file. It is for one thread at a time. It blocks, and throws DatabaseError.
class Imports {
public:
    using Chooser = std::function<std::vector<ImportRow>(const std::vector<ImportRow>&)>;

    // It also clears away what an import that was killed has left.
    explicit Imports(const std::string& place);

    std::vector<ImportRow> list();
    std::optional<ImportRow> find(const std::string& id);
    // Stores the rows that `choose` gives for the present list, which nobody else can change meanwhile. They
    // appear together or not at all.
    void put(const Chooser& choose);
    // False if there was none.
    bool remove(const std::string& id);

    void add_host_key(const std::string& digest);
    bool has_host_key(const std::string& digest);
    // Gives how many there were.
    int forget_host_keys();

private:
    template <class Read>
    auto reconnecting(Read read);
    void put_in_parts(const Chooser& choose);
    void tidy() noexcept;

    std::string place_;
    std::unique_ptr<Database> database_;
};

}  // namespace inquest::store
