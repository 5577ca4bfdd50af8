#pragma once

#include <filesystem>
#include <functional>
#include <unordered_map>

#include "store/database.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace inquest::store {

class Sqlite final : public Database {
public:
    enum class IfMissing { create, fail };

    explicit Sqlite(const std::filesystem::path& file, IfMissing if_missing = IfMissing::create);

    std::vector<Row> run_with(const char* sql, std::span<const Value> values) override;
    void run_script(const std::string& sql) override;

    int rows_changed() const override;
    const Dialect& dialect() const override;
    void roll_back() noexcept override;

    int schema_version() override;
    void set_schema_version(int version) override;

    // The listener hears how many pages the write-ahead log holds.
    void after_each_commit(std::function<void(int)> listener);
    // Copies what it can of the log into the database file. If that fails, the log still holds everything.
    void checkpoint() noexcept;

private:
    [[noreturn]] void fail() const;

    std::function<void(int)> commit_listener_;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::unordered_map<std::string_view, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> prepared_;
};

}  // namespace inquest::store
