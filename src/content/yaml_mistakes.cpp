#include "content/yaml_mistakes.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <vector>

#include "content/characters.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

constexpr auto none = std::string_view::npos;

struct Line {
    Place start;
    std::string_view text;

    bool has_key() const { return holds(text, ": ") || text.ends_with(':'); }
    bool is_item() const { return text.starts_with("- "); }
    std::string_view after_dash() const { return is_item() ? unindented(text.substr(2)) : text; }
    std::string_view value() const {
        if (holds(text, ": ")) return unindented(text.substr(text.find(": ") + 2));
        return has_key() ? "" : after_dash();
    }
};

// Those that say something, from `last` back to the top of the file.
std::vector<Line> lines_back_from(std::string_view text, int last) {
    std::vector<Line> lines;
    for (int number = 0; number <= last && !text.empty(); ++number) {
        const std::string_view whole = first_line(text);
        const std::string_view said = unindented(whole);
        if (!said.empty() && !said.starts_with('#'))
            lines.push_back({{number, static_cast<int>(whole.size() - said.size())}, said});
        text.remove_prefix(std::min(text.size(), whole.size() + 1));
    }
    std::ranges::reverse(lines);
    return lines;
}

Mistake invalid(Place at, std::string_view because, std::string fix) {
    return {at, fmt::format("This is not valid YAML: {}.", because), std::move(fix)};
}

int brackets_opened(std::string_view text) {
    const auto count = [&](char mark) { return static_cast<int>(std::ranges::count(text, mark)); };
    return count('[') + count('{') - count(']') - count('}');
}

std::optional<Mistake> unclosed_bracket(const std::vector<Line>& lines) {
    int open = 0;
    for (const Line& line : lines) {
        const std::string_view before_comment = line.text.substr(0, line.text.find(" #"));
        if (brackets_opened(line.text) == 0 && brackets_opened(before_comment) > 0)
            return invalid(line.start, "a # starts a comment, which hides the closing bracket",
                           "Put quotation marks round the value that holds the #.");
        open += brackets_opened(line.text);
        if (open > 0)
            return invalid(line.start, "a bracket is never closed",
                           "Close the [ or { that opens on this line.");
    }
    return std::nullopt;
}

// Text that opens as a quotation, a list or a map does, and goes on after that has closed.
bool runs_on(std::string_view text) {
    constexpr std::string_view openers = "\"'[{";
    constexpr std::string_view closers = "\"']}";
    const std::size_t kind = text.empty() ? none : openers.find(text.front());
    const std::size_t close = kind != none ? text.find(closers[kind], 1) : none;
    if (close == none || brackets_opened(text.substr(0, close + 1)) != 0) return false;
    const std::string_view rest = unindented(text.substr(close + 1));
    return !rest.empty() && !rest.starts_with(':') && !rest.starts_with('#');
}

// The line's own value, and each that seems to start after a bracket or a comma in it.
std::vector<std::string_view> values_in(const Line& line) {
    std::vector<std::string_view> values{line.after_dash(), line.value()};
    const std::string_view text = line.value();
    if (!text.starts_with('[') && !text.starts_with('{')) return values;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        quoted = quoted != (text[at] == '"');
        if (!quoted && (holds("[{,", text.substr(at, 1)) || text.substr(at).starts_with(": ")))
            values.push_back(unindented(text.substr(at + 1)));
    }
    return values;
}

bool starts_with_a_sign(std::string_view text) {
    if (text.empty()) return false;
    if (text.front() == '|' || text.front() == '>')
        return text.substr(0, text.find(" #")).find_first_not_of(" +-123456789", 1) != none;
    return holds("*@`%!&", text.substr(0, 1)) || text.starts_with("? ");
}

std::optional<Mistake> odd_character(const Line& line) {
    const auto place = [&](std::size_t at) {
        return Place{line.start.line, line.start.column + static_cast<int>(at)};
    };
    for (std::size_t at = 0; at < line.text.size(); ++at) {
        if (const auto space = leading_odd_space(line.text.substr(at)); !space.empty())
            return odd_space_at(place(at), space);
    }
    if (line.has_key()) return std::nullopt;
    if (const std::size_t at = line.text.find("："); at != none)
        return invalid(place(at), "this is a wide colon (：, U+FF1A)", "Type a plain colon and a space.");
    if (const auto dash = leading_long_dash(line.text); !dash.empty())
        return invalid(line.start, fmt::format("this line starts with {}", describe_character(dash)),
                       "Type a hyphen (-) in its place.");
    return std::nullopt;
}

std::optional<Mistake> mistake_within(const Line& line, Place stopped) {
    if (line.text.starts_with('-') && !line.is_item() && !line.text.starts_with("---"))
        return invalid(line.start, "this dash has no space after it", "Add one.");
    // An editor shows these as two lines.
    if (holds(line.text, "\u2028") || holds(line.text, "\v")) return odd_character(line);
    const std::vector<std::string_view> values = values_in(line);
    if (line.value().starts_with("- ") && line.has_key())
        return invalid(stopped, "text cannot start with a dash and a space unless it is quoted",
                       "Put quotation marks round it. If it is a list, start it on the next line.");
    for (std::size_t at = 0; at < values.size(); ++at) {
        const std::string_view text = values[at];
        if (starts_with_a_sign(text) || (at < 2 && runs_on(text)))
            return invalid(stopped,
                           fmt::format("text cannot start with {} unless it is quoted", text.front()),
                           text.front() == '"' ? "Write it on the lines below a `|`." : quote_it);
    }
    const auto is_curly = [](std::string_view text) { return !leading_curly_quote(text).empty(); };
    if (std::ranges::any_of(values, is_curly))
        return invalid(stopped, "curly quotation marks do not hold a text together",
                       R"(Put straight quotation marks (") round it.)");
    const Line value{line.start, line.value().substr(0, line.value().find(" #"))};
    if (line.has_key() && value.has_key() && !holds("\"'[{", value.text.substr(0, 1)))
        return invalid(stopped, "this text holds a colon", quote_it);
    return odd_character(line);
}

// A line that is neither a key nor an item is found out only on the line after it.
std::optional<Mistake> stray_line(const Line& line, const Line& above) {
    if (line.has_key() || line.is_item()) return std::nullopt;
    if (auto odd = line.start.column <= above.start.column ? odd_character(line) : std::nullopt) return odd;
    if (holds(line.text, ":") && line.start.column == above.start.column && above.has_key())
        return invalid(line.start, "this colon has no space after it", "Add one.");
    if (line.start.column >= above.start.column) return std::nullopt;
    return invalid(line.start, "this line starts further left than the one above it",
                   "Below a `|`, indent every line at least as far as the first.");
}

}  // namespace

Mistake explain_failure(std::string_view text, Place stopped, std::string_view complaint) {
    const std::vector<Line> lines = lines_back_from(text, stopped.line);
    std::optional<Mistake> found;
    if (!lines.empty() && holds(lines.front().text, "\t"))
        found = invalid(stopped, "this line holds a tab", "Indent with spaces, not tabs.");
    if (!found && holds(complaint, "flow")) found = unclosed_bracket(lines);
    if (!found && !lines.empty()) found = mistake_within(lines.front(), stopped);
    for (std::size_t at = 0; !found && at < 2 && at + 1 < lines.size(); ++at)
        found = stray_line(lines[at], lines[at + 1]);
    if (!found && lines.size() == 2) found = odd_character(lines.back());
    if (found) return *std::move(found);
    if (holds(complaint, "flow"))
        return invalid(stopped, "a comma, a colon or a bracket cuts a text short here",
                       "Between brackets, put quotation marks round the whole of a text that holds one.");
    const bool under_a_text = lines.size() > 1 && lines[0].has_key() && lines[1].has_key() &&
                              !lines[1].value().empty() && lines[0].start.column > lines[1].start.column;
    if (under_a_text && holds(complaint, "map value"))
        return invalid(lines[0].start, "this line is indented further than the key above it",
                       "Line it up with that key. If it is part of the text, write the text below a `|`.");
    if (holds(complaint, "end of map not found") || holds(complaint, "end of sequence not found"))
        return invalid(stopped, "this line does not fit under the ones above it",
                       "Indent it exactly as far as its fellows, and give it a dash only if they have one.");
    return {stopped, fmt::format("This is not valid YAML ({}).", complaint),
            "Check the indentation and the brackets, and put quotation marks round text that holds a colon."};
}

Mistake swallowed_key(Place at, std::string_view line) {
    return {at,
            fmt::format("{} is indented as part of the text, so players will read it and it does nothing.",
                        in_quotes(line)),
            "If it is an instruction, line it up with the key above the text."};
}

Mistake odd_space_at(Place at, std::string_view space) {
    return {at, fmt::format("This is {}, which YAML takes for a letter.", describe_character(space)),
            "Delete it, and type an ordinary space or a new line if one is needed."};
}

}  // namespace inquest::content
