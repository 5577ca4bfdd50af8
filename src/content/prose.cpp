#include "content/prose.hpp"

#include <algorithm>
#include <sstream>

#include "content/characters.hpp"
#include "content/prose_spans.hpp"
#include "core/text.hpp"

namespace inquest::content::prose {
namespace {

// The lines of one block, or of one item or row of it, without the mark that gave them their shape.
struct Chunk {
    Shape shape = Shape::paragraph;
    std::string text;
    int line = 0;
};

Chunk shape_of(const std::string& line, int at) {
    const auto after = [&](std::size_t mark) { return tidy_line(line.substr(mark)); };
    const auto hashes = line.find_first_not_of('#');
    if (hashes != 0 && hashes != std::string::npos && line[hashes] == ' ')
        return {Shape::heading, after(hashes), at};
    if (line.starts_with('>')) return {Shape::quote, after(1), at};
    if (line.starts_with("Tip: ")) return {Shape::tip, after(4), at};
    if (line.starts_with("- ") || line.starts_with("* ")) return {Shape::item, after(1), at};
    if (line.starts_with('|')) return {Shape::row, after(1), at};
    if (line.starts_with("![")) return {Shape::picture, after(2), at};
    if (line.starts_with("**") && line.size() > 2 && line.find(":**") == line.find('*', 2) - 1)
        return {Shape::speech, after(2), at};
    return {Shape::paragraph, line, at};
}

// Such as `* * *`, `---` or a lone `#`.
bool is_scene_break(std::string_view line) {
    if (line == "#" || line == "⁂") return true;
    int marks = 0;
    for (; !line.empty(); ++marks) {
        const std::size_t size = line.find_first_of("*-_~#") == 0
                                     ? 1
                                     : leading_bullet(line).size() + leading_long_dash(line).size();
        if (size == 0) return false;
        line.remove_prefix(size);
        if (line.starts_with(' ')) line.remove_prefix(1);
    }
    return marks >= 3;
}

// What a line of a pasted list starts with.
enum class ListMark { none, bullet, dash, number };

ListMark list_mark_of(std::string_view line) {
    if (line.starts_with("> ")) line.remove_prefix(2);
    if (!leading_bullet(line).empty() || line.starts_with("* ")) return ListMark::bullet;
    if (!leading_long_dash(line).empty() || line.starts_with("- ")) return ListMark::dash;
    return starts_with_numbering(line) ? ListMark::number : ListMark::none;
}

// Groups a text's lines into chunks.
class Splitter {
public:
    Splitter(const std::string& text, Markup markup, int syntax)
        : markup_(markup), knows_pasted_lists_(syntax != first_syntax) {
        std::istringstream stream(text);
        for (std::string line; std::getline(stream, line);) lines_.push_back(tidy_line(line));
    }

    std::vector<Chunk> split(int first_line) && {
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            const int number = first_line + static_cast<int>(at);
            if (knows_pasted_lists_ && is_scene_break(lines_[at]) && !(open_ && in_emphasis_)) {
                chunks_.push_back({Shape::scene_break, "", number});
                open_ = false;
                continue;
            }
            Chunk chunk = markup_ == Markup::all ? shape_of(lines_[at], number)
                                                 : Chunk{Shape::paragraph, lines_[at], number};
            const bool listed = knows_pasted_lists_ && is_listed(at);
            if (listed && chunk.shape == Shape::paragraph) shape_as_item(chunk, at);
            add(std::move(chunk), listed);
        }
        return std::move(chunks_);
    }

private:
    // An index past either end has no mark.
    ListMark mark_at(std::size_t at) const {
        return at < lines_.size() ? list_mark_of(lines_[at]) : ListMark::none;
    }

    bool has_a_fellow(std::size_t at) const {
        const bool numbered = mark_at(at) == ListMark::number;
        const ListMark below = mark_at(at + 1);
        if ((open_ && in_list_) || (below != ListMark::none && (below == ListMark::number) == numbered))
            return true;
        if (!lines_[at].starts_with("1.") && !lines_[at].starts_with("1)")) return false;
        constexpr std::size_t longest_item = 10;
        for (std::size_t next = at + 1;
             next < at + longest_item && next < lines_.size() && !lines_[next].empty(); ++next) {
            if (mark_at(next) == ListMark::number) return true;
        }
        return false;
    }

    // A wrapped sentence may happen to put a dash or a number at the start of a line.
    bool is_listed(std::size_t at) const {
        const ListMark mark = mark_at(at);
        if (mark == ListMark::none || !open_) return mark != ListMark::none;
        const std::string& above = lines_[at - 1];
        if (in_emphasis_ || chunks_.back().shape == Shape::picture || awaited_closer(above) == ")" ||
            std::ranges::count(above, '[') > std::ranges::count(above, ']') ||
            (above.find("](") != std::string::npos &&
             above.find(')', above.rfind("](")) == std::string::npos))
            return false;
        return mark == ListMark::bullet || has_a_fellow(at) || above.find_last_of(":.!?") == above.size() - 1;
    }

    // A long dash may open a speech or a signature, and there it stays, as numbers do.
    void shape_as_item(Chunk& chunk, std::size_t at) const {
        if (markup_ == Markup::emphasis) {
            if (chunk.text.starts_with("* ")) chunk.text.replace(0, 1, "•");
            return;
        }
        const std::string_view dash = chunk.text.starts_with("– ") && has_a_fellow(at) ? "–" : "";
        const std::size_t mark = leading_bullet(chunk.text).size() + dash.size();
        if (mark > 0 && mark < chunk.text.size())
            chunk = {Shape::item, tidy_line(chunk.text.substr(mark)), chunk.line};
    }

    void add(Chunk chunk, bool listed) {
        const bool continues = open_ && !listed &&
                               (chunk.shape == Shape::paragraph ||
                                (chunk.shape == Shape::quote && chunks_.back().shape == Shape::quote));
        open_ = !chunk.text.empty() && chunk.shape != Shape::heading && chunk.shape != Shape::row;
        if (chunk.text.empty()) return;
        if (!continues) {
            in_list_ = listed;
            // The stars that open a speaker's name have been taken off.
            in_emphasis_ = chunk.shape == Shape::speech;
        }
        follow_emphasis(chunk.text);
        if (continues) {
            chunks_.back().text += '\n' + chunk.text;
        } else {
            chunks_.push_back(std::move(chunk));
        }
        if (chunks_.back().shape == Shape::picture && chunks_.back().text.ends_with(')')) open_ = false;
    }

    void follow_emphasis(std::string_view text) {
        for (std::size_t at = 0; at < text.size(); ++at) {
            const bool starts_a_run =
                text[at] == '*' && (at == 0 || (text[at - 1] != '*' && text[at - 1] != '\\'));
            in_emphasis_ = in_emphasis_ != starts_a_run;
        }
    }

    Markup markup_;
    bool knows_pasted_lists_;
    std::vector<std::string> lines_;
    std::vector<Chunk> chunks_;
    // These three are about the last chunk.
    bool open_ = false;
    bool in_list_ = false;
    bool in_emphasis_ = false;
};

void add_row(Document& document, const Chunk& chunk) {
    // Markdown rules a line under a table's head.
    if (chunk.text.find("--") != std::string::npos &&
        chunk.text.find_first_not_of("|-: ") == std::string::npos)
        return;
    Block& row = document.blocks.emplace_back(Block{Shape::row, chunk.line});
    std::istringstream cells(chunk.text);
    for (std::string cell; std::getline(cells, cell, '|');)
        row.cells.push_back(parse_spans(tidy_line(cell), Markup::all, chunk.line, document.problems));
}

void add_picture(Document& document, const Chunk& chunk) {
    const auto close = chunk.text.find("](");
    if (close == std::string::npos || close == 0 || !chunk.text.ends_with(')')) {
        return document.problems.push_back(
            {"", chunk.line, 0, "This picture is not written out in full.",
             "Write ![What it shows](pictures/name.svg) on a line of its own."});
    }
    Block& picture = document.blocks.emplace_back(Block{Shape::picture, chunk.line});
    picture.label = chunk.text.substr(0, close);
    std::ranges::replace(picture.label, '\n', ' ');
    picture.path = chunk.text.substr(close + 2, chunk.text.size() - close - 3);
}

void add_text(Document& document, const Chunk& chunk, Markup markup) {
    Block& block = document.blocks.emplace_back(Block{chunk.shape, chunk.line});
    std::string_view text = chunk.text;
    if (chunk.shape == Shape::speech) {
        block.label = text.substr(0, text.find(":**"));
        text.remove_prefix(std::min(text.find_first_not_of(' ', block.label.size() + 3), text.size()));
    }
    block.spans = parse_spans(text, markup, chunk.line, document.problems);
}

}  // namespace

Document parse(const std::string& text, Markup markup, int first_line, int syntax) {
    Document document;
    for (const Chunk& chunk : Splitter(text, markup, syntax).split(first_line)) {
        if (chunk.shape == Shape::row) {
            add_row(document, chunk);
        } else if (chunk.shape == Shape::picture) {
            add_picture(document, chunk);
        } else if (chunk.shape == Shape::scene_break && markup == Markup::emphasis) {
            document.blocks.push_back({Shape::paragraph, chunk.line, {Words{"* * *"}}});
        } else {
            add_text(document, chunk, markup);
        }
    }
    return document;
}

}  // namespace inquest::content::prose
