#include "share/pack.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <sstream>

#include "content/campaign.hpp"
#include "content/disk.hpp"
#include "content/names.hpp"
#include "content/picture.hpp"
#include "content/picture_metadata.hpp"
#include "core/crypto.hpp"
#include "core/text.hpp"
#include "share/limits.hpp"
#include "share/zip.hpp"

namespace inquest::share {
namespace {

namespace fs = std::filesystem;
using content::Library;
using content::Listing;

// "The Café's Ghost" gives "the-cafes-ghost". Stored imports are found by it, so it cannot change.
std::string slug_of(std::string title) {
    std::ranges::replace(title, '-', ' ');
    std::istringstream text(title);
    std::vector<std::string> words;
    for (std::string word; text >> word;) {
        word = content::name_key(word);
        std::erase_if(word, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; });
        if (!word.empty()) words.push_back(word);
    }
    return words.empty() ? "untitled" : tidy_line(fmt::to_string(fmt::join(words, "-")));
}

Refusable<> add_work(Archive& archive, const fs::path& entry, const Work& work) {
    for (const auto& [name, original] : work.files) {
        const File file = content::picture_type(name)
                              ? make_file(name, content::without_metadata(*original.bytes))
                              : original;
        const std::string path = name == work.entry ? entry : entry.parent_path() / content::plain_path(name);
        // A work may spell one path in several ways.
        if (const auto known = archive.find(path); known && known->id == file.id) continue;
        if (auto usable = check_path(path); !usable) return usable;
        if (!archive.add(path, file))
            return refuse("It has a file called {}, and that name is needed. Rename it.", in_quotes(name));
    }
    return {};
}

Refusable<> add_case(Archive& archive, const fs::path& folder, const Library& library,
                     const Listing& campaign, const std::string& id) {
    const auto found = library.listing(campaign.game, {content::case_kind, id});
    if (!found) return refusal_of(found);
    const fs::path home = fs::path(campaign.path).parent_path();
    const auto inside = content::path_inside(fs::path((*found)->path).lexically_relative(home));
    if (!inside) return refuse("The case {} is not in the campaign's folder.", in_quotes(id));
    return add_work(archive, folder / *inside, *library.find(campaign.game, {content::case_kind, id}));
}

Refusable<> check_limits(const Archive& archive) {
    if (archive.files().size() > most_entries)
        return refuse("It holds {} files, and the limit is {}.", archive.files().size(), most_entries);
    if (archive.size() > largest_unpacked)
        return refuse("It holds more than {} MB. Make its pictures smaller.", largest_unpacked >> 20);
    return check_text_limits(archive);
}

std::string digest_of(const Archive& archive) {
    std::string contents;
    for (const auto& [path, file] : archive.files()) contents += fmt::format("{} {}\n", file.id, path);
    return digest(contents);
}

}  // namespace

Refusable<Pack> pack_work(const Library& library, const Listing& listing) {
    const auto work = library.find(listing.game, {listing.kind, listing.id});
    if (!work) return refusal_of(work);
    // The listing's own title may have been marked as an import's.
    const ContentFormat& format = *library.format(listing);
    const std::string title = format.inspect(work->folder(), work->entry).title;
    const std::string slug = slug_of(title);
    const fs::path folder = slug;

    Archive archive;
    archive.add(folder / manifest_name,
                make_file(manifest_name, fmt::format("{{\"format\": {}}}\n", newest_format)));
    Refusable<> whole;
    for (const std::string& id : listing.contents.value_or(std::vector<std::string>{}))
        whole = whole.and_then([&] { return add_case(archive, folder, library, listing, id); });
    whole = whole.and_then([&] { return add_work(archive, folder / (format.stock_name + ".yaml"), *work); })
                .and_then([&] { return check_limits(archive); });
    if (!whole) return refusal_of(whole);

    std::string zip = zip_up(archive);
    if (zip.size() > largest_upload)
        return refuse("As one file it is larger than {} MB. Make its pictures smaller.",
                      largest_upload >> 20);
    return Pack{.game = listing.game,
                .kind = listing.kind,
                .id = fmt::format("{}{}/{}/{}", import_prefix, listing.game, format.stock_name, slug),
                .title = title,
                .file_name = slug + ".inquest.zip",
                .digest = digest_of(archive),
                .unpacked_size = archive.size(),
                .zip = std::move(zip)};
}

std::vector<const Listing*> whole_works(const Library& library) {
    std::vector<const Listing*> wholes;
    for (const Listing& listing : library.listings()) {
        const auto holds_it = [&](const Listing& other) {
            return other.game == listing.game && listing.kind == content::case_kind && other.contents &&
                   std::ranges::count(*other.contents, listing.id) > 0;
        };
        if (std::ranges::none_of(library.listings(), holds_it)) wholes.push_back(&listing);
    }
    return wholes;
}

}  // namespace inquest::share
