// Reads the questions of the final report.

#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

constexpr std::size_t most_puzzles = 20;
constexpr std::size_t most_options = 12;
constexpr std::size_t most_evidence = 8;
constexpr int most_report_parts = 5;

// By the key of a word.
using OtherNames = std::map<std::string, std::vector<std::string>>;

OtherNames read_other_names(Draft& draft) {
    std::vector<std::string> members;
    for (const logic::WordList& set : draft.declared.vocabulary.sets())
        members.insert(members.end(), set.words.begin(), set.words.end());
    OtherNames all;
    for (const auto& [word, names] : draft.entries("also called")) {
        const auto member = word.one_of(members, "member of a set");
        for (const Field& name : names.items())
            all[content::name_key(members[member.value_or(0)])].push_back(name.line(longest_name));
    }
    return all;
}

// Without logic, the options are only words.
Gap read_option_gap(const Draft& draft, const Field& entry, Asked& asked) {
    Gap gap;
    const auto add = [&](const Field& at, Candidate option) {
        if (content::find_name(option.text, asked.options))
            at.report(fmt::format("{} is given twice.", in_quotes(option.text)), "Keep one.");
        asked.options.push_back(option.text);
        gap.candidates.push_back(std::move(option));
    };
    const Field given = entry["about"] && !entry["options"] ? entry["about"] : entry.required("options");
    if (entry["about"] || given.is_map()) {
        for (auto& [text, meaning] : read_options(draft.declared, entry))
            add(given, {std::move(text), std::move(meaning)});
        // The formula's own mistake has been reported.
        if (gap.candidates.empty() && entry["about"] && !draft.problems().empty()) return gap;
    } else {
        given.check_for_split_numbers();
        for (const Field& item : given.items()) add(item, {item.line(longest_line)});
    }
    if (asked.options.size() < 2 || asked.options.size() > most_options)
        given.report(fmt::format("A question has from 2 to {} options.", most_options),
                     "Write them as a list.");
    gap.answer = entry.required("answer").one_of(asked.options, "option").value_or(0);
    return gap;
}

Gap read_blank(const Draft& draft, int set, const Field& answer, const std::optional<logic::Typed>& about,
               const OtherNames& other_names) {
    const logic::WordList& list = draft.declared.vocabulary.sets()[set];
    Gap gap{.answer = answer.one_of(list.words, list.name).value_or(0)};
    for (std::size_t at = 0; at < list.words.size(); ++at) {
        Candidate& word = gap.candidates.emplace_back(Candidate{list.words[at]});
        if (about) word.meaning = logic::equal(about->term, logic::number(draft.file.world.sets[set][at]));
        if (const auto others = other_names.find(content::name_key(word.text)); others != other_names.end())
            word.also_called = others->second;
    }
    return gap;
}

std::vector<Gap> read_blanks(const Draft& draft, const Field& entry, Asked& asked,
                             const OtherNames& other_names) {
    entry["options"].report("A question has either `options` or `fill in`.", "Keep one of them.");
    std::vector<logic::Slot> slots;
    const auto pattern = read_pattern(draft.declared, entry["fill in"], slots);
    if (!pattern) return {};
    if (slots.empty()) {
        entry["fill in"].report("This sentence has no blank.",
                                "Put a set's name in angle brackets, as in `<person> shut the sluice`.");
        return {};
    }
    const auto one_for_each_blank = [&](const Field& given) {
        std::vector<Field> items = given.items();
        if (items.size() == slots.size()) return items;
        given.report(fmt::format("The sentence has {} blanks, and this list has {} items.", slots.size(),
                                 items.size()),
                     "Give one for each blank, in order. Put quotation marks round any that holds a comma.");
        return std::vector<Field>();
    };
    const std::vector<Field> answers = one_for_each_blank(entry.required("answer"));
    const std::vector<Field> formulas = one_for_each_blank(entry["about"]);
    asked.sentence = Sentence{pattern->texts};
    std::vector<Gap> gaps;
    for (std::size_t at = 0; at < answers.size(); ++at) {
        const int set = pattern->blanks[at];
        asked.sentence->blanks.push_back(draft.declared.vocabulary.sets()[set].name);
        const auto about =
            formulas.empty() ? std::nullopt : read_formula(draft.declared, formulas[at], {}, set);
        gaps.push_back(read_blank(draft, set, answers[at], about, other_names));
    }
    return gaps;
}

// One flat list is one set.
std::vector<Evidence> read_evidence(Draft& draft, const Field& given) {
    std::vector<Field> lines = given.items();
    if (!lines.empty() && !lines.front().is_list()) lines = {given};
    if (lines.empty() || lines.size() > most_evidence) {
        given.report(fmt::format("A question has from 1 to {} lines of evidence.", most_evidence),
                     "Write each as a list of papers.");
        return {};
    }
    std::vector<Evidence> sets;
    sets.reserve(lines.size());
    for (const Field& line : lines) sets.push_back({draft.find_set(line), line.origin()});
    return sets;
}

Puzzle read_puzzle(Draft& draft, const Field& name, const Field& value, bool main,
                   const OtherNames& other_names) {
    const Field entry = value.with_keys(
        {"ask", "options", "fill in", "about", "answer", "evidence", "points", "citations", "part"});
    const Points& points = draft.file.scene.points;
    Puzzle puzzle{.asked = {.ask = entry.required("ask").line(longest_line),
                            .main = main,
                            .points = entry["points"]
                                          .number(0, 99, "point")
                                          .value_or(main ? points.main : points.additional)},
                  .name = name.line(longest_name),
                  .part = entry["part"].number(1, most_report_parts).value_or(1),
                  .origin = name.origin()};
    const int citations =
        entry["citations"].number(0, most_citations, "paper").value_or(main ? draft.citations : 0);
    if (citations > 0) puzzle.asked.citing = Citing{citations, points.proof};
    puzzle.gaps = entry["fill in"] ? read_blanks(draft, entry, puzzle.asked, other_names)
                                   : std::vector{read_option_gap(draft, entry, puzzle.asked)};
    if (entry["about"] || entry["options"].is_map()) {
        entry["evidence"].report("This question has logic, from which its evidence is derived.",
                                 "Take this out, and say what each paper `shows`.");
    } else {
        puzzle.evidence =
            read_evidence(draft, main || citations > 0 ? entry.required("evidence") : entry["evidence"]);
    }
    return puzzle;
}

}  // namespace

void read_puzzles(Draft& draft) {
    const OtherNames other_names = read_other_names(draft);
    std::vector<Puzzle>& puzzles = draft.file.puzzles;
    std::vector<std::string> names;
    for (const bool main : {true, false}) {
        for (const auto& [name, value] : draft.entries(main ? "questions" : "additional questions")) {
            if (puzzles.size() == most_puzzles)
                return name.report(fmt::format("A case asks {} questions at most.", most_puzzles),
                                   "Cut some.");
            const Puzzle& puzzle = puzzles.emplace_back(read_puzzle(draft, name, value, main, other_names));
            if (content::find_name(puzzle.name, names))
                name.report(fmt::format("There are two questions called {}.", in_quotes(puzzle.name)),
                            "Rename one of them.");
            names.push_back(puzzle.name);
        }
        if (main && puzzles.empty())
            draft.root().report("The case has no main question.", "Write one under `questions:`.");
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::part);
}

}  // namespace inquest::casefile
