#include "content/library.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "content/bundle.hpp"
#include "content/campaign.hpp"
#include "content/disk.hpp"
#include "content/encoding.hpp"
#include "content/field.hpp"
#include "content/file_names.hpp"
#include "content/generating/requests.hpp"
#include "content/leftover_notes.hpp"
#include "content/names.hpp"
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

Folder in_time(const FileScan& scan, Folder folder) {
    return [&scan, folder = std::move(folder)](const std::string& path) {
        return scan.overdue() ? refuse("The time for checking has run out.") : folder(path);
    };
}

const ContentFormat& format_of(const Field& root, const std::vector<ContentFormat>& formats) {
    const Field kind = root["kind"];
    for (const ContentFormat& format : formats) {
        if (kind && name_key(kind.text()) == name_key(format.kind)) return format;
    }
    for (const ContentFormat& format : formats) {
        if (format.marker_key && root[*format.marker_key]) return format;
    }
    return formats.front();
}

bool lies_beside_or_below(const fs::path& path, const fs::path& entry) {
    const fs::path inside = path.lexically_relative(entry.parent_path());
    return !inside.empty() && *inside.begin() != "..";
}

// A case or a campaign may be spread over several YAML files, of which only the first names a game.
bool is_a_part(const fs::path& path, const Folder& folder, const std::vector<fs::path>& wholes) {
    const auto holds_it = [&](const fs::path& entry) { return lies_beside_or_below(path, entry); };
    if (std::ranges::count(wholes, path) > 0 || std::ranges::none_of(wholes, holds_it)) return false;
    const auto file = folder(path.filename());
    if (!file) return true;
    // Most parts never use the word, which saves parsing them twice.
    const auto same_letter = [](unsigned char one, char other) { return std::tolower(one) == other; };
    const std::string text = decode_text(*file->bytes, file->syntax).value_or("");
    if (std::ranges::search(text, std::string_view("game"), same_letter).empty()) return true;
    Source source(path, *file);
    return !Field(source)["game"];
}

Refusable<const Listing*> refuse_faulty(const Listing& listing) {
    return refuse("The {} {} has problems. The first is {}", listing.kind, in_quotes(listing.id),
                  to_string(without_spoilers(listing).problems.front()));
}

}  // namespace

Listing without_spoilers(Listing listing) {
    listing.warnings.clear();
    if (!listing.draft) return listing;
    listing.problems = {{listing.path, 0, 0, "It has not passed its checks.",
                         "Run `inquest check` on it for the reasons, which can give its answers away."}};
    return listing;
}

Library Library::bundled(Games games) {
    std::vector<fs::path> paths;
    for (const BundledFile& file : bundled_content()) {
        // Each game's works are in a folder named for it.
        if (const fs::path path = file.path; find_game(games, path.begin()->string())) paths.push_back(path);
    }
    Library library(games);
    library.add(FileScan{std::move(paths), bundled_folder, FileScan::Proofs::skip});
    return library;
}

Library Library::bundled(Games games, const std::vector<IndexedWork>& index) {
    Library library(games);
    for (const auto& [listing, files] : index) {
        const fs::path entry = listing.path;
        const Folder folder = bundled_folder(entry.parent_path());
        Work work{entry.filename()};
        for (const std::string& name : files) work.files[name] = folder(name).value();
        library.add(listing, std::move(work));
    }
    return library;
}

std::vector<IndexedWork> Library::index() const {
    std::vector<IndexedWork> index;
    for (const Listing& listing : listings_) {
        const auto names = std::views::keys(work_of(&listing).files);
        index.push_back({listing, {names.begin(), names.end()}});
    }
    return index;
}

void Library::add(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) return add_file(path, id_from(path, games_), {.open = disk_folder});
    const std::vector<fs::path> files = find_files(path);
    add(FileScan{.paths = files, .open = disk_folder, .ids_name_campaigns = true});
    for (const fs::path& link : files) {
        if (!fs::is_directory(link, error)) continue;
        const Problem problem{link, 0, 0, "A link to a folder is not followed.", "Copy the folder here."};
        add({.path = link,
             .id = id_from(link, games_),
             .title = id_from(link, games_),
             .problems = {problem}},
            {});
    }
}

void Library::add(const FileScan& scan) {
    const std::size_t first = listings_.size();
    std::vector<fs::path> paths = scan.paths;
    std::erase_if(paths, std::not_fn(is_yaml));
    // A campaign is listed with its cases' ids, so they must have them first.
    std::ranges::stable_partition(paths, [](const fs::path& path) { return !is_named(path, campaign_kind); });
    std::vector<fs::path> wholes = paths;
    std::erase_if(wholes, [&](const fs::path& path) { return !may_have_parts(path, games_); });
    for (const fs::path& path : paths) {
        if (scan.overdue() || is_a_part(path, scan.open(path.parent_path()), wholes)) continue;
        const auto campaign = scan.ids_name_campaigns ? campaign_around(path, wholes) : std::nullopt;
        add_file(path, (campaign ? id_from(*campaign, games_) + '/' : "") + id_from(path, games_), scan);
    }
    if (scan.proofs == FileScan::Proofs::make) account_for_unread_files(scan, first);
}

void Library::account_for_unread_files(const FileScan& scan, std::size_t first) {
    const auto key = [](const fs::path& file) { return name_key(plain_path(file).string()); };
    std::set<std::string> read;
    for (std::size_t at = first; at < listings_.size(); ++at) {
        const fs::path entry = listings_[at].path;
        read.insert(key(entry));
        for (const auto& [name, file] : works_[at].files) read.insert(key(entry.parent_path() / name));
    }
    for (const fs::path& path : scan.paths) {
        if (scan.overdue() || read.contains(key(path))) continue;
        if (is_misnamed_yaml(path)) {
            const Problem problem{
                path, 1, 1,
                fmt::format("This file's name ends in {}, so it is not read.", path.extension().string()),
                fmt::format(
                    "Save it as plain text, and call it {}. Your computer may be hiding the end of its name.",
                    in_quotes(path.stem().string()))};
            add({.path = path,
                 .id = id_from(path.stem(), games_),
                 .title = tidy_line(path.filename().string()),
                 .problems = {problem}},
                {});
        } else if (is_yaml(path)) {
            // A campaign is listed after its cases.
            const auto scanned = std::span(listings_).subspan(first);
            const auto whole = std::ranges::find_if(scanned, [&](const Listing& listing) {
                return may_have_parts(listing.path, games_) && lies_beside_or_below(path, listing.path);
            });
            if (whole == scanned.end() || !whole->playable() || whole->warnings.size() >= most_problems)
                continue;
            whole->warnings.push_back({path, 0, 0, "Nothing names this file, so it is not read.",
                                       "List it under `files:` if it is part of a Casefile case, or give it "
                                       "a `game:` of its own."});
        }
    }
}

void Library::add(Listing listing, Work work) {
    for (const auto& [path, file] : work.files) files_by_id_.emplace(file.id, file);
    listing.id = free_id(listing);
    listings_.push_back(std::move(listing));
    works_.push_back(std::move(work));
}

void Library::add_file(const fs::path& path, std::string id, const FileScan& scan) {
    const Folder folder = scan.open(path.parent_path());
    Work work{path.filename()};
    const Folder copying = in_time(scan, [&](const std::string& name) -> Refusable<File> {
        if (const auto known = work.files.find(name); known != work.files.end()) return known->second;
        return folder(name).map([&](const File& file) { return work.files[name] = file; });
    });
    Listing listing{.path = path, .id = std::move(id)};
    Inspection found = inspect(listing, copying, work.entry);
    // The rest may be right in a later format.
    if (const auto too_new = std::ranges::find(found.problems, upgrade_advice, &Problem::fix);
        too_new != found.problems.end())
        found.problems = {*too_new};
    if (scan.proofs == FileScan::Proofs::make && found.problems.empty()) {
        found.problems = format(listing)->prove(in_time(scan, folder), work.entry);
        listing.draft = !found.problems.empty();
        std::ranges::move(format(listing)->warn(in_time(scan, folder), work.entry),
                          std::back_inserter(found.warnings));
        std::ranges::move(leftover_notes(work), std::back_inserter(found.warnings));
    }
    if (found.problems.empty()) listing.assurance = std::move(found.assurance);
    for (Problem& problem : found.problems) problem.file = path.parent_path() / problem.file;
    for (Problem& warning : found.warnings) warning.file = path.parent_path() / warning.file;
    listing.title = found.title.empty() ? listing.id : std::move(found.title);
    listing.problems = std::move(found.problems);
    listing.warnings = std::move(found.warnings);
    listing.blurb = std::move(found.blurb);
    listing.cover = std::move(found.cover);
    listing.difficulty = found.difficulty;
    listing.introduction = std::move(found.introduction);
    if (!found.contents.empty()) listing.contents.emplace();
    for (const std::string& part : found.contents)
        listing.contents->push_back(id_at(path.parent_path() / part));
    if (listing.contents && listing.problems.empty()) answer_for_cases(listing);
    add(std::move(listing), std::move(work));
}

void Library::answer_for_cases(Listing& campaign) const {
    for (const Listing& part : listings_) {
        if (part.game != campaign.game || !part.draft || std::ranges::count(*campaign.contents, part.id) == 0)
            continue;
        campaign.problems.push_back({part.path, 0, 0, "This case is a draft, and so is its campaign.",
                                     "Mend the problems that are listed under the case itself."});
        campaign.draft = true;
    }
}

Inspection Library::inspect(Listing& listing, const Folder& folder, const std::string& entry) const {
    const auto file = folder(entry);
    if (!file) return {.problems = {{entry, 0, 0, "The file cannot be read.", file.error().reason}}};
    Source source(entry, *file);
    const Field root(source);
    std::vector<std::string> ids;
    for (const Game* game : games_) ids.push_back(game->info().id);
    const Field named = root["game"];
    if (root && !named) {
        root.report("The file does not say which game it is for.",
                    fmt::format("Add a line such as `game: {}`.", ids.front()));
    }
    const auto game = named.one_of(ids, "game");
    if (!game) return {.problems = source.problems()};
    listing.game = ids[*game];
    const std::vector<ContentFormat>& formats = games_[*game]->authoring().formats;
    if (formats.empty()) {
        return {.problems = {{entry, 0, 0, "This game has no card sets, boards or cases to load.",
                              "Name the game that this file is for."}}};
    }
    const ContentFormat& format = format_of(root, formats);
    listing.kind = format.kind;
    return format.inspect(folder, entry);
}

const ContentFormat* Library::format(const Listing& listing) const {
    const auto game = find_game(games_, listing.game);
    return game ? (*game)->authoring().format(listing.kind) : nullptr;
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

std::string Library::id_at(const fs::path& path) const {
    const auto key = [](const fs::path& file) { return name_key(plain_path(file).string()); };
    for (const Listing& listing : listings_ | std::views::reverse) {
        if (key(listing.path) == key(path)) return listing.id;
    }
    return id_from(path, games_);
}

// Bundled works come first, so a user's campaign cannot change what a bundled one starts with.
std::string Library::first_id(std::string_view game, std::string_view kind) const {
    const auto first = std::ranges::find_if(
        listings_, [&](const Listing& listing) { return listing.game == game && listing.kind == kind; });
    const auto campaign = std::ranges::find_if(listings_, [&](const Listing& listing) {
        return listing.game == game && listing.contents && listing.problems.empty();
    });
    if (campaign != listings_.end()) return campaign->contents->front();
    return first != listings_.end() ? first->id : "";
}

Refusable<std::vector<Work>> Library::gather(const Game& game, const Json& options, const Seed& seed,
                                             const std::vector<std::string>& recent) const {
    const auto names = game.needs(options);
    if (!names) return refusal_of(names);
    std::vector<Work> works;
    for (const WorkName& name : *names) {
        const auto found = playable(game.info().id, name);
        if (!found) return refusal_of(found);
        works.push_back(work_of(*found));
    }
    const auto requests = game.to_generate(options, {seed.branch("invention"), today()});
    if (!requests) return refusal_of(requests);
    for (GeneratorRequest request : *requests) {
        const Generator* generator = game.authoring().generator(request.generator);
        if (generator == nullptr)
            return refuse("There is no generator called {}.", in_quotes(request.generator));
        // The day's case is the same for everyone, whatever they have met.
        if (!request.day) request.recent = recent;
        auto work = generator->generate(request);
        if (!work) return refusal_of(work);
        works.push_back(*std::move(work));
    }
    return works;
}

Refusable<const Listing*> Library::playable(std::string_view game, const WorkName& name) const {
    const std::string id = name.id.empty() ? first_id(game, name.kind) : name.id;
    const std::string key = name_key(id);
    const auto offer = [](const Listing& found) { return found.playable() ? &found : refuse_faulty(found); };
    std::vector<std::string> ids;
    std::vector<const Listing*> ending_so;
    for (const Listing& listing : listings_) {
        if (listing.game != game || listing.kind != name.kind) continue;
        const std::string its_key = name_key(ids.emplace_back(listing.id));
        if (its_key == key) return offer(listing);
        if (its_key.ends_with('/' + key)) ending_so.push_back(&listing);
    }
    if (ending_so.size() == 1) return offer(*ending_so.front());
    if (!ending_so.empty()) {
        return refuse("{} could be {} or {}. Give the whole id.", in_quotes(id), in_quotes(ending_so[0]->id),
                      in_quotes(ending_so[1]->id));
    }
    return refuse("There is no {} called {}. {}", name.kind, in_quotes(id), suggest_name(id, ids));
}

Refusable<const Listing*> Library::listing(std::string_view game, const WorkName& name) const {
    return playable(game, name).and_then([](const Listing* found) {
        return found->draft ? refuse_faulty(*found) : found;
    });
}

Refusable<> Library::check_campaign_of(const Listing& part) const {
    if (part.id.find('/') == std::string::npos) return {};
    std::vector<fs::path> files;
    files.reserve(listings_.size());
    for (const Listing& listing : listings_) files.emplace_back(listing.path);
    const auto file = campaign_around(part.path, files);
    const auto campaign = std::ranges::find(listings_, file.value_or("").string(), &Listing::path);
    if (campaign == listings_.end() || campaign->playable()) return {};
    return refuse("This case's campaign must be mended first. Its first problem is {}",
                  to_string(campaign->problems.front()));
}

Refusable<Work> Library::find(std::string_view game, const WorkName& name) const {
    return listing(game, name).map([&](const Listing* found) { return work_of(found); });
}

std::optional<File> Library::find_file(std::string_view id) const {
    const auto found = files_by_id_.find(id);
    return found != files_by_id_.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace inquest::content
