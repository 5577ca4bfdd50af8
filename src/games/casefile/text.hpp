#pragma once

// Prose as browsers get it, with its links looked up.

#include <optional>
#include <variant>
#include <vector>

#include "content/prose.hpp"

namespace inquest::casefile {

using content::prose::Words;

struct LeadLink {
    std::string text;
    int lead = 0;
};
INQUEST_DESCRIBE(LeadLink, (text, lead))

// To a record or any other paper of the same case, by its name. The team may not have that paper.
struct PaperLink {
    std::string text;
    std::string paper;
};
INQUEST_DESCRIBE(PaperLink, (text, paper))

struct SignatureLink {
    std::string text;
    std::string code;
};
INQUEST_DESCRIBE(SignatureLink, (text, code))

// A general-knowledge phrase: what to search the web for, and a note for offline play.
struct Lookup {
    std::string text;
    std::string phrase;
    std::string note;
};
INQUEST_DESCRIBE(Lookup, (text, phrase, note))

enum class StressLevel { low, medium, high };
BOOST_DESCRIBE_ENUM(StressLevel, low, medium, high)

// How a speaker said the words before it.
struct StressMark {
    StressLevel level = StressLevel::low;
};
INQUEST_DESCRIBE(StressMark, (level))

using Span = std::variant<Words, LeadLink, PaperLink, SignatureLink, Lookup, StressMark>;
using Spans = std::vector<Span>;

struct Paragraph {
    Spans spans;
};
INQUEST_DESCRIBE(Paragraph, (spans))

struct Heading {
    Spans spans;
};
INQUEST_DESCRIBE(Heading, (spans))

struct Quote {
    Spans spans;
};
INQUEST_DESCRIBE(Quote, (spans))

// A note to the players, outside the story.
struct Tip {
    Spans spans;
};
INQUEST_DESCRIBE(Tip, (spans))

struct Speech {
    std::string speaker;
    Spans spans;
};
INQUEST_DESCRIBE(Speech, (speaker, spans))

struct List {
    std::vector<Spans> items;
};
INQUEST_DESCRIBE(List, (items))

// The first row is the head.
struct Table {
    std::vector<std::vector<Spans>> rows;
};
INQUEST_DESCRIBE(Table, (rows))

struct Picture {
    std::string file;
    std::string caption;
};
INQUEST_DESCRIBE(Picture, (file, caption))

enum class AreaKind { room, passage, outside };
BOOST_DESCRIBE_ENUM(AreaKind, room, passage, outside)

// In squares, from the top left.
struct Area {
    std::string name;
    AreaKind kind = AreaKind::room;
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};
INQUEST_DESCRIBE(Area, (name, kind, x, y, width, height))

// A picture that the browser draws.
struct FloorPlan {
    std::vector<Area> areas;
    std::string caption;
};
INQUEST_DESCRIBE(FloorPlan, (areas, caption))

struct SceneBreak {};
INQUEST_DESCRIBE(SceneBreak, ())

using Block =
    std::variant<Paragraph, Heading, Quote, Tip, Speech, List, Table, Picture, SceneBreak, FloorPlan>;
using Text = std::vector<Block>;

}  // namespace inquest::casefile
