#include "solver/assistant/list_lines.hpp"

#include <algorithm>
#include <array>

#include "content/names.hpp"
#include "core/text.hpp"

namespace inquest::solver::assistant {
namespace {

using std::string_view;
using namespace std::string_view_literals;

constexpr auto npos = string_view::npos;
constexpr auto separators = ",;|\t";
constexpr auto digits = "0123456789";
constexpr std::array openers{" "sv, "[ ]"sv, "[x]"sv, "-"sv, "*"sv, "+"sv,    "#"sv,
                             ">"sv, "="sv,   "_"sv,   "`"sv, "•"sv, "◦"sv,    "▪"sv,
                             "·"sv, "–"sv,   "—"sv,   "☐"sv, "["sv, R"(")"sv, "“"sv};
constexpr std::array closers{" "sv, "*"sv, "="sv, "_"sv, "`"sv, "]"sv, R"(")"sv, "”"sv, ","sv, ";"sv, "|"sv};

// The length of a leading "12." or "3)", which a name such as "221b" or "9.5 Express" lacks.
std::size_t numbering(string_view text) {
    const std::size_t end = text.find_first_not_of(digits);
    if (end == 0 || end == npos || (text[end] != '.' && text[end] != ')')) return 0;
    return text.find_first_of(digits, end) == end + 1 ? 0 : end + 1;
}

bool is_bulleted(string_view text) {
    constexpr std::array bullets{"-"sv, "* "sv, "+"sv, "•"sv, "◦"sv,  "▪"sv,
                                 "·"sv, "–"sv,  "—"sv, "☐"sv, "[ ]"sv};
    return numbering(text) > 0 ||
           std::ranges::any_of(bullets, [&](string_view mark) { return text.starts_with(mark); });
}

std::string bare(string_view raw) {
    const std::string tidy = tidy_line(raw);
    string_view text = tidy;
    for (std::size_t before = npos; text.size() != before;) {
        before = text.size();
        text.remove_prefix(numbering(text));
        for (const string_view mark : openers) text.remove_prefix(text.starts_with(mark) ? mark.size() : 0);
        for (const string_view mark : closers) text.remove_suffix(text.ends_with(mark) ? mark.size() : 0);
    }
    return std::string(text);
}

// "Rooms (9)" is "Rooms".
std::string heading_of(string_view raw) {
    std::string name = bare(raw);
    if (name.ends_with('?')) name.pop_back();
    const std::size_t open = name.rfind('(');
    if (open != npos && name.ends_with(')') && name.find_first_of(digits, open) == open + 1)
        return bare(name.substr(0, open));
    return name;
}

std::vector<std::string> cut(string_view text, string_view marks) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char letter : text) {
        quoted ^= letter == '"';
        if (!quoted && marks.find(letter) != npos) {
            cells.emplace_back();
        } else {
            cells.back() += letter;
        }
    }
    return cells;
}

// A list written as a sentence ends "…, Oar and Rope."
void cut_last_pair(std::vector<std::string>& cells) {
    if (cells.size() < 2 || cells.back().find('"') != npos) return;
    std::string last = " " + tidy_line(cells.back());
    if (last.ends_with('.')) last.pop_back();
    const std::size_t joint = last.find(" and ");
    cells.back() = last.substr(0, joint);
    if (joint != npos) cells.push_back(last.substr(joint + " and "sv.size()));
}

// What stands before a colon, or before the dash of "Suspects - Heron, Otter", and then the rest.
std::optional<std::pair<string_view, string_view>> split_heading(string_view text) {
    if (const std::size_t lead = cut(text, ":").front().size(); lead < text.size())
        return std::pair(text.substr(0, lead), text.substr(lead + 1));
    for (const string_view joint : {" - "sv, " – "sv, " — "sv, " = "sv, "? "sv}) {
        const std::size_t at = text.find(joint, text.find_first_not_of(" \t"));
        if (at == npos) continue;
        const string_view lead = text.substr(0, at);
        const string_view rest = text.substr(at + joint.size());
        if (lead.find_first_of(separators) == npos && !bare(lead).empty() &&
            (cut(rest, ",;|").size() > 1 || names_a_category(heading_of(lead))))
            return std::pair(lead, rest);
    }
    return std::nullopt;
}

ListLine read_line(string_view text) {
    ListLine line;
    if (text.starts_with("```")) return line;
    if (const auto split = split_heading(text)) {
        line.heading = heading_of(split->first);
        text = split->second;
    } else if (text.starts_with('#') || bare(text).ends_with('?') || names_a_category(heading_of(text))) {
        return {.heading = heading_of(text), .bare_heading = !text.starts_with('#')};
    }
    line.whole = bare(text);
    line.bulleted = is_bulleted(tidy_line(text));
    line.tabbed = text.find('\t') != npos;
    line.cells = cut(text, separators);
    if (!line.tabbed) cut_last_pair(line.cells);
    std::ranges::transform(line.cells, line.cells.begin(), bare);
    return line;
}

// Where one paragraph plainly begins with a heading, by being a usual word or unlike the line below, all do.
void find_bare_headings(std::vector<ListLine>& lines) {
    std::vector<ListLine*> firsts;
    bool headed = false;
    for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
        ListLine& line = lines[at];
        const ListLine& next = lines[at + 1];
        if ((at > 0 && !lines[at - 1].blank()) || next.blank() || next.heading) continue;
        headed |= line.bare_heading;
        if (line.blank() || line.heading || line.bulleted || line.cells.size() > 1) continue;
        headed |= next.bulleted || next.cells.size() > 2;
        firsts.push_back(&line);
    }
    if (!headed) return;
    for (ListLine* line : firsts) *line = {.heading = heading_of(line->whole)};
}

}  // namespace

bool names_a_category(string_view name) {
    constexpr std::array words{"suspects"sv, "people"sv,  "characters"sv, "who"sv,    "weapons"sv,
                               "what"sv,     "how"sv,     "rooms"sv,      "places"sv, "locations"sv,
                               "where"sv,    "motives"sv, "why"sv};
    const std::string key = content::name_key(name);
    return std::ranges::any_of(words, [&](string_view word) { return word == key || word == key + 's'; });
}

std::vector<ListLine> list_lines(string_view text) {
    std::vector<ListLine> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.push_back(read_line(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    find_bare_headings(lines);
    return lines;
}

}  // namespace inquest::solver::assistant
