#include "core/text.hpp"
#include "fuzz/targets/targets.hpp"
#include "share/unpack.hpp"
#include "share/zip.hpp"

namespace inquest::fuzz {
namespace {

// Hardly any change to a zip gets past its checksums, so an input can also spell out a zip's files:
// "@path", a new line, and the contents.
std::string zip_spelt_in(std::string_view input) {
    share::Archive archive;
    while (!input.empty()) {
        const std::string_view entry = input.substr(0, input.find("\n@"));
        input.remove_prefix(std::min(input.size(), entry.size() + 1));
        const std::size_t line_end = std::min(entry.find('\n'), entry.size());
        const std::string path = tidy_line(entry.substr(1, std::min<std::size_t>(line_end - 1, 500)));
        if (!path.empty() && !path.ends_with('/'))
            archive.add(path, make_file(path, std::string(entry.substr(line_end))));
    }
    return archive.files().empty() ? "" : share::zip_up(archive);
}

void check_round_trip(const share::Pack& pack) {
    const content::Library opened = share::open_pack(loader().games(), pack.zip, pack.id);
    const auto listing = opened.listing(pack.game, {pack.kind, pack.id});
    insist(listing.has_value(), "an import cannot be opened once it is stored");
    const auto again = share::pack_work(opened, **listing);
    insist(again && again->digest == pack.digest, "an import changes on being exported");
}

}  // namespace

void try_pack(std::string_view input) {
    const std::string file = input.starts_with('@') ? zip_spelt_in(input) : std::string(input);
    const share::Checked checked = share::check_file(loader().games(), file, "file");
    insist(checked.packs.empty() != checked.problems().empty(), "a file is neither kept nor refused");
    for (const Problem& problem : checked.problems()) check_words(to_string(problem));
    for (const share::Pack& pack : checked.packs) check_round_trip(pack);
}

}  // namespace inquest::fuzz
