#include "store/postgres.hpp"

#include <fmt/format.h>
#include <libpq-fe.h>
#include <algorithm>
#include <array>
#include <optional>
#include <sstream>

#include "core/text.hpp"
#include "core/variant.hpp"

namespace inquest::store {
namespace {

// A move must outlive a crash whatever the database's own setting, and a stuck lock must not hang a node.
constexpr auto settings = R"sql(
    SET lock_timeout = '5s';
    SET idle_in_transaction_session_timeout = '60s';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
)sql";

using Buffer = std::unique_ptr<void, void (*)(void*)>;

std::string read_cell(const PGresult* result, int row, int column) {
    constexpr Oid bytea = 17;
    const char* text = PQgetvalue(result, row, column);
    if (PQftype(result, column) != bytea) return text;
    std::size_t size = 0;
    const Buffer bytes(PQunescapeBytea(reinterpret_cast<const unsigned char*>(text), &size), PQfreemem);
    return {static_cast<const char*>(bytes.get()), size};
}

[[noreturn]] void fail(std::string_view state, const std::string& cause) {
    // A repeated key, and the transaction that was chosen to break a deadlock.
    if (state == "23505" || state.starts_with("40")) throw Conflict(cause);
    // The connection, resources, an operator and a lock.
    for (const std::string_view passing : {"08", "53", "57", "55P03"}) {
        if (state.starts_with(passing)) throw Unavailable(cause);
    }
    throw DatabaseError(cause);
}

// libpq gives a line for each host that it tried, and indents its hints.
std::string without_hints(std::string_view message) {
    std::string causes;
    std::istringstream lines{std::string(message)};
    for (std::string line; std::getline(lines, line);) {
        if (!line.empty() && line.front() != '\t') causes += (causes.empty() ? "" : "; ") + tidy_line(line);
    }
    return causes;
}

// The server reports this setting with its next answer whenever it changes.
bool has_become_read_only(const PGconn* connection) {
    const char* setting = PQparameterStatus(connection, "default_transaction_read_only");
    return setting != nullptr && std::string_view(setting) == "on";
}

struct Address {
    std::string host;
    std::string port;
    std::string database;
};

// A bare @ or / in a password makes libpq take the rest of it for a host or a port, which its errors repeat.
std::optional<Address> address_in(const std::string& url) {
    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
        PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
    if (!options) return std::nullopt;
    const auto value_of = [&](std::string_view keyword) {
        const PQconninfoOption* option = options.get();
        while (option->keyword != keyword) ++option;
        return option->val != nullptr ? option->val : "";
    };
    Address address{value_of("host"), value_of("port"), value_of("dbname")};
    if (address.host.find('@', 1) != std::string::npos ||
        address.port.find_first_not_of("0123456789,") != std::string::npos)
        return std::nullopt;
    return address;
}

}  // namespace

std::string name_of_postgres(const std::string& url) {
    std::string name = "the PostgreSQL database";
    const auto address = address_in(url);
    if (!address || address->database.find('@') != std::string::npos) return name;
    if (!address->database.empty()) name += " " + in_quotes(address->database);
    if (!address->host.empty()) name += " on " + address->host;
    if (address->port.find_first_not_of(',') != std::string::npos) name += ", port " + address->port;
    return name;
}

std::unique_ptr<Database> connect_to_postgres(const std::string& url) {
    return std::make_unique<Postgres>(url);
}

Postgres::Postgres(std::string url, std::string greeting)
    : url_(std::move(url)), greeting_(std::move(greeting)), connection_(nullptr, PQfinish) {
    // libpq's own message would repeat the URL, password and all.
    if (!address_in(url_)) throw DatabaseError("its URL is malformed");
    connection();
}

pg_conn* Postgres::connection() {
    if (connection_) return connection_.get();
    // The URL stands after what it may override. Of its hosts, only one that takes writes is any use.
    const std::array<const char*, 8> keys{
        "connect_timeout", "tcp_user_timeout", "keepalives_idle",      "application_name",
        "dbname",          "client_encoding",  "target_session_attrs", nullptr};
    const std::array<const char*, 8> values{"3",          "10000", "5",          "inquest",
                                            url_.c_str(), "UTF8",  "read-write", nullptr};
    connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
    prepared_.clear();
    // libpq would print these raw, and any that matters is followed by an error.
    PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);
    checked(PQstatus(connection_.get()) == CONNECTION_OK
                ? PQexec(connection_.get(), (settings + greeting_).c_str())
                : nullptr);
    return connection_.get();
}

Postgres::Result Postgres::checked(pg_result* outcome) {
    Result result(outcome, PQclear);
    const ExecStatusType status = PQresultStatus(outcome);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return result;
    // The primary message leaves out the rows, which hold secrets.
    const char* primary = PQresultErrorField(outcome, PG_DIAG_MESSAGE_PRIMARY);
    const std::string_view message = primary != nullptr ? primary : PQerrorMessage(connection_.get());
    const std::string cause = without_hints(message);
    const char* state = PQresultErrorField(outcome, PG_DIAG_SQLSTATE);
    // A server that has stopped taking writes is left, as another host may be the primary now.
    constexpr std::string_view read_only = "25006";
    if (PQstatus(connection_.get()) == CONNECTION_OK && state != nullptr && state != read_only)
        fail(state, cause);
    connection_.reset();
    throw Unavailable(cause);
}

const std::string& Postgres::prepared(const char* sql) {
    PGconn* open = connection();
    if (const auto known = prepared_.find(sql); known != prepared_.end()) return known->second;
    std::string numbered = sql;
    std::ranges::replace(numbered, '?', '$');
    const std::string name = fmt::format("statement{}", prepared_.size());
    checked(PQprepare(open, name.c_str(), numbered.c_str(), 0, nullptr));
    return prepared_[sql] = name;
}

std::vector<Database::Row> Postgres::run_with(const char* sql, std::span<const Value> values) {
    std::vector<std::string> texts;
    std::vector<const char*> starts;
    std::vector<int> lengths;
    std::vector<int> binary;
    texts.reserve(values.size());
    for (const Value& value : values) {
        const std::string& text = texts.emplace_back(match(
            value, [](std::int64_t number) { return std::to_string(number); },
            [](std::string_view words) { return std::string(words); },
            [](Bytes blob) { return std::string(blob.bytes); }));
        if (!is<Bytes>(value) && text.find('\0') != std::string::npos)
            throw DatabaseError("text cannot hold a null character");
        starts.push_back(text.c_str());
        lengths.push_back(static_cast<int>(text.size()));
        binary.push_back(is<Bytes>(value) ? 1 : 0);
    }
    const std::string& name = prepared(sql);
    const Result result = checked(PQexecPrepared(connection(), name.c_str(), static_cast<int>(values.size()),
                                                 starts.data(), lengths.data(), binary.data(), 0));
    // Reads fail too, so that a node which can store nothing does not look healthy.
    if (std::string_view(sql).starts_with("SELECT") && has_become_read_only(connection_.get())) {
        connection_.reset();
        throw Unavailable("the database has become read-only");
    }
    rows_changed_ = static_cast<int>(std::strtol(PQcmdTuples(result.get()), nullptr, 10));
    std::vector<Row> rows(PQntuples(result.get()));
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < PQnfields(result.get()); ++column)
            rows[row].push_back(read_cell(result.get(), row, column));
    }
    return rows;
}

void Postgres::run_script(const std::string& sql) { checked(PQexec(connection(), sql.c_str())); }

const Dialect& Postgres::dialect() const {
    static constexpr Dialect postgres{"BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
                                      "BEGIN ISOLATION LEVEL READ COMMITTED", R"(TEXT COLLATE "C")", "BYTEA",
                                      ""};
    return postgres;
}

void Postgres::roll_back() noexcept {
    if (!connection_ || PQtransactionStatus(connection_.get()) == PQTRANS_IDLE) return;
    const Result result(PQexec(connection_.get(), "ROLLBACK"), PQclear);
    if (PQresultStatus(result.get()) != PGRES_COMMAND_OK) connection_.reset();
}

int Postgres::schema_version() {
    run_script(
        "SELECT pg_advisory_xact_lock(hashtext('inquest')); CREATE TABLE IF NOT EXISTS inquest_schema "
        "(version INTEGER NOT NULL)");
    return std::stoi(run("SELECT coalesce(max(version), 0) FROM inquest_schema").at(0).at(0));
}

void Postgres::set_schema_version(int version) { run("INSERT INTO inquest_schema VALUES (?1)", {version}); }

int Postgres::socket() const { return PQsocket(connection_.get()); }

std::vector<std::string> Postgres::notifications() {
    if (PQconsumeInput(connection()) == 0) checked(nullptr);
    std::vector<std::string> payloads;
    while (const Buffer note{PQnotifies(connection_.get()), PQfreemem})
        payloads.emplace_back(static_cast<const PGnotify*>(note.get())->extra);
    return payloads;
}

}  // namespace inquest::store
