#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

std::vector<std::string> puzzle_names(const Case& file) {
    std::vector<std::string> names;
    names.reserve(file.puzzles.size());
    for (const Puzzle& puzzle : file.puzzles) names.push_back(puzzle.name);
    return names;
}

// An option, or a word in the first blank that offers it.
Epilogue::Picked read_picked(const Case& file, int puzzle, const Field& given) {
    std::vector<std::string> texts;
    std::vector<Epilogue::Picked> picks;
    const std::vector<Gap>& gaps = file.puzzles[puzzle].gaps;
    for (int gap = 0; gap < std::ssize(gaps); ++gap) {
        for (int candidate = 0; candidate < std::ssize(gaps[gap].candidates); ++candidate) {
            texts.push_back(gaps[gap].candidates[candidate].text);
            picks.push_back({puzzle, gap, candidate});
        }
    }
    const auto found = given.one_of(texts, "option");
    return found ? picks[*found] : Epilogue::Picked{};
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
            epilogue.answered.push_back(read_picked(draft.file, *puzzle, option));
    }
    return epilogue;
}

}  // namespace

void read_final_report(Draft& draft) {
    read_puzzles(draft);
    const Field epilogues = draft.required("epilogues");
    draft.file.epilogues_origin = epilogues.origin();
    for (const Field& epilogue : epilogues.items())
        draft.file.epilogues.push_back(read_epilogue(draft, epilogue));
    draft.file.debrief = read_text(draft, draft.required("debrief"));
    draft.file.recap = read_text(draft, draft.only("recap"));
}

}  // namespace inquest::casefile
