#pragma once

#include <map>

#include "store/database.hpp"

struct pg_conn;
struct pg_result;

namespace inquest::store {

// A connection that is lost, or whose server has stopped taking writes, throws Unavailable, and the next
// statement tries a new one.
class Postgres final : public Database {
public:
    // `greeting` is run on every new connection.
    explicit Postgres(std::string url, std::string greeting = "");

    std::vector<Row> run_with(const char* sql, std::span<const Value> values) override;
    void run_script(const std::string& sql) override;

    int rows_changed() const override { return rows_changed_; }
    const Dialect& dialect() const override;
    void roll_back() noexcept override;

    int schema_version() override;
    void set_schema_version(int version) override;

    // For waiting until there may be notifications. It is -1 while there is no connection.
    int socket() const;
    // The payloads that have arrived.
    std::vector<std::string> notifications();

private:
    using Result = std::unique_ptr<pg_result, void (*)(pg_result*)>;

    pg_conn* connection();
    Result checked(pg_result* outcome);
    const std::string& prepared(const char* sql);

    std::string url_;
    std::string greeting_;
    std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
    // The name of each statement on this connection.
    std::map<std::string, std::string, std::less<>> prepared_;
    int rows_changed_ = 0;
};

}  // namespace inquest::store
