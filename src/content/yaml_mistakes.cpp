#include "content/yaml_mistakes.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cctype>
#include <vector>

namespace inquest::content {
namespace {

constexpr auto none = std::string_view::npos;
constexpr auto quote_it = "Put quotation marks round the whole text, or write it on the lines below a `|`.";

std::string_view unindented(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

bool holds(std::string_view text, std::string_view part) { return text.find(part) != none; }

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

std::optional<Mistake> mistake_within(const Line& line, Place stopped) {
    if (line.text.starts_with("•"))
        return invalid(line.start, "a list has no bullets", "Start each item with a dash and a space.");
    if (line.text.starts_with('-') && !line.is_item() && !line.text.starts_with("---"))
        return invalid(line.start, "this dash has no space after it", "Add one.");
    for (const std::string_view text : {line.after_dash(), line.value()}) {
        if (!text.empty() && (holds("*@`%", text.substr(0, 1)) || runs_on(text)))
            return invalid(stopped,
                           fmt::format("text cannot start with {} unless it is quoted", text.front()),
                           text.front() == '"' ? "Write it on the lines below a `|`." : quote_it);
    }
    const Line value{line.start, line.value().substr(0, line.value().find(" #"))};
    if (line.has_key() && value.has_key() && !holds("\"'[{", value.text.substr(0, 1)))
        return invalid(stopped, "this text holds a colon", quote_it);
    return std::nullopt;
}

// A line that is neither a key nor an item is found out only on the line after it.
std::optional<Mistake> stray_line(const Line& line, const Line& above) {
    if (line.has_key() || line.is_item()) return std::nullopt;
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
    if (found) return *std::move(found);
    if (holds(complaint, "end of map not found") || holds(complaint, "end of sequence not found"))
        return invalid(stopped, "this line does not fit under the ones above it",
                       "Indent it exactly as far as its fellows, and give it a dash only if they have one.");
    return {stopped, fmt::format("This is not valid YAML ({}).", complaint),
            "Check the indentation and the brackets, and put quotation marks round text that holds a colon."};
}

std::optional<Mistake> find_slip(std::string_view written, Place at, std::string_view value) {
    if (written.starts_with(value)) {
        const std::string_view rest = unindented(written.substr(value.size()));
        if (rest.size() < 2 || rest[0] != '#' || std::isdigit(static_cast<unsigned char>(rest[1])) == 0)
            return std::nullopt;
        return Mistake{at, "A # starts a comment, so the rest of this line would be lost.",
                       "Put quotation marks round the text. If it is a comment, put a space after the #."};
    }
    const std::string_view first = first_line(written);
    if (first.size() == written.size() || !value.starts_with(first)) return std::nullopt;
    const std::string_view below = first_line(written.substr(first.size() + 1));
    if (!unindented(below).starts_with("- ")) return std::nullopt;
    return Mistake{{at.line + 1, static_cast<int>(below.find('-'))},
                   "This item is indented too far, so it would be joined to the line above.",
                   "Line it up with the other items. For a list within a text, write the text below a `|`."};
}

}  // namespace inquest::content
