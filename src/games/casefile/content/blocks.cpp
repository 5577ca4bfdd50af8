// Finds a text, and turns its prose into the blocks that browsers get.

#include <algorithm>

#include "content/encoding.hpp"
#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

constexpr std::size_t longest_text = 20'000;

namespace prose = content::prose;
using prose::Shape;

class BlockReader {
public:
    BlockReader(Draft& draft, Origin start, Instructions* pointed)
        : draft_(draft), at_(std::move(start)), pointed_(pointed) {}

    Text read(const std::string& source) && {
        const prose::Document document = prose::parse(source, prose::Markup::all, at_.line);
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
    return BlockReader(draft, found->start, pointed).read(found->text);
}

}  // namespace inquest::casefile
