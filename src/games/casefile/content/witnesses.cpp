// Reads who can be confronted, and what contradicts them.

#include <algorithm>

#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

constexpr std::size_t most_witnesses = 24;
constexpr int usual_tries = 2;
constexpr int most_tries = 9;

std::vector<Line> lines_spoken_as(const Case& file, const std::vector<std::string>& labels) {
    std::vector<Line> lines;
    for (PageId page = 0; page < file.page_count(); ++page) {
        const Text& text = file.paper(page).text;
        for (int block = 0; block < std::ssize(text); ++block) {
            const auto* speech = std::get_if<Speech>(&text[block]);
            if (speech != nullptr && content::find_name(speech->speaker, labels))
                lines.push_back({page, block});
        }
    }
    return lines;
}

std::vector<Text> read_replies(Draft& draft, const Field& given) {
    std::vector<Text> replies;
    for (const Field& reply : given.items()) {
        if (std::ssize(replies) < most_tries) replies.push_back(read_text(draft, reply));
    }
    if (replies.empty()) given.report("A witness needs a reply to a miss.", "Write one or more, as a list.");
    return replies;
}

// The lines of one witness that hold the words, or a report.
void add_quoted_lines(const Case& file, const Field& quoted, Confrontation& confrontation) {
    const std::string words = quoted.line(longest_line);
    const std::string key = content::loose_key(words);
    const std::size_t before = confrontation.lines.size();
    for (int witness = 0; witness < std::ssize(file.witnesses) && !key.empty(); ++witness) {
        for (const Line& line : file.witnesses[witness].lines) {
            const std::string said = content::loose_key(words_in(file.paper(line.page).text[line.block]));
            if (line.page == confrontation.page || said.find(key) == std::string::npos) continue;
            if (!confrontation.lines.empty() && confrontation.witness != witness)
                return quoted.report(fmt::format("{} says {} on {}, but the confrontation is with {}.",
                                                 file.witnesses[witness].name, in_quotes(words),
                                                 in_quotes(file.paper(line.page).name),
                                                 file.witnesses[confrontation.witness].name),
                                     "Quote words that only one witness says.");
            if (const Confrontation* other = file.find_confrontation(line))
                return quoted.report(fmt::format("The confrontation {} has this line too.",
                                                 in_quotes(file.paper(other->page).name)),
                                     "Give each claim a line of speech of its own.");
            confrontation.witness = witness;
            confrontation.lines.push_back(line);
        }
    }
    if (confrontation.lines.size() == before)
        quoted.report(
            fmt::format("No witness says {}.", in_quotes(words)),
            "Copy some words from a line that starts `**Name:**`, and list its speaker under `witnesses`.");
}

}  // namespace

void read_witnesses(Draft& draft) {
    std::vector<std::string> taken;
    for (const auto& [name, value] : draft.entries("witnesses")) {
        if (draft.file.witnesses.size() == most_witnesses)
            return name.report(fmt::format("A case has {} witnesses at most.", most_witnesses), "Cut some.");
        const Field entry =
            value.with_keys({"speaks as", "picture", "tries", "replies", "costs", "needs", "otherwise"});
        Witness witness{name.line(longest_name), content::read_picture(entry["picture"], draft.folder),
                        entry["tries"].number(1, most_tries).value_or(usual_tries), read_gate(draft, entry),
                        read_replies(draft, entry.required("replies"))};
        if (!entry["costs"]) witness.gate.costs.hours = 1;

        std::vector<std::string> labels{witness.name};
        for (const Field& label : entry["speaks as"].items()) labels.push_back(label.line(longest_name));
        for (const std::string& label : labels) {
            if (content::find_name(label, taken))
                name.report(fmt::format("Another witness speaks as {}.", in_quotes(label)),
                            "Tell them apart.");
        }
        taken.insert(taken.end(), labels.begin(), labels.end());
        witness.lines = lines_spoken_as(draft.file, labels);
        if (witness.lines.empty())
            name.report(
                fmt::format("{} has no line of speech.", in_quotes(witness.name)),
                fmt::format(
                    "Start one with `**{}:**`, or give the name that the lines use under `speaks as`.",
                    labels.back()));
        draft.file.witnesses.push_back(std::move(witness));
    }
}

void read_confrontation(Draft& draft, const Declared& declared) {
    const auto& [page, entry] = declared;
    Confrontation confrontation{.page = page};
    for (const Field& quoted : entry.required("line").items())
        add_quoted_lines(draft.file, quoted, confrontation);
    if (confrontation.lines.empty() && entry["line"].items().empty())
        entry["line"].report("A confrontation needs a line.",
                             "Copy some words from the witness's testimony.");
    confrontation.with = draft.find_set(entry["claims"] ? entry["with"] : entry.required("with"));
    for (const PageId paper : draft.file.list(confrontation.with)) {
        if (!is_shown(draft.file.paper(paper)))
            entry["with"].report(fmt::format("The match {} has no text, so players cannot pick it.",
                                             in_quotes(draft.file.paper(paper).name)),
                                 "Give it a `text`.");
    }
    if (auto claim = read_formula(draft.declared, entry["claims"], {}, logic::truth_set))
        confrontation.claim = std::move(claim->term);
    draft.file.confrontations.push_back(std::move(confrontation));
}

}  // namespace inquest::casefile
