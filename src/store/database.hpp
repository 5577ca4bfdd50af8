#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace inquest::store {

struct DatabaseError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Something else took the same key first.
struct Conflict : DatabaseError {
    using DatabaseError::DatabaseError;
};

// The whole database is locked, full or out of reach, and may be back later.
struct Unavailable : DatabaseError {
    using DatabaseError::DatabaseError;
};

struct Bytes {
    std::string_view bytes;
};

// Where SQLite and PostgreSQL differ.
struct Dialect {
    const char* begin_reading;
    const char* begin_writing;
    // Stand-ins for the schema.
    const char* text_key;
    const char* bytes;
    const char* clustered;
};

// One connection, for one thread at a time. Values are always bound, as ?1, ?2 and so on, and never spliced
// into SQL.
class Database {
public:
    using Value = std::variant<std::int64_t, std::string_view, Bytes>;
    using Row = std::vector<std::string>;

    virtual ~Database() = default;

    // Runs one statement, which is prepared once and kept. Each column comes back as text.
    virtual std::vector<Row> run_with(const char* sql, std::span<const Value> values) = 0;
    std::vector<Row> run(const char* sql, std::initializer_list<Value> values = {}) {
        return run_with(sql, {values.begin(), values.size()});
    }
    virtual void run_script(const std::string& sql) = 0;

    virtual int rows_changed() const = 0;
    virtual const Dialect& dialect() const = 0;

    // Does nothing outside a transaction.
    virtual void roll_back() noexcept = 0;

    // These two are for a writing transaction, and no other connection can migrate until it ends.
    virtual int schema_version() = 0;
    virtual void set_schema_version(int version) = 0;
};

// Rolls back unless it is committed.
class Transaction {
public:
    Transaction(Database& database, const char* begin) : database_(database) { database_.run(begin); }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction() { database_.roll_back(); }

    void commit() { database_.run("COMMIT"); }

private:
    Database& database_;
};

// Whether a place for data is a PostgreSQL URL, and not a path.
bool is_postgres(std::string_view place);

// The place as it may be shown, without any password.
std::string name_of_place(std::string_view place);

// The database and its hosts, and nothing else of the URL.
std::string name_of_postgres(const std::string& url);

std::unique_ptr<Database> connect_to_postgres(const std::string& url);

}  // namespace inquest::store
