// Gives the links and tags in a paragraph their meaning in a case.

#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

namespace prose = content::prose;

enum class LinkKind { lead, record, signature, lookup, paper };

class SpanReader {
public:
    SpanReader(Draft& draft, Origin at, Instructions* pointed)
        : draft_(draft), at_(std::move(at)), pointed_(pointed) {}

    Spans read(const prose::Spans& spans) && {
        for (const prose::Span& span : spans) std::visit([&](const auto& one) { add(one); }, span);
        return std::move(spans_);
    }

private:
    void add(const Words& words) {
        Words* last = spans_.empty() ? nullptr : std::get_if<Words>(&spans_.back());
        if (last != nullptr && last->bold == words.bold && last->italic == words.italic) {
            last->text += words.text;
        } else {
            spans_.emplace_back(words);
        }
    }

    void add(const prose::Tag& tag) {
        static const std::vector<std::string> levels{"low", "medium", "high"};
        at_.line = tag.line;
        const auto level = draft_.find_among(tag.name, levels, "stress level", at_);
        spans_.emplace_back(StressMark{static_cast<StressLevel>(level.value_or(0))});
    }

    void add(const prose::Link& link) {
        static const std::vector<std::string> kinds{"lead", "record", "signature", "lookup", "paper"};
        at_.line = link.line;
        const auto space = link.target.find(' ');
        const std::string name = space == std::string::npos ? link.words : link.target.substr(space + 1);
        if (const auto kind = draft_.find_among(link.target.substr(0, space), kinds, "kind of link", at_))
            add_link(static_cast<LinkKind>(*kind), link.words, name, at_);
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
        } else if (const auto page = draft_.find(name, kind == LinkKind::record ? a_record : a_paper, at)) {
            spans_.emplace_back(PaperLink{words, draft_.file.paper(*page).name});
            pointed.unlocks.push_back(*page);
        }
    }

    Draft& draft_;
    Origin at_;
    Instructions* pointed_;
    Spans spans_;
};

}  // namespace

Spans read_spans(Draft& draft, const prose::Spans& spans, Origin at, Instructions* pointed) {
    return SpanReader(draft, std::move(at), pointed).read(spans);
}

}  // namespace inquest::casefile
