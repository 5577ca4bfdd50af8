// The markup within a paragraph: emphasis, links and stress marks.

#include <algorithm>

#include "content/emphasis.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

enum class LinkKind { lead, record, signature, lookup, paper };

class SpanReader {
public:
    SpanReader(Draft& draft, std::string_view text, Origin at, Instructions* pointed)
        : draft_(draft), rest_(text), at_(std::move(at)), pointed_(pointed) {}

    Spans read() && {
        const Origin start = at_;
        while (!rest_.empty()) {
            if (!escape() && !emphasis_.take_mark(rest_) && !link() && !stress_mark()) add_letters(take(1));
        }
        if (emphasis_.is_open())
            draft_.report(start, content::Emphasis::unclosed, content::Emphasis::how_to_close);
        return std::move(spans_);
    }

private:
    std::string take(std::size_t length) {
        std::string taken(rest_.substr(0, length));
        rest_.remove_prefix(taken.size());
        at_.line += static_cast<int>(std::ranges::count(taken, '\n'));
        std::ranges::replace(taken, '\n', ' ');
        return taken;
    }

    void add_letters(std::string_view letters) {
        const Words* last = spans_.empty() ? nullptr : std::get_if<Words>(&spans_.back());
        if (last == nullptr || last->bold != emphasis_.bold || last->italic != emphasis_.italic)
            spans_.emplace_back(Words{"", emphasis_.bold, emphasis_.italic});
        std::get<Words>(spans_.back()).text += letters;
    }

    bool escape() {
        const auto sign = content::take_escaped(rest_);
        if (sign) add_letters(std::string(1, *sign));
        return sign.has_value();
    }

    bool stress_mark() {
        static const std::vector<std::string> levels{"low", "medium", "high"};
        const auto end =
            rest_.starts_with('{') ? rest_.substr(0, longest_name).find('}') : std::string_view::npos;
        if (end == std::string_view::npos) return false;
        const auto level = draft_.find_among(take(end + 1).substr(1, end - 1), levels, "stress level", at_);
        spans_.emplace_back(StressMark{static_cast<StressLevel>(level.value_or(0))});
        return true;
    }

    // Brackets with no target after them, as in [inaudible], are plain text.
    bool link() {
        static const std::vector<std::string> kinds{"lead", "record", "signature", "lookup", "paper"};
        const auto close = rest_.starts_with('[') ? rest_.substr(0, longest_line).find_first_of("[]", 1)
                                                  : std::string_view::npos;
        if (close == std::string_view::npos || !rest_.substr(close).starts_with("](")) return false;
        const Origin at = at_;
        std::string words = take(close + 2).substr(1, close - 1);
        std::erase(words, '*');
        const auto end = rest_.substr(0, longest_line).find(')');
        if (end == std::string_view::npos) {
            draft_.report(at, fmt::format("The link on {} is never closed.", in_quotes(words)),
                          "End it with a ).");
            return true;
        }
        const std::string target = tidy_line(take(end + 1).substr(0, end));
        const auto space = target.find(' ');
        const std::string name = space == std::string::npos ? words : target.substr(space + 1);
        if (tidy_line(words).empty())
            draft_.report(at, "This link has no words.", "Put some between its square brackets.");
        if (const auto kind = draft_.find_among(target.substr(0, space), kinds, "kind of link", at))
            add_link(static_cast<LinkKind>(*kind), words, name, at);
        return true;
    }

    void add_link(LinkKind kind, const std::string& words, const std::string& name, const Origin& at) {
        Instructions ignored;
        Instructions& pointed = pointed_ != nullptr ? *pointed_ : ignored;
        if (kind == LinkKind::lookup) {
            if (const auto phrase = draft_.find_among(name, draft_.phrases, "lookup", at))
                spans_.emplace_back(Lookup{words, draft_.phrases[*phrase], draft_.notes[*phrase]});
        } else if (kind == LinkKind::signature) {
            std::vector<std::string> names;
            names.reserve(draft_.file.traces.size());
            for (const Trace& trace : draft_.file.traces) names.push_back(trace.name);
            const auto trace = draft_.find_among(name, names, "signature", at);
            if (!trace) return;
            spans_.emplace_back(SignatureLink{words, draft_.file.traces[*trace].signature.code});
            pointed.shows.push_back(*trace);
        } else if (kind == LinkKind::lead) {
            const auto front = draft_.find(name, a_lead, at);
            if (!front) return;
            spans_.emplace_back(LeadLink{words, *draft_.file.paper(*front).lead});
            pointed.opens.push_back(*front);
        } else if (kind == LinkKind::paper && pointed_ != nullptr) {
            draft_.report(at, "A `paper` link belongs in an epilogue, the debrief or the recap.",
                          "Link to a lead or a record here.");
        } else if (const auto sheet = draft_.find(name, kind == LinkKind::record ? a_record : a_paper, at)) {
            spans_.emplace_back(PaperLink{words, draft_.file.paper(*sheet).name});
            pointed.unlocks.push_back(*sheet);
        }
    }

    Draft& draft_;
    std::string_view rest_;
    Origin at_;
    Instructions* pointed_;
    Spans spans_;
    content::Emphasis emphasis_;
};

}  // namespace

Spans read_spans(Draft& draft, std::string_view text, Origin at, Instructions* pointed) {
    return SpanReader(draft, text, std::move(at), pointed).read();
}

}  // namespace inquest::casefile
