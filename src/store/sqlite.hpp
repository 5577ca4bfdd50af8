#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace inquest::store {

struct DatabaseError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Conflict : DatabaseError {
    using DatabaseError::DatabaseError;
};

struct Bytes {
    std::string_view bytes;
};

// One SQLite connection, for one thread at a time. Values are always bound, never spliced into SQL.
class Sqlite {
public:
    using Value = std::variant<std::int64_t, std::string_view, Bytes>;
    using Row = std::vector<std::string>;

    explicit Sqlite(const std::filesystem::path& file);

    // Runs one statement, which is prepared once and kept. Each column comes back as text.
    std::vector<Row> run(const char* sql, std::initializer_list<Value> values = {});
    void run_script(const std::string& sql);

    int rows_changed() const;
    bool in_transaction() const;

private:
    [[noreturn]] void fail() const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::unordered_map<std::string_view, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> prepared_;
};

}  // namespace inquest::store
