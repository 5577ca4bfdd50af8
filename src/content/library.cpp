#include "content/library.hpp"

#include <algorithm>

#include "content/bundle.hpp"
#include "content/disk.hpp"
#include "content/names.hpp"
#include "content/reader.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

namespace fs = std::filesystem;

Folder bundled_folder(const fs::path& root) {
    return [root](const std::string& path) -> Refusable<File> {
        const auto files = bundled_content();
        const auto found = std::ranges::find(files, (root / path).string(), &BundledFile::path);
        if (found == files.end()) return refuse("There is no such file.");
        return make_file(path, std::string(found->bytes));
    };
}

// A work whose file has a stock name, such as set.yaml, goes by the name of its folder.
std::string id_from(const fs::path& path) {
    const std::vector<std::string> stock_names{"set", "board", "case", "campaign"};
    if (!find_name(path.stem().string(), stock_names)) return tidy_line(path.stem().string());
    std::error_code error;
    return tidy_line(fs::absolute(path, error).lexically_normal().parent_path().filename().string());
}

}  // namespace

Library Library::bundled(Games games) {
    Library library(games);
    for (const BundledFile& file : bundled_content()) {
        const fs::path path = file.path;
        // Each game's works are in a folder named for it.
        if (is_yaml(path) && find_game(games, path.begin()->string())) {
            library.shelve(path, bundled_folder(path.parent_path()));
        }
    }
    return library;
}

void Library::add(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) return shelve(path, disk_folder(path.parent_path()));
    for (const fs::path& file : find_files(path)) {
        if (is_yaml(file)) shelve(file, disk_folder(file.parent_path()));
    }
}

void Library::shelve(const fs::path& path, const Folder& folder) {
    Work work{path.filename()};
    const Folder copying = [&](const std::string& name) -> Refusable<File> {
        if (const auto known = work.files.find(name); known != work.files.end()) return known->second;
        return folder(name).map([&](const File& file) { return work.files[name] = file; });
    };
    Listing listing{.path = path, .id = id_from(path)};
    Inspection found = inspect(listing, copying, work.entry);
    for (Problem& problem : found.problems) problem.file = path.parent_path() / problem.file;
    listing.kind = std::move(found.kind);
    listing.title = found.title.empty() ? listing.id : std::move(found.title);
    listing.problems = std::move(found.problems);
    listing.id = free_id(listing);
    listings_.push_back(std::move(listing));
    works_.push_back(std::move(work));
}

Inspection Library::inspect(Listing& listing, const Folder& folder, const std::string& entry) const {
    const auto file = folder(entry);
    if (!file) return {.problems = {{entry, 0, 0, "The file cannot be read.", file.error().reason}}};
    Reader reader(entry, *file->bytes);
    std::vector<std::string> ids;
    for (const Game* game : games_) ids.push_back(game->info().id);
    const Node* named = Reader::optional(reader.root(), "game");
    if (reader.root() != nullptr && named == nullptr) {
        reader.report(*reader.root(), "The file does not say which game it is for.",
                      fmt::format("Add a line such as `game: {}`.", ids.front()));
    }
    const auto game = reader.one_of(named, ids, "game");
    if (!game) return {.problems = reader.problems()};
    listing.game = ids[*game];
    return games_[*game]->inspect(folder, entry);
}

// A user's edited copy of a bundled work keeps its folder's name, and must not hide the original.
std::string Library::free_id(const Listing& listing) const {
    const auto taken = [&](const std::string& id) {
        return std::ranges::any_of(listings_, [&](const Listing& other) {
            return other.game == listing.game && other.kind == listing.kind &&
                   name_key(other.id) == name_key(id);
        });
    };
    std::string id = listing.id;
    for (int copy = 2; taken(id); ++copy) id = fmt::format("{}-{}", listing.id, copy);
    return id;
}

Refusable<std::vector<Work>> Library::gather(const Game& game, const Json& options) const {
    const auto names = game.needs(options);
    if (!names) return refusal_of(names);
    std::vector<Work> works;
    for (const WorkName& name : *names) {
        auto work = find(game.info().id, name);
        if (!work) return refusal_of(work);
        works.push_back(*std::move(work));
    }
    return works;
}

Refusable<Work> Library::find(std::string_view game, const WorkName& name) const {
    std::vector<std::string> ids;
    for (std::size_t at = 0; at < listings_.size(); ++at) {
        const Listing& listing = listings_[at];
        if (listing.game != game || listing.kind != name.kind) continue;
        if (name_key(ids.emplace_back(listing.id)) != name_key(name.id)) continue;
        if (listing.problems.empty()) return works_[at];
        return refuse("The {} {} has problems. The first is {}", name.kind, in_quotes(name.id),
                      to_string(listing.problems.front()));
    }
    return refuse("There is no {} called {}. {}", name.kind, in_quotes(name.id), suggest_name(name.id, ids));
}

std::optional<File> Library::find_file(std::string_view id) const {
    for (const Work& work : works_) {
        for (const auto& [path, file] : work.files) {
            if (file.id == id) return file;
        }
    }
    return std::nullopt;
}

}  // namespace inquest::content
