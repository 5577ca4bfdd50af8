#include "share/unpack.hpp"

#include <algorithm>
#include <ctime>
#include <fstream>

#include "content/campaign.hpp"
#include "content/disk.hpp"
#include "content/encoding.hpp"
#include "content/field.hpp"
#include "content/migration.hpp"
#include "content/names.hpp"
#include "core/text.hpp"
#include "share/zip.hpp"

namespace inquest::share {
namespace {

namespace fs = std::filesystem;
using content::FileScan;
using content::Library;
using content::Listing;

std::chrono::nanoseconds time_used() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

// Text in the wrong encoding counts, so that it is told how to be saved.
bool looks_like_text(std::string_view bytes) {
    if (bytes.ends_with('\x1A')) bytes.remove_suffix(1);
    return content::has_utf16_mark(bytes) ||
           std::ranges::none_of(bytes.substr(0, 1024), [](unsigned char letter) {
               return letter < ' ' && letter != 0 && std::isspace(letter) == 0;
           });
}

// Word's and LibreOffice's files are zips.
bool is_a_document(const Archive& archive) {
    return archive.files().contains("word/document.xml") || archive.files().contains("content.xml");
}

Refusable<> check_format(const std::string& path, const File& manifest) {
    content::Source source(path, *manifest.bytes);
    const auto format = content::Field(source).required("format").number(1, 9999);
    if (!format) return refuse(R"({} is damaged. It should hold {{"format": 1}}.)", in_quotes(path));
    if (*format <= newest_format) return {};
    return refuse(
        "It was exported by a newer Inquest, in format {}. This one reads up to format {}: upgrade it.",
        *format, newest_format);
}

Refusable<Archive> open_zip(std::string_view bytes) {
    auto archive = unzip(bytes);
    if (!archive) return archive;
    const auto is_manifest = [](const auto& entry) {
        return fs::path(entry.first).filename() == manifest_name && !is_clutter(entry.first);
    };
    // Several exports that were unzipped into one folder have one each.
    std::size_t manifests = 0;
    for (const auto& entry : archive->files()) {
        if (!is_manifest(entry)) continue;
        manifests += entry.second.bytes->size();
        if (manifests > content::largest_yaml)
            return refuse("{} is damaged. It is too large.", in_quotes(entry.first));
        if (const auto known = check_format(entry.first, entry.second); !known) return refusal_of(known);
    }
    return check_text_limits(*archive).map([&] { return *std::move(archive); });
}

Library faulty(Games games, const std::string& name, const Refusal& fault) {
    Library library(games);
    library.add({.path = name, .id = name, .title = name, .problems = {{name, 0, 0, fault.reason}}}, {});
    return library;
}

Library relisted(const Library& works, const std::function<void(Listing&)>& change) {
    Library library(works.games());
    for (std::size_t at = 0; at < works.listings().size(); ++at) {
        Listing listing = works.listings()[at];
        change(listing);
        library.add(std::move(listing), works.works()[at]);
    }
    return library;
}

Refusable<std::vector<Pack>> pack_all(const Library& works) {
    std::vector<Pack> packs;
    std::size_t size = 0;
    for (const Listing* listing : whole_works(works)) {
        auto pack = pack_work(works, *listing);
        if (!pack) return refuse("{} cannot be kept. {}", in_quotes(listing->title), pack.error().reason);
        const auto is_namesake = [&](const Pack& other) {
            return other.id == pack->id && content::same_but_for_capitals(other.title, pack->title);
        };
        if (std::ranges::any_of(packs, is_namesake))
            return refuse("It holds two works called {}. Give one another title.", in_quotes(pack->title));
        // Each work gets its own copy of a file that several use.
        size += pack->unpacked_size;
        if (size > largest_unpacked)
            return refuse("Its works come to more than {} MB. Import fewer at once.", largest_unpacked >> 20);
        packs.push_back(*std::move(pack));
    }
    return packs;
}

Refusable<Checked> check_archive(Games games, const Archive& archive, std::chrono::nanoseconds time) {
    FileScan scan = scan_of(archive, FileScan::Proofs::make);
    scan.overdue = [end = time_used() + time] { return time_used() > end; };
    Checked checked{Library(games)};
    checked.works.add(scan);
    if (scan.overdue()) {
        return refuse("It takes more than {} seconds to check. Import fewer works at once, or simpler ones.",
                      longest_check.count());
    }
    if (checked.works.listings().empty() && is_a_document(archive))
        return refuse("This is a word processor's document. Save it as plain text, in UTF-8.");
    if (checked.works.listings().empty())
        return refuse("It holds no card set, board, case or campaign. A work's file ends in .yaml.");
    if (!checked.problems().empty()) return checked;
    return pack_all(checked.works).map([&](std::vector<Pack> packs) {
        return Checked{std::move(checked.works), std::move(packs)};
    });
}

}  // namespace

Refusable<Archive> open_file(std::string_view bytes) {
    if (bytes.empty()) return refuse("The file is empty.");
    if (bytes.size() > largest_upload) return tl::unexpected(too_large());
    if (looks_like_zip(bytes)) return open_zip(bytes);
    if (!looks_like_text(bytes))
        return refuse(
            "This is neither a zip nor a YAML file. Use a file that Inquest exported, or zip a work's "
            "folder.");
    Archive lone;
    lone.add(content::case_entry, make_file(content::case_entry, std::string(bytes)));
    return lone;
}

FileScan scan_of(const Archive& archive, FileScan::Proofs proofs) {
    FileScan scan{.open = std::bind_front(&Archive::folder, &archive), .proofs = proofs};
    for (const auto& [path, file] : archive.files()) {
        if (!is_clutter(path)) scan.paths.emplace_back(path);
    }
    return scan;
}

bool is_zip_file(const fs::path& path) {
    if (std::error_code error; !fs::is_regular_file(path, error)) return false;
    std::string start(4, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return looks_like_zip(start) || content::name_key(path.extension().string()) == ".zip";
}

Refusal too_large() {
    return {fmt::format("The file is larger than {} MB. Make its pictures smaller.", largest_upload >> 20)};
}

std::vector<Problem> Checked::problems() const {
    std::vector<Problem> all;
    for (const Listing& listing : works.listings())
        std::ranges::copy(listing.problems, std::back_inserter(all));
    all.resize(std::min(all.size(), content::most_problems));
    return all;
}

Checked check_file(Games games, std::string_view bytes, const std::string& name,
                   std::chrono::nanoseconds time) {
    auto checked = open_file(bytes).and_then(
        [&](const Archive& archive) { return check_archive(games, archive, time); });
    if (!checked) return {faulty(games, name, checked.error())};
    const auto shown = [&](const std::string& path) -> std::string {
        return looks_like_zip(bytes) ? (fs::path(name) / path).string() : name;
    };
    checked->works = relisted(checked->works, [&](Listing& listing) {
        listing.path = shown(listing.path);
        for (Problem& problem : listing.problems) problem.file = shown(problem.file);
        for (Problem& warning : listing.warnings) warning.file = shown(warning.file);
    });
    return *std::move(checked);
}

Checked check_file_at(Games games, const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error))
        return {faulty(games, path, {"This is a folder. Make it one file with `inquest export`."})};
    if (const auto size = fs::file_size(path, error); !error && size > largest_upload)
        return {faulty(games, path, too_large())};
    const auto bytes = content::read_file_up_to(path, largest_upload);
    return bytes ? check_file(games, *bytes, path) : Checked{faulty(games, path, bytes.error())};
}

Library open_pack(Games games, std::string_view zip, const std::string& id, int syntax) {
    const auto stored = open_zip(zip);
    if (!stored) return faulty(games, id, stored.error());
    Archive archive;
    for (const auto& [path, file] : stored->files())
        archive.add(path, content::migrate_file(path, file, syntax));
    Library works(games);
    works.add(scan_of(archive, FileScan::Proofs::skip));
    if (works.listings().empty()) return faulty(games, id, {"It holds no work."});
    // A campaign is listed after its cases.
    const std::string whole = works.listings().back().path;
    return relisted(works, [&](Listing& listing) {
        listing.id = listing.path == whole ? id : id + '/' + listing.id;
        listing.path = id + '/' + listing.path.substr(listing.path.find('/') + 1);
        if (!listing.contents) return;
        for (std::string& part : *listing.contents) part.insert(0, id + '/');
    });
}

}  // namespace inquest::share
