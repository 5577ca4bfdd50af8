// The commands `backup` and `restore`.

#include <memory>

#include "cli/data.hpp"
#include "store/copying.hpp"
#include "store/database.hpp"

namespace inquest::cli {
namespace {

struct CopyFlags {
    std::string file;
    std::string data;
};

Exit back_up(const CopyFlags& flags) {
    const auto place = data_place(flags.data);
    if (!place) return fail(Exit::wrong_usage, place.error().reason);
    if (std::error_code error; std::filesystem::exists(flags.file, error))
        return fail(Exit::wrong_input, fmt::format("{} exists already. Name a new file.", flags.file));
    try {
        store::back_up(*place, flags.file);
    } catch (const store::DatabaseError& error) {
        return fail(Exit::environment_failed,
                    fmt::format("Cannot back up {}: {}.", store::name_of_place(*place), error.what()));
    }
    fmt::print("Backed up {} to {}.\n", store::name_of_place(*place), flags.file);
    return Exit::done;
}

Exit restore(const CopyFlags& flags) {
    const auto place = data_place(flags.data);
    if (!place) return fail(Exit::wrong_usage, place.error().reason);
    if (store::is_postgres(flags.file))
        return fail(Exit::wrong_usage,
                    "To restore from PostgreSQL, first write it to a file with `inquest backup`.");
    if (std::error_code error; !std::filesystem::exists(flags.file, error))
        return fail(Exit::wrong_input, fmt::format("There is no {}.", flags.file));
    try {
        const auto [rooms, skipped] = store::restore(flags.file, *place);
        fmt::print("Rooms restored to {}: {}.\n", store::name_of_place(*place), rooms);
        if (skipped > 0)
            fmt::print("Rooms that were there already, and are left as they are: {}.\n", skipped);
    } catch (const store::BadBackup& error) {
        return fail(Exit::wrong_input, fmt::format("Cannot restore from {}: {}.", flags.file, error.what()));
    } catch (const store::DatabaseError& error) {
        return fail(Exit::environment_failed, fmt::format("Cannot restore {} to {}: {}.", flags.file,
                                                          store::name_of_place(*place), error.what()));
    }
    return Exit::done;
}

}  // namespace

Command backup_command() {
    auto flags = std::make_shared<CopyFlags>();
    return {"backup",
            "Copy all saved games and imports to one file, even while they are being played",
            {{"FILE", &flags->file, "The new file", Flag::Need::required}, data_flag(flags->data)},
            [flags] { return back_up(*flags); }};
}

Command restore_command() {
    auto flags = std::make_shared<CopyFlags>();
    return {
        "restore",
        "Add the rooms, scores and imports of a backup, or move a data folder to PostgreSQL",
        {{"FROM", &flags->file, "A backup, or a data folder", Flag::Need::required}, data_flag(flags->data)},
        [flags] { return restore(*flags); }};
}

}  // namespace inquest::cli
