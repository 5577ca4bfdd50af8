#include "room/notes/text_merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "room/notes/diff.hpp"

namespace inquest::room {
namespace {

using Pieces = std::vector<std::string_view>;

constexpr std::string_view blanks = " \t\r\n";
// Two rewritten sentences often share a word or two by chance, and would be shuffled if those were kept once.
constexpr int fewest_words_between_clashes = 3;

bool is_blank(std::string_view text) { return text.find_first_not_of(blanks) == std::string_view::npos; }

std::string joined(Tokens tokens, std::string_view between = "") {
    return fmt::to_string(fmt::join(tokens, between));
}

Pieces lines_of(std::string_view text) {
    Pieces lines;
    for (std::size_t start = 0; !text.empty() && start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        lines.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return lines;
}

// Each blank is a token too, so the tokens join up into the text.
Pieces words_of(std::string_view text) {
    Pieces words;
    while (!text.empty()) {
        words.push_back(text.substr(0, std::max<std::size_t>(1, text.find_first_of(blanks))));
        text.remove_prefix(words.back().size());
    }
    return words;
}

// The same stretch of each version.
struct Chunk {
    Tokens base;
    Tokens earlier;
    Tokens later;

    bool clashes() const {
        using std::ranges::equal;
        return !equal(base, earlier) && !equal(base, later) && !equal(earlier, later);
    }
    // What one that does not clash becomes.
    Tokens edited() const { return std::ranges::equal(base, earlier) ? later : earlier; }
    Chunk up_to(const Chunk& last) const {
        return {{base.begin(), last.base.end()},
                {earlier.begin(), last.earlier.end()},
                {later.begin(), last.later.end()}};
    }
};

// Each token that both edits kept is a chunk, and so is each stretch between two of those.
std::vector<Chunk> chunks_of(Tokens base, Tokens earlier, Tokens later) {
    const auto in_earlier = match_tokens(base, earlier);
    const auto in_later = match_tokens(base, later);
    std::vector<Chunk> chunks;
    Chunk rest{base, earlier, later};
    const auto cut_at = [&](std::size_t of_base, std::size_t of_earlier, std::size_t of_later) {
        const Chunk after{base.subspan(of_base), earlier.subspan(of_earlier), later.subspan(of_later)};
        chunks.push_back({{rest.base.begin(), after.base.begin()},
                          {rest.earlier.begin(), after.earlier.begin()},
                          {rest.later.begin(), after.later.begin()}});
        rest = after;
    };
    for (std::size_t at = 0; at < base.size(); ++at) {
        const auto one = in_earlier[at];
        const auto other = in_later[at];
        if (!one || !other) continue;
        cut_at(at, *one, *other);
        cut_at(at + 1, *one + 1, *other + 1);
    }
    chunks.push_back(rest);
    return chunks;
}

std::vector<Chunk> with_close_clashes_joined(const std::vector<Chunk>& chunks) {
    std::vector<Chunk> result;
    std::optional<std::size_t> last_clash;
    int words_since = 0;
    for (const Chunk& chunk : chunks) {
        if (!chunk.clashes()) {
            result.push_back(chunk);
            for (const std::string_view token : chunk.edited()) {
                words_since += is_blank(token) ? 0 : 1;
                if (token == "\n" || words_since >= fewest_words_between_clashes) last_clash.reset();
            }
            continue;
        }
        if (last_clash) {
            result.resize(*last_clash + 1);
            result.back() = result.back().up_to(chunk);
        } else {
            last_clash = result.size();
            result.push_back(chunk);
        }
        words_since = 0;
    }
    return result;
}

// The lines of both, with those that they share once.
Pieces united(Tokens earlier, Tokens later) {
    const auto places = match_tokens(earlier, later);
    Pieces lines;
    std::size_t next = 0;
    const auto take_later_up_to = [&](std::size_t end) {
        while (next < end) lines.push_back(later[next++]);
    };
    for (std::size_t at = 0; at < earlier.size(); ++at) {
        if (const auto place = places[at]) {
            take_later_up_to(*place + 1);
        } else {
            lines.push_back(earlier[at]);
        }
    }
    take_later_up_to(later.size());
    return lines;
}

Pieces added_to(Tokens base, Tokens edited) {
    const auto places = match_tokens(edited, base);
    Pieces added;
    for (std::size_t at = 0; at < edited.size(); ++at) {
        if (!places[at]) added.push_back(edited[at]);
    }
    return added;
}

std::string side_by_side(std::string_view earlier, std::string_view later) {
    if (is_blank(earlier)) return std::string(later);
    if (is_blank(later) || earlier == later) return std::string(earlier);
    return fmt::format("{} / {}", earlier.substr(0, earlier.find_last_not_of(blanks) + 1),
                       later.substr(later.find_first_not_of(blanks)));
}

// Both start at one place in a line, and either may run on into lines of its own.
std::string both_wordings(const std::string& earlier, const std::string& later) {
    if (is_blank(earlier) || is_blank(later)) return side_by_side(earlier, later);
    if (earlier.ends_with('\n')) return earlier + later;
    if (later.ends_with('\n')) return later + earlier;
    const Pieces one = lines_of(earlier);
    const Pieces other = lines_of(later);
    std::string text = side_by_side(one.front(), other.front());
    for (const std::string_view line : united(Tokens(one).subspan(1), Tokens(other).subspan(1)))
        text.append("\n").append(line);
    return text;
}

std::string settle_words(Tokens earlier, Tokens later) {
    const std::size_t head = common_prefix(earlier, later);
    const std::size_t tail = common_suffix(earlier.subspan(head), later.subspan(head));
    const auto middle = [&](Tokens words) { return joined(words.subspan(head, words.size() - head - tail)); };
    return joined(later.first(head)) + both_wordings(middle(earlier), middle(later)) +
           joined(later.last(tail));
}

std::string merge_words(const Chunk& lines) {
    const std::string base = joined(lines.base, "\n");
    const std::string earlier = joined(lines.earlier, "\n");
    const std::string later = joined(lines.later, "\n");
    const Pieces base_words = words_of(base);
    const Pieces earlier_words = words_of(earlier);
    const Pieces later_words = words_of(later);
    std::string text;
    for (const Chunk& chunk : with_close_clashes_joined(chunks_of(base_words, earlier_words, later_words)))
        text += chunk.clashes() ? settle_words(chunk.earlier, chunk.later) : joined(chunk.edited());
    return text;
}

}  // namespace

std::string merge_text(std::string_view base, std::string_view earlier, std::string_view later) {
    const Pieces base_lines = lines_of(base);
    const Pieces earlier_lines = lines_of(earlier);
    const Pieces later_lines = lines_of(later);
    std::vector<std::string> lines;
    const auto add = [&](Tokens more) { lines.insert(lines.end(), more.begin(), more.end()); };
    for (const Chunk& chunk : chunks_of(base_lines, earlier_lines, later_lines)) {
        if (!chunk.clashes()) {
            add(chunk.edited());
        } else if (chunk.base.empty()) {
            add(united(chunk.earlier, chunk.later));
        } else if (chunk.earlier.empty() || chunk.later.empty()) {
            add(added_to(chunk.base, chunk.earlier.empty() ? chunk.later : chunk.earlier));
        } else {
            lines.push_back(merge_words(chunk));
        }
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace inquest::room
