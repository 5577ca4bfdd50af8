#pragma once

#include <optional>
#include <set>

#include "store/database.hpp"
#include "store/folder_lock.hpp"
#include "store/room_list.hpp"
#include "store/rows.hpp"

namespace inquest::store {

inline constexpr auto database_file = "inquest.db";

// Opens the database of a data folder or a PostgreSQL URL, and brings it up to date.
std::unique_ptr<Database> open_database(const std::string& place);

class Checkpointer;

struct Idleness {
    // Nothing has been changed or played since this time, in Unix seconds.
    std::int64_t since = 0;
    // Otherwise a room counts only if it never had a move, a note or a line of chat.
    bool even_if_played = false;
};

// A server's database. It blocks, and throws DatabaseError.
class Store {
public:
    explicit Store(const std::string& place);
    ~Store();

    // Other nodes may write to it too.
    bool is_shared() const { return !lock_; }
    // This node's name among them.
    const std::string& node() const { return node_; }

    // Stores the batches in as few transactions as it can, and says for each why it was not stored, if it
    // was not. It throws nothing.
    std::vector<std::optional<Failure>> commit(std::span<const Batch> batches);

    // While it lasts, all reads are of one moment.
    Transaction snapshot() { return {*database_, database_->dialect().begin_reading}; }

    Head head(const std::string& room);
    std::optional<RoomRow> room(const std::string& code);
    std::set<std::string> devices_elsewhere(const std::string& room);
    std::int64_t count_rooms();
    std::optional<TableRow> table(const std::string& id);
    std::vector<StepRow> steps(const std::string& table, std::int64_t first = 0);
    // The latest lines, oldest first.
    std::vector<ChatRow> chat(const std::string& room, int most);
    std::vector<NoteRow> notes(const std::string& table);
    std::optional<FileRow> file(const std::string& id);
    std::vector<ScoreRow> scores(const std::string& device);
    // The latest first.
    std::vector<ResultRow> results(const std::string& device, int most);
    std::optional<ReceiptRow> receipt(const std::string& room, const std::string& request);
    bool has_step(const std::string& table, const std::string& request);
    bool has_hosting_pass(const std::string& room, const std::string& digest);
    // The latest rooms in which the device has a member.
    std::vector<ListedRoom> rooms_of(const std::string& device, int most);
    // In order of code.
    std::vector<RoomRow> idle_rooms(const Idleness& idle, const std::string& after_code, int most);

private:
    void commit_together(std::span<const Batch> batches);

    std::optional<FolderLock> lock_;
    std::unique_ptr<Database> database_;
    std::unique_ptr<Checkpointer> checkpointer_;
    std::string node_;
};

}  // namespace inquest::store
