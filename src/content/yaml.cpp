#include "content/yaml.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>
#include <map>
#include <sstream>

#include "content/encoding.hpp"
#include "content/names.hpp"
#include "content/yaml_mistakes.hpp"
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

Problem problem_in(const std::string& file, Mistake mistake) {
    return {file, mistake.at.line + 1, mistake.at.column + 1, std::move(mistake.cause),
            std::move(mistake.fix)};
}

// Builds the tree from the parser's events, because yaml-cpp's own tree accepts repeated keys and
// expands aliases without limit.
class Builder final : public YAML::EventHandler {
public:
    // Slips are noted only if the `text` is given.
    Builder(std::string file, std::vector<Problem>& problems, std::string_view text = {})
        : file_(std::move(file)), problems_(problems), text_(text) {}

    Node take() { return std::move(root_); }
    std::vector<Problem> take_slips() { return std::move(slips_); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        add(at(mark, Node::Kind::nothing));
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        throw Fatal(mark, "Aliases (*name) are not allowed.", "Write the value out in full.");
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        const bool unquoted = tag == "?";
        if (unquoted && mark.pos < std::ssize(text_)) {
            if (auto slip = find_slip(text_.substr(mark.pos), {mark.line, mark.column}, value))
                slips_.push_back(problem_in(file_, *std::move(slip)));
        }
        Node node = at(mark, Node::Kind::text);
        node.text = value;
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
    std::vector<Problem> slips_;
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

std::optional<Node> parse(const std::string& file, std::string_view bytes, std::vector<Problem>& problems,
                          std::vector<Problem>* slips) {
    if (bytes.size() > largest_yaml) {
        problems.push_back({file, 0, 0, "The file is larger than 1 MB.", "Check that it is the right file."});
        return std::nullopt;
    }
    const std::string text = without_paste_marks(decode_text(bytes));
    if (text.find('\0') != std::string::npos) {
        problems.push_back({file, 0, 0, "This is not a text file.", "Save it as plain text."});
        return std::nullopt;
    }
    try {
        refuse_tab_indentation(text);
        std::istringstream stream(text);
        YAML::Parser parser(stream);
        Builder builder(file, problems, slips != nullptr ? text : std::string_view());
        // The parser yields empty documents for ever at a stray comma, so the count is bounded.
        for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
            if (documents == 8)
                throw Fatal({}, "This is not valid YAML.", "Look for a stray comma or bracket.");
        }
        if (slips != nullptr) *slips = builder.take_slips();
        return builder.take();
    } catch (const Fatal& fatal) {
        problems.push_back({file, fatal.mark.line + 1, fatal.mark.column + 1, fatal.cause, fatal.fix});
    } catch (const YAML::Exception& error) {
        problems.push_back(problem_in(
            file, explain_failure(text, {error.mark.line, error.mark.column}, tidy_line(error.msg))));
    }
    return std::nullopt;
}

}  // namespace

const Node* Node::find(std::string_view key) const {
    const std::string wanted = name_key(key);
    for (std::size_t at = 0; at < keys.size(); ++at) {
        if (keys[at].text == key || name_key(keys[at].text) == wanted) return &items[at];
    }
    return nullptr;
}

std::optional<Node> parse_yaml(const std::string& file, std::string_view bytes,
                               std::vector<Problem>& problems) {
    return parse(file, bytes, problems, nullptr);
}

std::vector<Problem> slips_in(const std::string& file, std::string_view bytes) {
    std::vector<Problem> told_elsewhere;
    std::vector<Problem> slips;
    parse(file, bytes, told_elsewhere, &slips);
    return slips;
}

}  // namespace inquest::content
