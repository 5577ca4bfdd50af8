#include "store/existing.hpp"

#include <fmt/format.h>

#include "store/sqlite.hpp"
#include "store/store.hpp"

namespace inquest::store {

void require_data(const std::string& place) {
    if (is_postgres(place)) {
        if (connect_to_postgres(place)
                ->run("SELECT 1 WHERE to_regclass('inquest_schema') IS NOT NULL")
                .empty())
            throw NoData("it holds no Inquest data. Give --data as the server has it");
        return;
    }
    const std::filesystem::path file = std::filesystem::path(place) / database_file;
    std::error_code error;
    if (!std::filesystem::exists(file, error)) {
        if (error) throw DatabaseError(error.message());
        throw NoData(fmt::format("there is no {} in it. Give --data as the server has it", database_file));
    }
    if (Sqlite(file, Sqlite::IfMissing::fail).schema_version() == 0)
        throw NoData(fmt::format("its {} holds no Inquest data", database_file));
}

std::unique_ptr<Database> open_existing_database(const std::string& place) {
    require_data(place);
    return open_database(place);
}

}  // namespace inquest::store
