#include "content/yaml.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>
#include <algorithm>
#include <map>
#include <sstream>

#include "content/encoding.hpp"
#include "content/names.hpp"
#include "content/yaml_lookalikes.hpp"
#include "content/yaml_slips.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

struct Fatal : std::exception {
    Fatal(const YAML::Mark& at, std::string why, std::string how)
        : mark(at), cause(std::move(why)), fix(std::move(how)) {}
    YAML::Mark mark;
    std::string cause;
    std::string fix;
};

std::vector<Problem> problems_in(const std::string& file, const std::vector<Mistake>& mistakes) {
    std::vector<Problem> problems;
    problems.reserve(mistakes.size());
    for (const auto& [at, cause, fix] : mistakes)
        problems.push_back({file, at.line + 1, at.column + 1, cause, fix});
    return problems;
}

// yaml-cpp ends a text in brackets at a question mark, which YAML does not. So it is given a byte in their
// place that is in no UTF-8. Only one that starts a line means anything to YAML.
constexpr char hidden_question_mark = '\xF8';

std::string with_question_marks_hidden(std::string text) {
    bool line_has_begun = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool marks_a_key = !line_has_begun && (text[at + 1] == ' ' || text[at + 1] == '\n');
        if (text[at] == '?' && !marks_a_key) text[at] = hidden_question_mark;
        line_has_begun = text[at] != '\n' && (line_has_begun || (text[at] != ' ' && text[at] != '-'));
    }
    return text;
}

// Builds the tree from the parser's events, because yaml-cpp's own tree accepts repeated keys and
// expands aliases without limit.
class Builder final : public YAML::EventHandler {
public:
    // The first syntax has no slips, and there `Null` is never a word.
    Builder(std::string file, std::vector<Problem>& problems, std::string_view text, int syntax)
        : file_(std::move(file)),
          problems_(problems),
          text_(syntax == first_syntax ? "" : text),
          finder_(text_) {}

    Node take() { return std::move(root_); }
    const SlipFinder& finder() const { return finder_; }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (anchor != YAML::NullAnchor) finder_.see_start(mark.pos, place_of(mark));
        const std::string word = null_word_at(mark);
        // JSON and YAML give a key no value with these two. Anywhere else they were meant as words.
        const bool means_nothing = word == "~" || (word == "null" && (awaits_value() || open_.empty()));
        if (!word.empty() && !means_nothing) return OnScalar(mark, "?", anchor, word);
        finder_.see_nothing(mark.pos, parent());
        Node node = at(mark, Node::Kind::nothing);
        node.text = word;
        add(std::move(node));
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        throw Fatal(mark, "Aliases (*name) are not allowed.", "Write the value out in full.");
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        Node node = at(mark, Node::Kind::text);
        node.text = value;
        std::ranges::replace(node.text, hidden_question_mark, '?');
        if (written_at(mark).starts_with('|')) node.layout = Node::Layout::block;
        refuse_open_quotation(mark);
        finder_.see_start(mark.pos, place_of(mark));
        if (tag == "?" && !text_.empty()) {
            finder_.see_plain(mark.pos, place_of(mark), node.text, parent());
        } else {
            finder_.see_quoted();
        }
        add(std::move(node));
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value style) override {
        open(mark, Node::Kind::list, style);
    }
    void OnSequenceEnd() override { close(); }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value style) override {
        open(mark, Node::Kind::map, style);
    }
    void OnMapEnd() override { close(); }

private:
    static Place place_of(const YAML::Mark& mark) { return {mark.line, mark.column}; }
    const Node* parent() const { return open_.empty() ? nullptr : &open_.back(); }
    bool awaits_value() const {
        return !open_.empty() && open_.back().keys.size() > open_.back().items.size();
    }

    std::string_view written_at(const YAML::Mark& mark) const {
        return text_.substr(std::min<std::size_t>(mark.pos, text_.size()));
    }

    // The parser lets one run to the end of the file.
    void refuse_open_quotation(const YAML::Mark& mark) const {
        const std::string_view quote = written_at(mark).substr(0, 1);
        if ((quote != "\"" && quote != "'") || holds(written_at(mark).substr(1), quote)) return;
        throw Fatal(mark, fmt::format("The {} that starts this text is never closed.", quote),
                    "Close it with the same straight mark, or write the text on the lines below a `|`.");
    }

    // An empty value is placed at whatever follows it, which may be a key that starts with the same word.
    std::string null_word_at(const YAML::Mark& mark) const {
        const std::string_view written = written_at(mark);
        const bool awaits_key = !open_.empty() && open_.back().kind == Node::Kind::map && !awaits_value();
        for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
            if (!written.starts_with(word)) continue;
            const std::string_view next = unindented(written.substr(word.size())).substr(0, 1);
            if (awaits_key || holds("\n\t#,]}", next)) return std::string(word);
        }
        return "";
    }

    Node at(const YAML::Mark& mark, Node::Kind kind) const {
        if (open_.empty() && root_.kind != Node::Kind::nothing && kind != Node::Kind::nothing) {
            throw Fatal(mark, "A second document starts here.",
                        "Put it in a file of its own, or check the indentation.");
        }
        return Node{kind, mark.line + 1, mark.column + 1};
    }

    void open(const YAML::Mark& mark, Node::Kind kind, YAML::EmitterStyle::value style) {
        if (std::ssize(open_) == deepest_yaml) {
            throw Fatal(mark, fmt::format("This is nested more than {} deep.", deepest_yaml),
                        "Look for a bracket that was never closed.");
        }
        finder_.see_start(mark.pos, place_of(mark));
        open_.push_back(at(mark, kind));
        if (style == YAML::EmitterStyle::Flow) open_.back().layout = Node::Layout::one_line;
    }

    void close() {
        Node node = std::move(open_.back());
        open_.pop_back();
        report_repeated_keys(node);
        add(std::move(node));
    }

    void add(Node node) {
        if (open_.empty()) {
            if (node.kind != Node::Kind::nothing) root_ = std::move(node);
            return;
        }
        Node& parent = open_.back();
        if (parent.kind == Node::Kind::map && parent.keys.size() == parent.items.size()) {
            parent.keys.push_back(std::move(node));
            return;
        }
        // The parser places an empty value at whatever follows it.
        if (parent.kind == Node::Kind::map && node.kind == Node::Kind::nothing) {
            node.line = parent.keys.back().line;
            node.column = parent.keys.back().column;
        }
        parent.items.push_back(std::move(node));
    }

    void report_repeated_keys(const Node& map) {
        std::map<std::string, int> first_lines;
        for (const Node& key : map.keys) {
            const auto [first, fresh] = first_lines.emplace(name_key(key.text), key.line);
            if (fresh) continue;
            problems_.push_back(
                {file_, key.line, key.column,
                 fmt::format("{} is given twice, first on line {}.", in_quotes(key.text), first->second),
                 "Keep one of them."});
        }
    }

    std::string file_;
    std::vector<Problem>& problems_;
    std::string_view text_;
    SlipFinder finder_;
    std::vector<Node> open_;
    Node root_{Node::Kind::nothing, 1, 1};
};

// yaml-cpp takes a tab in the indentation as part of the key, and fails later or not at all.
void refuse_tab_indentation(std::string_view text) {
    YAML::Mark mark;
    for (; !text.empty(); ++mark.line) {
        const std::string_view line = first_line(text);
        const auto first = line.find_first_not_of(" \t");
        if (line.starts_with('\t') && first != std::string_view::npos && line[first] != '#') {
            throw Fatal(mark, "This line is indented with a tab.", "Indent with spaces.");
        }
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
}

// Text copied from a chat or a web page brings code fences, and no-break spaces where YAML needs plain ones.
std::string without_paste_marks(std::string_view text) {
    constexpr std::string_view no_break_space = "\xC2\xA0";
    constexpr std::string_view before_a_gap = "\n :,-";
    std::string plain;
    while (!text.empty()) {
        const char last = plain.empty() ? '\n' : plain.back();
        if (last == '\n' && text.starts_with("```")) {
            text.remove_prefix(first_line(text).size());
        } else if (text.starts_with(no_break_space) && before_a_gap.find(last) != std::string_view::npos) {
            plain += ' ';
            text.remove_prefix(no_break_space.size());
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

void build_tree(ParsedYaml& parsed, const std::string& file, const std::string& text, int syntax) {
    refuse_tab_indentation(text);
    std::istringstream stream(syntax == first_syntax ? text : with_question_marks_hidden(text));
    YAML::Parser parser(stream);
    Builder builder(file, parsed.problems, text, syntax);
    // The parser yields empty documents for ever at a stray comma, so the count is bounded.
    for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
        if (documents == 8) throw Fatal({}, "This is not valid YAML.", "Look for a stray comma or bracket.");
    }
    parsed.root = builder.take();
    parsed.slips = problems_in(file, builder.finder().slips);
    std::ranges::move(problems_in(file, builder.finder().warnings), std::back_inserter(parsed.warnings));
}

}  // namespace

const Node* Node::find(std::string_view key) const {
    const std::string wanted = name_key(key);
    for (std::size_t at = 0; at < keys.size(); ++at) {
        if (keys[at].text == key || name_key(keys[at].text) == wanted) return &items[at];
    }
    return nullptr;
}

ParsedYaml parse_yaml(const std::string& file, std::string_view bytes, int syntax) {
    // A stored file may have grown on being made UTF-8.
    if (bytes.size() > largest_yaml && syntax != first_syntax)
        return {
            .problems = {{file, 0, 0, "The file is larger than 1 MB.", "Check that it is the right file."}}};
    auto decoded = decode_text(bytes, syntax);
    if (!decoded) {
        decoded.error().file = file;
        return {.problems = {decoded.error()}};
    }
    const std::string text = without_paste_marks(*decoded);
    const Lookalikes lookalikes = syntax == first_syntax ? Lookalikes{} : find_lookalikes(text);
    ParsedYaml parsed{.problems = problems_in(file, lookalikes.mistakes),
                      .warnings = problems_in(file, lookalikes.warnings)};
    if (!parsed.problems.empty()) return parsed;
    try {
        build_tree(parsed, file, text, syntax);
    } catch (const Fatal& fatal) {
        parsed.problems.push_back({file, fatal.mark.line + 1, fatal.mark.column + 1, fatal.cause, fatal.fix});
    } catch (const YAML::Exception& error) {
        const Mistake mistake =
            explain_failure(text, {error.mark.line, error.mark.column}, tidy_line(error.msg));
        parsed.problems.push_back(problems_in(file, {mistake}).front());
    }
    return parsed;
}

}  // namespace inquest::content
