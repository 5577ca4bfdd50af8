#include "share/zip.hpp"

#include <sys/stat.h>
#include <zip.h>
#include <algorithm>
#include <stdexcept>

#include "content/disk.hpp"
#include "core/text.hpp"
#include "share/limits.hpp"

namespace inquest::share {
namespace {

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

constexpr int mode_shift = 16;

auto damaged() { return refuse("The zip is damaged, or was cut short. Get another copy."); }

void insist(bool done) {
    if (!done) throw std::runtime_error("a zip could not be made in memory");
}

Source source_of(std::string_view bytes) {
    Source source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    insist(source != nullptr);
    return source;
}

// Null if it is not a zip.
Zip open_zip(const Source& source, int flags) {
    Zip zip(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    // The zip has taken over one reference.
    if (zip) zip_source_keep(source.get());
    return zip;
}

// libzip reads the whole list of files again for each mark of its end that is in the last 64 kB.
bool has_many_ends(std::string_view bytes) {
    constexpr std::size_t searched = 66'000;
    constexpr int most_ends = 8;
    constexpr std::string_view mark = "PK\x05\x06";
    int ends = 0;
    for (auto at = bytes.find(mark, bytes.size() - std::min(bytes.size(), searched)); at != bytes.npos;
         at = bytes.find(mark, at + 1))
        ++ends;
    return ends > most_ends;
}

bool is_link(zip_t* zip, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> mode_shift);
}

struct Entry {
    std::string path;
    zip_uint64_t index = 0;
    std::size_t size = 0;
};

enum class Hidden { kept, left_out };

// libzip takes any other name to be in the code page of American DOS.
bool is_named_in_utf8(zip_t* zip, zip_uint64_t index) {
    const char* raw = zip_get_name(zip, index, ZIP_FL_ENC_RAW);
    return raw != nullptr && valid_utf8(raw) == raw;
}

Refusable<std::string> check_entry(zip_t* zip, const zip_stat_t& entry) {
    const std::string name = valid_utf8(entry.name);
    if (const auto usable = check_path(name); !usable) return refusal_of(usable);
    const auto path = content::path_inside(name);
    if (!path || name.substr(1).starts_with(":/") || name.substr(1).starts_with(":\\"))
        return refuse("The path {} leads outside the zip.", in_quotes(name));
    if (is_link(zip, entry.index) && !is_clutter(*path))
        return refuse("{} is a link. Put the file itself in the zip.", in_quotes(name));
    if (entry.encryption_method != ZIP_EM_NONE)
        return refuse("The zip has a password. Zip it again without.");
    if (entry.comp_method != ZIP_CM_STORE && entry.comp_method != ZIP_CM_DEFLATE)
        return refuse("{} is compressed in an unusual way. Zip it again with Deflate.", in_quotes(name));
    return path->string();
}

Refusable<std::vector<Entry>> list_entries(zip_t* zip, Hidden hidden) {
    std::vector<zip_stat_t> files;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip, 0); ++index) {
        zip_stat_t entry{};
        if (zip_stat_index(zip, index, 0, &entry) != 0 || entry.name == nullptr) return damaged();
        const std::string_view name = entry.name;
        if (name.empty() || name.ends_with('/') || name.ends_with('\\')) continue;
        if (hidden == Hidden::kept || !content::path_inside(entry.name).map(is_clutter).value_or(false))
            files.push_back(entry);
    }
    if (files.size() > most_entries)
        return refuse("It holds {} files, and the limit is {}.", files.size(), most_entries);
    std::vector<Entry> entries;
    std::size_t room = largest_unpacked;
    for (const zip_stat_t& entry : files) {
        auto path = check_entry(zip, entry);
        if (!path) return refusal_of(path);
        if (entry.size > room) return refuse("It unpacks to more than {} MB.", largest_unpacked >> 20);
        room -= entry.size;
        entries.push_back({*std::move(path), entry.index, static_cast<std::size_t>(entry.size)});
    }
    return entries;
}

Refusable<std::string> read_entry(zip_t* zip, const Entry& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip, entry.index, 0),
                                                                  zip_fclose);
    std::string bytes(entry.size, '\0');
    // Reading past the end shows a size that was understated, and is when the checksum is compared.
    char beyond = 0;
    if (!file || zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &beyond, 1) != 0)
        return damaged();
    return bytes;
}

void write_entry(zip_t* zip, const std::string& path, std::string_view bytes) {
    constexpr zip_uint16_t first_of_january_2000 = (20 << 9) | (1 << 5) | 1;
    constexpr zip_uint32_t plain_file = S_IFREG | 0644;
    const Source source = source_of(bytes);
    const zip_int64_t index = zip_file_add(zip, path.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
    insist(index >= 0);
    zip_source_keep(source.get());
    insist(zip_file_set_dostime(zip, index, 0, first_of_january_2000, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, plain_file << mode_shift) == 0);
}

}  // namespace

bool looks_like_zip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

Refusable<Archive> unzip(std::string_view bytes) {
    if (has_many_ends(bytes)) return damaged();
    const Zip zip = open_zip(source_of(bytes), ZIP_RDONLY);
    if (!zip) return damaged();
    // A work may name a hidden file, but the thousands in a .git folder must not count against it.
    auto entries = list_entries(zip.get(), Hidden::kept);
    if (!entries) entries = list_entries(zip.get(), Hidden::left_out);
    if (!entries) return refusal_of(entries);
    Archive archive;
    for (const Entry& entry : *entries) {
        auto content = read_entry(zip.get(), entry);
        if (!content) return refusal_of(content);
        if (!archive.add(entry.path, make_file(entry.path, *std::move(content))))
            return refuse("{} is in the zip twice. Keep one.", in_quotes(entry.path));
        if (!is_named_in_utf8(zip.get(), entry.index) && !is_clutter(entry.path)) archive.doubt(entry.path);
    }
    return archive;
}

std::string zip_up(const Archive& archive) {
    const Source output = source_of({});
    Zip zip = open_zip(output, ZIP_TRUNCATE);
    insist(zip != nullptr);
    for (const auto& [path, file] : archive.files()) write_entry(zip.get(), path, *file.bytes);
    insist(zip_close(zip.get()) == 0);
    // Closing it has freed it.
    std::ignore = zip.release();

    zip_stat_t written{};
    insist(zip_source_stat(output.get(), &written) == 0 && zip_source_open(output.get()) == 0);
    std::string bytes(written.size, '\0');
    insist(zip_source_read(output.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
    return bytes;
}

}  // namespace inquest::share
