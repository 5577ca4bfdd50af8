#pragma once

// A writer's text, parsed. It stays text, and is never HTML.
//
// The markup looks like Markdown but is not CommonMark, and saved games depend on the differences: a star
// always switches its style, a link's target may hold spaces, a table needs no rule under its head, nothing
// nests, and every other sign is plain.

#include <variant>

#include "core/describe.hpp"
#include "core/work.hpp"

namespace inquest::content::prose {

struct Words {
    std::string text;
    bool bold = false;
    bool italic = false;
};
INQUEST_DESCRIBE(Words, (text, bold, italic))

// `[words](target)`. Each game gives targets and tags their meaning.
struct Link {
    std::string words;
    std::string target;
    int line = 0;
};

// `{name}`.
struct Tag {
    std::string name;
    int line = 0;
};

using Span = std::variant<Words, Link, Tag>;
using Spans = std::vector<Span>;

enum class Shape { paragraph, heading, quote, tip, speech, item, row, picture, scene_break };

// Each item of a list and each row of a table is a block of its own.
struct Block {
    Shape shape = Shape::paragraph;
    int line = 0;
    Spans spans;
    // A row has these in place of spans.
    std::vector<Spans> cells;
    // Who is speaking, or what a picture shows.
    std::string label;
    // A picture's.
    std::string path;
};

// With `emphasis` there are only paragraphs of words, and the other markup is plain text. An item of a list
// is then a paragraph that starts with its mark, as a numbered line always is.
enum class Markup { emphasis, all };

struct Document {
    std::vector<Block> blocks;
    // They have a line, but no file or column.
    std::vector<Problem> problems;
};

Document parse(const std::string& text, Markup markup, int first_line = 1, int syntax = newest_syntax);

}  // namespace inquest::content::prose
