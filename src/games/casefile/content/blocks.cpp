// The markup that shapes a text: paragraphs, headings, lists, tables, speech and pictures.

#include <algorithm>
#include <sstream>

#include "content/encoding.hpp"
#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

constexpr std::size_t longest_text = 20'000;

enum class Shape { paragraph, heading, quote, tip, speech, item, row, picture };

// The lines of one block, or of one item or row of it, without the mark that gave them their shape.
struct Chunk {
    Shape shape = Shape::paragraph;
    std::string text;
    Origin at;
};

Chunk shape_of(const std::string& line, const Origin& at) {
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

std::vector<Chunk> split(const std::string& text, Origin at) {
    std::vector<Chunk> chunks;
    bool open = false;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line); ++at.line) {
        Chunk chunk = shape_of(tidy_line(line), at);
        const bool continues = open && (chunk.shape == Shape::paragraph ||
                                        (chunk.shape == Shape::quote && chunks.back().shape == Shape::quote));
        open = !chunk.text.empty() && chunk.shape != Shape::heading && chunk.shape != Shape::row;
        if (chunk.text.empty()) continue;
        if (continues) {
            chunks.back().text += '\n' + chunk.text;
        } else {
            chunks.push_back(std::move(chunk));
        }
        if (chunks.back().shape == Shape::picture && chunks.back().text.ends_with(')')) open = false;
    }
    return chunks;
}

class BlockReader {
public:
    BlockReader(Draft& draft, Instructions* pointed) : draft_(draft), pointed_(pointed) {}

    Text read(const std::string& source, const Origin& start) && {
        for (const Chunk& chunk : split(source, start)) add(chunk);
        return std::move(text_);
    }

private:
    void add(const Chunk& chunk) {
        const auto spans = [&](std::size_t from = 0) {
            const auto first = std::min(chunk.text.find_first_not_of(' ', from), chunk.text.size());
            return read_spans(draft_, std::string_view(chunk.text).substr(first), chunk.at, pointed_);
        };
        switch (chunk.shape) {
            case Shape::paragraph:
                return append(Paragraph{spans()});
            case Shape::heading:
                return append(Heading{spans()});
            case Shape::quote:
                return append(Quote{spans()});
            case Shape::tip:
                return append(Tip{spans()});
            case Shape::item:
                return last<List>().items.push_back(spans());
            case Shape::row:
                return add_row(chunk);
            case Shape::picture:
                return add_picture(chunk);
            case Shape::speech:
                const auto colon = chunk.text.find(":**");
                return append(Speech{chunk.text.substr(0, colon), spans(colon + 3)});
        }
    }

    void append(Block block) { text_.push_back(std::move(block)); }

    template <class Kind>
    Kind& last() {
        if (text_.empty() || !std::holds_alternative<Kind>(text_.back())) text_.emplace_back(Kind{});
        return std::get<Kind>(text_.back());
    }

    void add_row(const Chunk& chunk) {
        // Markdown rules a line under a table's head.
        if (chunk.text.find("--") != std::string::npos &&
            chunk.text.find_first_not_of("|-: ") == std::string::npos)
            return;
        std::vector<Spans> row;
        std::istringstream cells(chunk.text);
        for (std::string cell; std::getline(cells, cell, '|');)
            row.push_back(read_spans(draft_, tidy_line(cell), chunk.at, pointed_));
        auto& rows = last<Table>().rows;
        if (!rows.empty() && rows.front().size() != row.size()) {
            draft_.report(chunk.at,
                          fmt::format("This row has {} cells, and the table's first has {}.", row.size(),
                                      rows.front().size()),
                          "Put a | before and after each cell.");
        }
        rows.push_back(std::move(row));
    }

    void add_picture(const Chunk& chunk) {
        const auto close = chunk.text.find("](");
        if (close == std::string::npos || close == 0 || !chunk.text.ends_with(')')) {
            return draft_.report(chunk.at, "This picture is not written out in full.",
                                 "Write ![What it shows](pictures/name.svg) on a line of its own.");
        }
        // The path is not a YAML value, so it is read as a file of its own and its problems are moved here.
        Source path("", content::Node{.kind = content::Node::Kind::text,
                                      .text = chunk.text.substr(close + 2, chunk.text.size() - close - 3)});
        const auto file = content::read_picture(Field(path), draft_.folder);
        for (const Problem& problem : path.problems()) draft_.report(chunk.at, problem.cause, problem.fix);
        std::string caption = chunk.text.substr(0, close);
        std::ranges::replace(caption, '\n', ' ');
        text_.emplace_back(Picture{file.value_or(""), std::move(caption)});
    }

    Draft& draft_;
    Instructions* pointed_;
    Text text_;
};

}  // namespace

Refusable<Writing> find_text(const Draft& draft, const Field& given) {
    const std::string text = given.text();
    Origin start = given.origin();
    const auto ends_in = [key = content::name_key(text)](std::string_view end) { return key.ends_with(end); };
    if (text.find('\n') != std::string::npos) {
        ++start.line;
    } else if (std::ranges::any_of(std::array{".doc", ".docx", ".odt", ".rtf", ".pdf"}, ends_in)) {
        return refuse("Save it as plain text, with a name that ends in .md or .txt.");
    } else if (ends_in(".md") || ends_in(".txt")) {
        return draft.folder(text).map([&](const File& file) {
            return Writing{content::decode_text(*file.bytes), {draft.shown(text), 1, 1}};
        });
    }
    return Writing{text, start};
}

Text read_text(Draft& draft, const Field& given, Instructions* pointed) {
    if (!given) return {};
    if (!given.is_text()) {
        given.report("This should be text.", "Write `text: |`, and the text indented on the lines below.");
        return {};
    }
    const auto found = find_text(draft, given);
    if (!found) {
        given.report(fmt::format("{} cannot be read.", in_quotes(given.text())), found.error().reason);
        return {};
    }
    if (found->text.size() > longest_text) {
        given.report(fmt::format("This text is longer than {} characters.", longest_text),
                     "Spread it over several papers.");
        return {};
    }
    return BlockReader(draft, pointed).read(found->text, found->start);
}

}  // namespace inquest::casefile
