#pragma once

#include <gmock/gmock.h>

#include "catalogue/games.hpp"
#include "content/disk.hpp"
#include "share/unpack.hpp"
#include "share/zip.hpp"
#include "support/refusals.hpp"

namespace inquest::share {

using Files = std::map<std::string, std::string>;

inline std::string zip_of(const Files& files) {
    Archive archive;
    for (const auto& [path, bytes] : files) archive.add(path, make_file(path, bytes));
    return zip_up(archive);
}

// Each path is the prefix, and then the file's path from the folder.
inline Files files_in(const std::filesystem::path& folder, const std::string& prefix = "") {
    Files files;
    for (const auto& path : content::find_files(folder))
        files[prefix + path.lexically_relative(folder).string()] = must(content::read_file(path));
    return files;
}

// A sound card set. `more` is added to its first suspect.
inline std::string card_set(const std::string& title, const std::string& more = "") {
    return fmt::format(R"(game: manor
kind: card set
name: "{}"
suspects: [{{name: Ash{}}}, Birch, Cedar, Damson, Elm, Fir]
weapons: [Axe, Brick, Cord]
rooms: [Attic, Barn, Cellar, Den, Entry, Forge, Garden, Hall, Inn]
)",
                       title, more);
}

inline std::vector<Pack> packs_in(std::string_view bytes) {
    Checked checked = check_file(all_games(), bytes, "file");
    if (checked.packs.empty()) throw std::runtime_error(to_string(checked.problems().at(0)));
    return std::move(checked.packs);
}

}  // namespace inquest::share
