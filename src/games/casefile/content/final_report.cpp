#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

constexpr std::size_t most_puzzles = 20;
constexpr std::size_t most_options = 12;
constexpr std::size_t most_evidence = 8;

std::vector<std::string> puzzle_names(const Case& file) {
    std::vector<std::string> names;
    names.reserve(file.puzzles.size());
    for (const Puzzle& puzzle : file.puzzles) names.push_back(puzzle.name);
    return names;
}

std::vector<std::string> read_options(const Field& given) {
    std::vector<std::string> options;
    given.check_for_split_numbers();
    for (const Field& item : given.items()) {
        std::string option = item.line(longest_line);
        if (content::find_name(option, options))
            item.report(fmt::format("{} is given twice.", in_quotes(option)), "Keep one.");
        options.push_back(std::move(option));
    }
    if (options.size() < 2 || options.size() > most_options)
        given.report(fmt::format("A question has from 2 to {} options.", most_options),
                     "Write them as a list.");
    return options;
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

void read_puzzles(Draft& draft, std::string_view section, bool main) {
    for (const auto& [name, value] : draft.entries(section)) {
        if (draft.file.puzzles.size() == most_puzzles)
            return name.report(fmt::format("A case asks {} questions at most.", most_puzzles), "Cut some.");
        const Field entry = value.with_keys({"ask", "options", "answer", "evidence", "points"});
        const Points& points = draft.file.scene.points;
        Puzzle puzzle{
            {entry.required("ask").line(longest_line), read_options(entry.required("options")), main,
             entry["points"].number(0, 99, "point").value_or(main ? points.main : points.additional)},
            name.line(longest_name)};
        if (content::find_name(puzzle.name, puzzle_names(draft.file)))
            name.report(fmt::format("There are two questions called {}.", in_quotes(puzzle.name)),
                        "Rename one of them.");
        puzzle.answer = entry.required("answer").one_of(puzzle.asked.options, "option").value_or(0);
        puzzle.evidence = read_evidence(draft, main ? entry.required("evidence") : entry["evidence"]);
        puzzle.origin = name.origin();
        draft.file.puzzles.push_back(std::move(puzzle));
    }
}

Epilogue read_epilogue(Draft& draft, const Field& given) {
    static const std::vector<std::string> outcomes{"failed", "passed"};
    static const std::vector<content::Synonym> others{{"fail", "failed"}, {"lost", "failed"},
                                                      {"lose", "failed"}, {"pass", "passed"},
                                                      {"won", "passed"},  {"win", "passed"}};
    const Field entry = given.with_keys({"outcome", "right", "wrong", "answered", "seen", "unseen", "text"});
    const std::vector<std::string> names = puzzle_names(draft.file);
    const auto puzzles = [&](const Field& list) {
        std::vector<int> found;
        for (const Field& name : list.items()) found.push_back(name.one_of(names, "question").value_or(0));
        return found;
    };
    Epilogue epilogue{.right = puzzles(entry["right"]),
                      .wrong = puzzles(entry["wrong"]),
                      .seen = draft.find_set(entry["seen"]),
                      .unseen = draft.find_set(entry["unseen"]),
                      .text = read_text(draft, entry.required("text"))};
    if (const auto outcome = entry["outcome"].one_of(outcomes, "outcome", others))
        epilogue.passed = *outcome == 1;
    for (const auto& [name, option] : entry["answered"].entries()) {
        if (const auto puzzle = name.one_of(names, "question"))
            epilogue.answered.emplace_back(
                *puzzle, option.one_of(draft.file.puzzles[*puzzle].asked.options, "option").value_or(0));
    }
    return epilogue;
}

}  // namespace

void read_final_report(Draft& draft) {
    read_puzzles(draft, "questions", true);
    if (draft.file.puzzles.empty())
        draft.root().report("The case has no main question.", "Write one under `questions:`.");
    read_puzzles(draft, "additional questions", false);
    const Field epilogues = draft.required("epilogues");
    draft.file.epilogues_origin = epilogues.origin();
    for (const Field& epilogue : epilogues.items())
        draft.file.epilogues.push_back(read_epilogue(draft, epilogue));
    draft.file.debrief = read_text(draft, draft.required("debrief"));
    draft.file.recap = read_text(draft, draft.only("recap"));
}

}  // namespace inquest::casefile
