#include "studio/files.hpp"

#include <algorithm>

#include "content/campaign.hpp"
#include "content/disk.hpp"
#include "content/encoding.hpp"
#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/crypto.hpp"
#include "core/text.hpp"
#include "share/unpack.hpp"

namespace inquest::studio {
namespace {

namespace fs = std::filesystem;
using content::FileScan;
using content::Library;
using content::Listing;
using share::Archive;

bool is_text(const std::string& path) {
    const std::string ending = content::name_key(fs::path(path).extension().string());
    return content::is_yaml(path) || ending == ".md" || ending == ".txt";
}

void add_files(Archive& archive, const fs::path& folder, const Work& work) {
    for (const auto& [path, file] : work.files) archive.add(content::plain_path(folder / path), file);
}

}  // namespace

Refusable<Files> files_of(const Archive& archive) {
    Files files;
    for (const auto& [path, file] : archive.files()) {
        if (share::is_clutter(path)) continue;
        if (content::picture_type(path)) {
            files.push_back({path, to_base64(*file.bytes)});
        } else if (is_text(path)) {
            auto text = content::decode_text(*file.bytes, file.syntax);
            if (!text) return refuse("{}{}", path, to_string(text.error()));
            files.push_back({path, *std::move(text)});
        }
    }
    return files;
}

Refusable<File> stored_form(const DraftFile& file) {
    if (auto usable = share::check_path(file.path); !usable) return refusal_of(usable);
    const bool is_picture = content::picture_type(file.path).has_value();
    if (content::path_inside(file.path).value_or("").string() != file.path ||
        !(is_picture || is_text(file.path)))
        return refuse("A draft cannot hold a file called {}.", in_quotes(file.path));
    std::string bytes = is_picture ? from_base64(file.content) : file.content;
    // Text that is pasted from a PDF may hold these, and a file with one could not be opened again.
    if (!is_picture) std::erase(bytes, '\0');
    if (bytes.size() > content::largest_file)
        return content::file_too_large(file.path, content::largest_file);
    return make_file(file.path, std::move(bytes));
}

Refusable<Archive> copy_of(const Library& library, std::string_view game, const WorkName& name) {
    const std::vector<Listing>& all = library.listings();
    const auto whole = std::ranges::find_if(all, [&](const Listing& listing) {
        return listing.game == game && listing.kind == name.kind && listing.id == name.id;
    });
    if (whole == all.end()) return refuse("There is no {} called {}.", name.kind, in_quotes(name.id));
    Archive archive;
    for (auto part = all.begin(); part != all.end(); ++part) {
        const bool is_its_case = part->game == game && part->kind == content::case_kind && whole->contents &&
                                 std::ranges::count(*whole->contents, part->id) > 0;
        if (part != whole && !is_its_case) continue;
        const fs::path place = fs::path(part->path).lexically_relative(fs::path(whole->path).parent_path());
        add_files(archive, place.parent_path(), library.works()[part - all.begin()]);
    }
    return archive;
}

Refusable<Archive> generated(const Game& game, int difficulty) {
    const Generator* generator = game.authoring().generator(content::case_kind);
    if (generator == nullptr) return refuse("{} has no generated cases.", game.info().title);
    return generator->generate({.seed = Seed::from_system(), .difficulty = difficulty})
        .map([](const Work& work) {
            Archive archive;
            add_files(archive, "", work);
            return archive;
        });
}

Library read_work(Games games, const Archive& archive, const std::string& entry, FileScan::Proofs proofs) {
    FileScan scan = share::scan_of(archive, proofs);
    if (fs::path(entry).stem() != content::campaign_kind) scan.paths = {entry};
    Library library(games);
    library.add(scan);
    return library;
}

Library with_draft(Library library, const Archive& archive) {
    Library draft(library.games());
    draft.add(share::scan_of(archive, FileScan::Proofs::skip));
    for (std::size_t at = 0; at < draft.listings().size(); ++at) {
        Listing listing = draft.listings()[at];
        listing.id = "draft/" + listing.path;
        if (listing.kind != content::campaign_kind) library.add(std::move(listing), draft.works()[at]);
    }
    return library;
}

}  // namespace inquest::studio
