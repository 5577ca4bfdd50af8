#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <sstream>

#include "core/text.hpp"
#include "games/manor/content/reading.hpp"
#include "games/manor/routes.hpp"

namespace inquest::manor {
namespace {

using content::Field;

constexpr int longest_side = 40;
constexpr int start_squares = 6;
constexpr std::string_view arrows = "^>V<";
constexpr std::array<Square, 4> directions{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

Square beside(Square square, Square direction) { return {square.x + direction.x, square.y + direction.y}; }
char letter_of(Room room) { return static_cast<char>('A' + room); }

// Turns the drawing under `map:` into a board.
class MapReader {
public:
    explicit MapReader(const Field& map) : map_(map) {}

    std::optional<Board> read() {
        if (!read_rows()) return std::nullopt;
        for_each_square([&](Square square) { read_mark(square); });
        for_each_square([&](Square square) { read_door(square); });
        read_starts();
        check_rooms();
        if (!board_.starts.empty()) check_corridors();
        return board_;
    }

private:
    template <class Visit>
    void for_each_square(Visit visit) const {
        for (int y = 0; y < board_.height(); ++y) {
            for (int x = 0; x < board_.width(); ++x) visit(Square{x, y});
        }
    }

    // A block of text starts on the line after its key.
    void report(Square square, const std::string& cause, std::string fix) {
        map_.source().report(map_.origin().line + 1 + lines_[square.y], square.x + 1,
                             fmt::format("Row {}, square {}: {}", square.y + 1, square.x + 1, cause),
                             std::move(fix));
    }

    bool read_rows() {
        std::istringstream text(map_.text());
        std::size_t width = 0;
        int line = 0;
        for (std::string row; std::getline(text, row); ++line) {
            row.erase(row.find_last_not_of(" \t") + 1);
            if (row.empty()) continue;
            std::ranges::transform(row, row.begin(),
                                   [](unsigned char c) { return c == ' ' ? Board::wall : std::toupper(c); });
            // One square for each character, however many bytes it has.
            std::erase_if(row, [](char byte) { return (byte & 0xC0) == 0x80; });
            width = std::max(width, row.size());
            drawing_.push_back(std::move(row));
            lines_.push_back(line);
        }
        if (drawing_.size() < 2 || drawing_.size() > longest_side || width > longest_side) {
            map_.report(fmt::format("The map is {} squares wide and {} high.", width, drawing_.size()),
                        fmt::format("Write `map: |` and draw it on the lines below, {0} by {0} at most.",
                                    longest_side));
            return false;
        }
        for (std::string& row : drawing_) row.resize(width, Board::wall);
        board_.rows = drawing_;
        return true;
    }

    void read_mark(Square square) {
        char& mark = board_.rows[square.y][square.x];
        if (mark == Board::wall || mark == Board::corridor) return;
        if (mark >= 'A' && mark <= letter_of(most_rooms - 1)) {
            board_.rooms = std::max(board_.rooms, mark - 'A' + 1);
            return;
        }
        if (mark >= '1' && mark < '1' + start_squares) {
            if (!starts_.emplace(mark, square).second) {
                report(square, fmt::format("this is a second start {}.", mark), "Use each of 1 to 6 once.");
            }
        } else if (arrows.find(mark) == std::string_view::npos) {
            report(
                square, fmt::format("{} means nothing on a map.", in_quotes(std::string(1, mark))),
                "Use A to L for rooms, . for corridor, # for wall, ^ > v < for doors and 1 to 6 for starts.");
        }
        mark = Board::corridor;
    }

    void read_door(Square square) {
        const std::size_t arrow = arrows.find(drawing_[square.y][square.x]);
        if (arrow == std::string_view::npos) return;
        const Square inside = beside(square, directions[arrow]);
        if (const auto room = board_.room_at(inside)) {
            board_.doors.push_back({square, inside, *room});
        } else {
            report(square, "this door does not point at a room.",
                   "Put the arrow on the corridor, pointing into the room.");
        }
    }

    void read_starts() {
        for (char digit = '1'; digit < '1' + start_squares; ++digit) {
            if (starts_.contains(digit)) {
                board_.starts.push_back(starts_[digit]);
            } else {
                map_.report(fmt::format("The map has no start {}.", digit),
                            "Put each of 1 to 6 on a corridor.");
            }
        }
    }

    void check_rooms() {
        for (Room room = 0; room < std::max(board_.rooms, fewest_rooms); ++room) {
            std::vector<Square> squares;
            for_each_square([&](Square square) {
                if (board_.room_at(square) == room) squares.push_back(square);
            });
            const char letter = letter_of(room);
            if (squares.empty()) {
                map_.report(
                    fmt::format("The map has no room {}.", letter),
                    fmt::format("Letter at least {} rooms from A, leaving no letter out.", fewest_rooms));
                continue;
            }
            if (std::ranges::count(board_.doors, room, &Door::room) == 0) {
                report(squares.front(), fmt::format("room {} has no door.", letter),
                       "Put ^ > v or < on a corridor, pointing into it.");
            }
            if (const auto stray = cut_off(squares)) {
                report(*stray, fmt::format("this is apart from the rest of room {}.", letter),
                       "Join the parts, or change the letter.");
            }
        }
    }

    static std::optional<Square> cut_off(std::vector<Square> squares) {
        std::vector<Square> joined{squares.front()};
        squares.erase(squares.begin());
        for (std::size_t next = 0; next < joined.size(); ++next) {
            for (const Square direction : directions) {
                const Square near = beside(joined[next], direction);
                if (std::erase(squares, near) > 0) joined.push_back(near);
            }
        }
        return squares.empty() ? std::nullopt : std::optional(squares.front());
    }

    void check_corridors() {
        const Routes routes(board_, board_.starts.front());
        std::vector<Square> needed = board_.starts;
        for (const Door& door : board_.doors) needed.push_back(door.outside);
        for (const Square square : needed) {
            if (routes.steps_to(square) != Routes::unreachable) continue;
            report(square, "no corridor leads here from the first start.", "Join all the corridors.");
        }
    }

    Field map_;
    std::vector<std::string> drawing_;
    std::vector<int> lines_;
    std::map<char, Square> starts_;
    Board board_;
};

void read_passages(const Field& list, Board& board) {
    std::vector<std::string> letters;
    letters.reserve(board.rooms);
    for (Room room = 0; room < board.rooms; ++room) letters.emplace_back(1, letter_of(room));
    std::vector<Field> pairs = list.list();
    const bool is_one_pair = pairs.size() == 2 && pairs.front().is_text() && pairs.back().is_text();
    if (is_one_pair) pairs = {list};
    for (const Field& pair : pairs) {
        if (!pair.is_list() || pair.size() != 2) {
            pair.report("A passage joins two rooms.", "Write it as [A, I].");
            continue;
        }
        const std::vector<Field> ends = pair.list();
        const auto one = ends.front().one_of(letters, "room");
        const auto other = ends.back().one_of(letters, "room");
        if (!one || !other) continue;
        if (one == other || board.passage_from(*one) || board.passage_from(*other)) {
            pair.report("A room can have one end of one passage.",
                        "Choose two different rooms that have none.");
        }
        board.passages.push_back({*one, *other});
    }
}

}  // namespace

Board read_board(const Field& file) {
    const Field root = file.with_keys({"format", "game", "kind", "title", "name", "map", "passages"});
    read_title(root);
    const Field map = root.required("map");
    auto board = map ? MapReader(map).read() : std::nullopt;
    if (board) read_passages(root["passages"], *board);
    return board.value_or(Board{});
}

}  // namespace inquest::manor
