// The commands `export`, `import`, `library` and `host-key`.

#include <algorithm>
#include <cstring>
#include <fstream>

#include "catalogue/games.hpp"
#include "cli/data.hpp"
#include "content/names.hpp"
#include "core/text.hpp"
#include "share/import_store.hpp"
#include "share/unpack.hpp"
#include "store/existing.hpp"

namespace inquest::cli {
namespace {

namespace fs = std::filesystem;
using content::Library;
using content::Listing;
using share::Change;
using share::ImportStore;

bool has_data(const std::string& place) {
    try {
        store::require_data(place);
        return true;
    } catch (const store::NoData&) {
        return false;
    }
}

Exit with_imports(const std::string& data, const std::function<Exit(ImportStore&)>& use) {
    return with_data(data, [&](const std::string& place) {
        store::require_data(place);
        ImportStore imports(all_games(), place);
        return use(imports);
    });
}

// The bundled works and the imports.
Exit with_library(const std::string& data, const std::function<Exit(const Library&)>& use) {
    return with_imports(data, [&](ImportStore& imports) {
        content::LibraryLoader loader(all_games(), {});
        loader.follow(imports);
        return use(*loader.complete());
    });
}

bool report(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) fmt::print(stderr, "{}\n", to_string(problem));
    return !problems.empty();
}

struct ExportFlags {
    std::string work;
    std::string output;
    std::string data;
};

Exit write_pack(const Library& library, const Listing& listing, const ExportFlags& flags) {
    const auto pack = share::pack_work(library, listing);
    if (!pack) return fail(Exit::wrong_input, fmt::format("{}: {}", flags.work, pack.error().reason));
    const std::string path = flags.output.empty() ? pack->file_name : flags.output;
    std::error_code error;
    if (fs::exists(path, error))
        return fail(Exit::wrong_input,
                    fmt::format("{} exists already. Name a new file with --output.", path));
    if (std::ofstream file(path, std::ios::binary); !(file << pack->zip << std::flush)) {
        const std::string cause = std::strerror(errno);
        fs::remove(path, error);
        return fail(Exit::environment_failed, fmt::format("Cannot write {}: {}.", path, cause));
    }
    fmt::print("Exported \"{}\" ({} {}) to {}.\n", pack->title, pack->game, pack->kind, path);
    return Exit::done;
}

Exit export_path(const ExportFlags& flags) {
    const fs::path path = flags.work;
    Library library(all_games());
    // A campaign's cases are found by searching its folder.
    const bool campaign = content::name_key(path.stem().string()) == "campaign" && fs::is_regular_file(path);
    library.add(campaign ? (fs::path(".") / path).parent_path() : path);
    bool faulty = false;
    for (const Listing& listing : library.listings()) faulty |= report(listing.problems);
    if (faulty) return Exit::wrong_input;
    const auto works = share::whole_works(library);
    if (works.size() == 1) return write_pack(library, *works.front(), flags);
    return fail(Exit::wrong_input, fmt::format("{} holds {} works. Name the folder or the YAML file of one.",
                                               flags.work, works.size()));
}

Exit export_work(const ExportFlags& flags) {
    if (std::error_code error; fs::exists(flags.work, error)) return export_path(flags);
    const auto by_id = [&](const Library& library) {
        std::vector<std::string> ids;
        for (const Listing& listing : library.listings()) ids.push_back(listing.id);
        if (const auto found = content::find_name(flags.work, ids))
            return write_pack(library, library.listings()[*found], flags);
        return fail(Exit::wrong_input,
                    fmt::format("There is no file, folder or work called {}. {}", in_quotes(flags.work),
                                content::suggest_name(flags.work, ids)));
    };
    if (flags.work.starts_with(share::import_prefix)) return with_library(flags.data, by_id);
    return by_id(Library::bundled(all_games()));
}

struct ImportFlags {
    std::vector<std::string> files;
    bool replace = false;
    std::string data;
};

bool import_file(ImportStore& imports, const std::string& file, share::Replacing replacing) {
    const share::Checked checked = share::check_file_at(all_games(), file);
    if (report(checked.problems())) return false;
    const auto works = imports.add(checked.packs, replacing);
    if (!works) return !report({{file, 0, 0, works.error().reason}});
    std::vector<Problem> clashes;
    for (const share::Imported& work : *works) {
        if (work.change != Change::differs) continue;
        clashes.push_back({file, 0, 0,
                           fmt::format("Another version of {} is here already.", in_quotes(*work.replaces)),
                           fmt::format("Add --replace to replace it. Its id is {}.", work.id)});
    }
    if (report(clashes)) return false;
    for (const share::Imported& work : *works) {
        const auto* done = work.change == Change::added      ? "Imported"
                           : work.change == Change::replaced ? "Replaced"
                                                             : "Already had";
        const bool renamed = work.replaces.value_or(work.title) != work.title;
        fmt::print("{} {}\"{}\" as {}.\n", done, renamed ? fmt::format("\"{}\" with ", *work.replaces) : "",
                   work.title, work.id);
    }
    return true;
}

Exit import_files(const ImportFlags& flags) {
    const auto replacing = flags.replace ? share::Replacing::allowed : share::Replacing::forbidden;
    return with_data(flags.data, [&](const std::string& place) {
        const bool is_new = !has_data(place);
        ImportStore imports(all_games(), place);
        if (is_new)
            fmt::print(stderr, "No server has used {} yet, so its data starts here.\n",
                       store::name_of_place(place));
        bool all = true;
        for (const std::string& file : flags.files) all &= import_file(imports, file, replacing);
        return all ? Exit::done : Exit::wrong_input;
    });
}

struct LibraryFlags {
    std::string remove;
    std::string data;
};

Exit list_works(const Library& library) {
    for (const Listing& work : library.listings())
        fmt::print("{}\t{}\t{}\t{}\n", work.game, work.kind, work.id, work.title);
    return Exit::done;
}

Exit list_or_remove(const LibraryFlags& flags) {
    if (flags.remove.empty()) {
        return with_data(flags.data, [&](const std::string& place) {
            if (!flags.data.empty() || has_data(place)) return with_library(place, list_works);
            fmt::print(stderr, "There is no data in {}, so these are only the bundled works.\n", place);
            return list_works(Library::bundled(all_games()));
        });
    }
    return with_imports(flags.data, [&](ImportStore& imports) {
        if (const auto removed = imports.remove(flags.remove); !removed)
            return fail(Exit::wrong_input, removed.error().reason + " `inquest library` lists the ids.");
        fmt::print("Removed {}.\n", flags.remove);
        return Exit::done;
    });
}

struct KeyFlags {
    bool revoke = false;
    std::string data;
};

Exit make_or_revoke(const KeyFlags& flags) {
    return with_imports(flags.data, [&](ImportStore& imports) {
        if (flags.revoke) {
            fmt::print("Host keys revoked: {}.\n", imports.revoke_host_keys());
        } else {
            fmt::print("{}\n", imports.make_host_key());
            fmt::print(stderr, "Enter this in the library of the server whose data is in {}.\n",
                       store::name_of_place(*data_place(flags.data)));
        }
        return Exit::done;
    });
}

}  // namespace

Command export_command() {
    auto flags = std::make_shared<ExportFlags>();
    return {"export",
            "Check a card set, board, case or campaign, and write it as one file",
            {{"WORK", &flags->work, "Its folder, its YAML file, or an id that `inquest library` lists",
              Flag::Need::required},
             {"--output", &flags->output, "The new file (TITLE.inquest.zip)"},
             data_flag(flags->data)},
            [flags] { return export_work(*flags); }};
}

Command import_command() {
    auto flags = std::make_shared<ImportFlags>();
    return {"import",
            "Check shared files, and add their works to a server, even while it runs",
            {{"FILE", &flags->files, "An export, a zip of a work's folder, or a work that is one YAML file",
              Flag::Need::required},
             {"--replace", &flags->replace, "Replace an earlier import that has the same title"},
             data_flag(flags->data)},
            [flags] { return import_files(*flags); }};
}

Command library_command() {
    auto flags = std::make_shared<LibraryFlags>();
    return {"library",
            "List the bundled and imported works, or remove an import",
            {{"--remove", &flags->remove, "The id of an import to remove"}, data_flag(flags->data)},
            [flags] { return list_or_remove(*flags); }};
}

Command host_key_command() {
    auto flags = std::make_shared<KeyFlags>();
    return {"host-key",
            "Make a key by which the server knows its owner",
            {{"--revoke", &flags->revoke, "Revoke every key instead"}, data_flag(flags->data)},
            [flags] { return make_or_revoke(*flags); }};
}

}  // namespace inquest::cli
