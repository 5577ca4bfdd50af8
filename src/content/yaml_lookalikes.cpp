#include "content/yaml_lookalikes.hpp"

#include <algorithm>

#include "content/characters.hpp"

namespace inquest::content {
namespace {

constexpr auto start_with_a_hyphen =
    "Start each item of a list with a hyphen (-) and a space. For a list within a text, write the text below "
    "a `|`.";

struct FileLine {
    Place start;
    // Without its indentation.
    std::string_view text;

    Place place_of(std::string_view part) const {
        return {start.line, start.column + static_cast<int>(part.data() - text.data())};
    }
    std::string_view after_dashes() const {
        std::string_view rest = text;
        while (rest.starts_with("- ")) rest = unindented(rest.substr(2));
        return rest;
    }
    bool has_key() const { return holds(text, ": ") || text.ends_with(':'); }
    std::string_view value() const {
        return holds(text, ": ") ? unindented(text.substr(text.find(": ") + 2)) : after_dashes();
    }
};

bool starts_like_an_item(std::string_view text) {
    return text.starts_with("- ") || !leading_bullet(text).empty() || !leading_long_dash(text).empty() ||
           starts_with_numbering(text);
}

// The column beyond which the lines below are text, if this one ends with a `|` or a `>`.
std::optional<int> text_block_margin(const FileLine& line) {
    const std::string_view said = line.text.substr(0, line.text.find(" #"));
    const std::size_t mark = said.find_last_not_of(" \t+-123456789");
    if (mark == std::string_view::npos || !holds("|>", said.substr(mark, 1))) return std::nullopt;
    if (mark > 0 && said[mark - 1] != ' ' && said[mark - 1] != '\t') return std::nullopt;
    if (holds(said, ":")) return line.place_of(line.after_dashes()).column;
    return mark == 0 ? line.start.column - 1 : line.start.column;
}

// Once a `>` has joined its lines, nothing can tell where they began. No sentence starts with a small letter.
std::optional<Mistake> lost_by_folding(const FileLine& line, std::string_view above) {
    if (starts_like_an_item(line.text) && starts_like_an_item(above))
        return Mistake{line.start, "A `>` joins the lines below it, so this list runs together.",
                       "Write `|` in its place."};
    const std::string_view rest = line.text.substr(
        std::min(line.text.find_first_not_of("abcdefghijklmnopqrstuvwxyz "), line.text.size()));
    const bool is_like_a_key = rest.size() < line.text.size() && (rest == ":" || rest.starts_with(": "));
    if (is_like_a_key && (above.empty() || above.find_last_of(".!?") == above.size() - 1))
        return swallowed_key(line.start, line.text);
    return std::nullopt;
}

// The lines that are YAML's own, and not comments or the text below a `|` or a `>`.
std::vector<FileLine> lines_of_structure(std::string_view text, std::vector<Mistake>& warnings) {
    std::vector<FileLine> lines;
    std::optional<int> margin;
    bool folds = false;
    std::string_view above;
    for (int number = 0; !text.empty(); ++number) {
        const std::string_view whole = first_line(text);
        text.remove_prefix(std::min(text.size(), whole.size() + 1));
        const std::string_view said = unindented(whole);
        const FileLine line{{number, static_cast<int>(whole.size() - said.size())}, said};
        const bool in_text = margin && line.start.column > *margin;
        if (auto lost = in_text && folds ? lost_by_folding(line, above) : std::nullopt) {
            warnings.push_back(*std::move(lost));
            folds = false;
        }
        above = in_text ? said : "";
        if (said.empty() || in_text || said.starts_with('#')) continue;
        margin = text_block_margin(line);
        folds = line.value().starts_with('>');
        lines.push_back(line);
    }
    return lines;
}

// Within a text, or before one, such a space does no harm.
std::optional<Mistake> misplaced_space(const FileLine& line) {
    const auto named = [&](std::string_view space) { return odd_space_at(line.place_of(space), space); };
    if (const auto space = leading_odd_space(line.text); !space.empty()) {
        // One with no width drops out of a key, and moves nothing.
        const std::string_view next = line.text.substr(space.size(), 1);
        const bool harmless = holds("\u200B\u2060\uFEFF", space) && !holds(" -#\"", next) && line.has_key();
        if (!harmless) return named(space);
    }
    for (const std::size_t mark :
         {line.text.starts_with('-') ? 0 : std::string_view::npos, line.text.find(':')}) {
        if (mark == std::string_view::npos) continue;
        const std::string_view after = line.text.substr(mark + 1);
        if (const auto space = leading_odd_space(after); !space.empty()) return named(space);
        const std::string_view space = leading_odd_space(unindented(after));
        if (!space.empty() && holds("[{|>\"'", unindented(after).substr(space.size(), 1)))
            return named(space);
    }
    return std::nullopt;
}

// A lone line that starts with a dash or a number may be a sentence.
std::optional<Mistake> false_item(const FileLine& line, bool beside_an_item) {
    const auto named = [&](std::string_view what) {
        return Mistake{line.start, fmt::format("This line starts with {}, which makes no list here.", what),
                       start_with_a_hyphen};
    };
    if (const auto bullet = leading_bullet(line.text); !bullet.empty())
        return named(describe_character(bullet));
    if (line.text.starts_with("* ")) return named("a star (*)");
    const std::string_view dash = leading_long_dash(line.text);
    if (!dash.empty() && (beside_an_item || line.has_key())) return named(describe_character(dash));
    if (beside_an_item && starts_with_numbering(line.text) && !line.has_key()) return named("numbering");
    return std::nullopt;
}

std::optional<Mistake> mixed_quotes(const FileLine& line) {
    const std::string_view value = line.value();
    const std::size_t open = value.find('"');
    if (open == std::string_view::npos || value.rfind('"') != open) return std::nullopt;
    const bool opens_a_text = open == 0 || holds("[{", value.substr(0, 1));
    const std::size_t curly = value.find("”", open);
    if (!opens_a_text || curly == std::string_view::npos || holds(value.substr(open), "“"))
        return std::nullopt;
    return Mistake{line.place_of(value.substr(curly)),
                   "This text opens with a straight quotation mark and closes with a curly one.",
                   R"(Type a straight one (") here.)"};
}

}  // namespace

Lookalikes find_lookalikes(std::string_view text) {
    Lookalikes found;
    const std::vector<FileLine> lines = lines_of_structure(text, found.warnings);
    for (std::size_t at = 0; at < lines.size() && found.mistakes.size() <= most_problems; ++at) {
        const auto is_fellow_item = [&](std::size_t other) {
            return other < lines.size() && lines[other].start.column == lines[at].start.column &&
                   starts_like_an_item(lines[other].text);
        };
        auto mistake = misplaced_space(lines[at]);
        if (!mistake) mistake = false_item(lines[at], is_fellow_item(at - 1) || is_fellow_item(at + 1));
        if (!mistake) mistake = mixed_quotes(lines[at]);
        if (mistake) found.mistakes.push_back(*std::move(mistake));
    }
    return found;
}

}  // namespace inquest::content
