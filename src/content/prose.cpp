#include "content/prose.hpp"

#include <algorithm>
#include <sstream>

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

std::vector<Chunk> split(const std::string& text, Markup markup, int at) {
    std::vector<Chunk> chunks;
    bool open = false;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line); ++at) {
        Chunk chunk = markup == Markup::all ? shape_of(tidy_line(line), at)
                                            : Chunk{Shape::paragraph, tidy_line(line), at};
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

Document parse(const std::string& text, Markup markup, int first_line) {
    Document document;
    for (const Chunk& chunk : split(text, markup, first_line)) {
        if (chunk.shape == Shape::row) {
            add_row(document, chunk);
        } else if (chunk.shape == Shape::picture) {
            add_picture(document, chunk);
        } else {
            add_text(document, chunk, markup);
        }
    }
    return document;
}

}  // namespace inquest::content::prose
