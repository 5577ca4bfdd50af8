#include "cli/data.hpp"

#include <fmt/format.h>
#include <cstdlib>
#include <filesystem>

#include "store/database.hpp"

namespace inquest::cli {

Flag data_flag(std::string& data) {
    return {"--data", &data, "The folder for saved games (~/.local/share/inquest), or a postgres:// URL"};
}

Refusable<std::string> data_place(const std::string& data) {
    if (data.find("://") != std::string::npos && !store::is_postgres(data))
        return refuse("--data must be a folder, or a URL that starts with postgres://.");
    if (!data.empty()) return data;
    const char* data_home = std::getenv("XDG_DATA_HOME");
    if (data_home != nullptr && *data_home == '/') return std::filesystem::path(data_home) / "inquest";
    const char* home = std::getenv("HOME");
    return std::filesystem::path(home != nullptr ? home : ".") / ".local/share/inquest";
}

Exit with_data(const std::string& data, const std::function<Exit(const std::string& place)>& command) {
    const auto place = data_place(data);
    if (!place) return fail(Exit::wrong_usage, place.error().reason);
    try {
        return command(*place);
    } catch (const store::DatabaseError& error) {
        return fail(Exit::environment_failed,
                    fmt::format("Cannot use {}: {}.", store::name_of_place(*place), error.what()));
    }
}

}  // namespace inquest::cli
