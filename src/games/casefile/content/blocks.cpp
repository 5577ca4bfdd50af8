// Finds a text, and turns its prose into the blocks that browsers get.

#include <algorithm>

#include "content/encoding.hpp"
#include "content/names.hpp"
#include "content/picture.hpp"
#include "content/yaml_mistakes.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

constexpr std::size_t longest_text = 20'000;

namespace prose = content::prose;
using content::holds;
using prose::Shape;

class BlockReader {
public:
    BlockReader(Draft& draft, Origin start, Instructions* pointed)
        : draft_(draft), at_(std::move(start)), pointed_(pointed) {}

    Text read(const std::string& source, int syntax) && {
        const prose::Document document = prose::parse(source, prose::Markup::all, at_.line, syntax);
        for (const prose::Block& block : document.blocks) add(block);
        for (const Problem& problem : document.problems)
            draft_.report({at_.file, problem.line, at_.column}, problem.cause, problem.fix);
        return std::move(text_);
    }

private:
    void add(const prose::Block& block) {
        at_.line = block.line;
        Spans spans = read_spans(draft_, block.spans, at_, pointed_);
        switch (block.shape) {
            case Shape::paragraph:
                return append(Paragraph{std::move(spans)});
            case Shape::heading:
                return append(Heading{std::move(spans)});
            case Shape::quote:
                return append(Quote{std::move(spans)});
            case Shape::tip:
                return append(Tip{std::move(spans)});
            case Shape::speech:
                return append(Speech{block.label, std::move(spans)});
            case Shape::item:
                return last<List>().items.push_back(std::move(spans));
            case Shape::row:
                return add_row(block);
            case Shape::picture:
                return add_picture(block);
            case Shape::scene_break:
                return append(SceneBreak{});
        }
    }

    void append(Block block) { text_.push_back(std::move(block)); }

    template <class Kind>
    Kind& last() {
        if (text_.empty() || !std::holds_alternative<Kind>(text_.back())) text_.emplace_back(Kind{});
        return std::get<Kind>(text_.back());
    }

    void add_row(const prose::Block& block) {
        std::vector<Spans> row;
        row.reserve(block.cells.size());
        for (const prose::Spans& cell : block.cells) row.push_back(read_spans(draft_, cell, at_, pointed_));
        auto& rows = last<Table>().rows;
        if (!rows.empty() && rows.front().size() != row.size()) {
            draft_.report(at_,
                          fmt::format("This row has {} cells, and the table's first has {}.", row.size(),
                                      rows.front().size()),
                          "Put a | before and after each cell.");
        }
        rows.push_back(std::move(row));
    }

    void add_picture(const prose::Block& block) {
        if (const std::vector<Area>& areas = draft_.file.replay.areas; block.path == "plan" && !areas.empty())
            return append(FloorPlan{areas, block.label});
        // The path is not a YAML value, so it is read as a file of its own and its problems are moved here.
        Source path("", content::Node{.kind = content::Node::Kind::text, .text = block.path});
        const auto file = content::read_picture(Field(path), draft_.folder);
        for (const Problem& problem : path.problems()) draft_.report(at_, problem.cause, problem.fix);
        append(Picture{file.value_or(""), block.label});
    }

    Draft& draft_;
    Origin at_;
    Instructions* pointed_;
    Text text_;
};

bool names_a_file(std::string_view text, std::initializer_list<std::string_view> endings) {
    if (holds(text, "\n")) return false;
    const std::string key = content::name_key(text);
    return std::ranges::any_of(endings, [&](std::string_view ending) { return key.ends_with(ending); });
}

bool names_a_text_file(std::string_view text) { return names_a_file(text, {".md", ".txt"}); }

bool names_a_document(std::string_view text) {
    return names_a_file(text, {".doc", ".docx", ".odt", ".rtf", ".pdf"});
}

bool has_a_pause(std::string_view text) {
    return std::ranges::any_of(std::array{", ", ": ", "; ", ". ", "? ", "! "},
                               [&](std::string_view mark) { return holds(text, mark); });
}

// A sentence may end with a file's name, and a file's name may have a few spaces.
bool reads_as_a_sentence(std::string_view text) {
    return has_a_pause(text) || std::ranges::count(text, ' ') >= 3;
}

}  // namespace

tl::expected<Writing, Problem> find_text(const Draft& draft, const Field& given) {
    const std::string text = given.text();
    Origin start = given.origin();
    const auto unreadable = [&](std::string_view fix) {
        return tl::unexpected(problem_at(
            start, fmt::format("{} cannot be read.", in_quotes(text)),
            fmt::format("{}{}", fix,
                        holds(text, " ") ? " If it is the text itself, write it below a `|`." : "")));
    };
    if (names_a_document(text) && !reads_as_a_sentence(text))
        return unreadable("Save it as plain text, with a name that ends in .md or .txt.");
    if (names_a_text_file(text)) {
        const auto file = draft.folder(text);
        if (!file && !reads_as_a_sentence(text)) return unreadable(file.error().reason);
        if (file) {
            auto decoded = content::decode_text(*file->bytes, file->syntax);
            if (decoded) return Writing{*std::move(decoded), {draft.shown(text), 1, 1}};
            decoded.error().file = draft.shown(text);
            return tl::unexpected(decoded.error());
        }
    }
    if (holds(text, "\n")) ++start.line;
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
        const Problem& problem = found.error();
        draft.report({problem.file, problem.line, problem.column}, problem.cause, problem.fix);
        return {};
    }
    if (const std::string& text = found->text;
        text == given.text() && (names_a_text_file(text) || names_a_document(text)) && !has_a_pause(text))
        given.warn(fmt::format("No file called {} can be read, so players will read these very words.",
                               in_quotes(text)),
                   "If they should, write them below a `|`. If not, check the file's name.");
    if (found->text.size() > longest_text) {
        given.report(fmt::format("This text is longer than {} characters.", longest_text),
                     "Spread it over several papers.");
        return {};
    }
    return BlockReader(draft, found->start, pointed).read(found->text, given.source().syntax());
}

}  // namespace inquest::casefile
