#include "content/prose_spans.hpp"

#include <algorithm>
#include <cctype>

#include "core/text.hpp"

namespace inquest::content::prose {
namespace {

constexpr std::size_t longest_tag = 60;
constexpr std::size_t longest_link_part = 300;

class SpanParser {
public:
    SpanParser(std::string_view text, int line, std::vector<Problem>& problems)
        : rest_(text), line_(line), problems_(problems) {}

    Spans parse(Markup markup) && {
        const int start = line_;
        while (!rest_.empty()) {
            if (!stars() && (markup == Markup::emphasis || (!link() && !tag()))) letter();
        }
        if (style_.bold || style_.italic)
            report(start, "A * in this paragraph is never closed.",
                   "Close it with the same stars, or write `\\*` for a plain star.");
        return std::move(spans_);
    }

private:
    void report(int line, std::string cause, std::string fix) {
        problems_.push_back({"", line, 0, std::move(cause), std::move(fix)});
    }

    std::string take(std::size_t length) {
        std::string taken(rest_.substr(0, length));
        rest_.remove_prefix(taken.size());
        line_ += static_cast<int>(std::ranges::count(taken, '\n'));
        std::ranges::replace(taken, '\n', ' ');
        return taken;
    }

    void add(Span span) {
        in_words_ = std::holds_alternative<Words>(span);
        spans_.push_back(std::move(span));
    }

    // A backslash makes any punctuation plain.
    void letter() {
        if (rest_.size() > 1 && rest_[0] == '\\' && std::ispunct(static_cast<unsigned char>(rest_[1])) != 0)
            take(1);
        if (!in_words_) add(style_);
        std::get<Words>(spans_.back()).text += take(1);
    }

    bool stars() {
        if (!rest_.starts_with('*')) return false;
        const bool doubled = rest_.starts_with("**");
        bool& style = doubled ? style_.bold : style_.italic;
        style = !style;
        take(doubled ? 2 : 1);
        in_words_ = false;
        return true;
    }

    bool tag() {
        const auto end =
            rest_.starts_with('{') ? rest_.substr(0, longest_tag).find('}') : std::string_view::npos;
        if (end == std::string_view::npos) return false;
        std::string name = take(end + 1).substr(1, end - 1);
        add(Tag{std::move(name), line_});
        return true;
    }

    // Brackets with no target after them, as in [inaudible], are plain text.
    bool link() {
        const auto close = rest_.starts_with('[') ? rest_.substr(0, longest_link_part).find_first_of("[]", 1)
                                                  : std::string_view::npos;
        if (close == std::string_view::npos || !rest_.substr(close).starts_with("](")) return false;
        const int line = line_;
        std::string words = take(close + 2).substr(1, close - 1);
        std::erase(words, '*');
        const auto end = rest_.substr(0, longest_link_part).find(')');
        if (end == std::string_view::npos) {
            report(line, fmt::format("The link on {} is never closed.", in_quotes(words)),
                   "End it with a ).");
            return true;
        }
        if (tidy_line(words).empty())
            report(line, "This link has no words.", "Put some between its square brackets.");
        add(Link{std::move(words), tidy_line(take(end + 1).substr(0, end)), line});
        return true;
    }

    std::string_view rest_;
    int line_;
    std::vector<Problem>& problems_;
    Spans spans_;
    Words style_;
    bool in_words_ = false;
};

}  // namespace

Spans parse_spans(std::string_view text, Markup markup, int line, std::vector<Problem>& problems) {
    return SpanParser(text, line, problems).parse(markup);
}

}  // namespace inquest::content::prose
