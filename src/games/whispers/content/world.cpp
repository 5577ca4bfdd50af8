// Reads what can be said in a case.

#include <algorithm>

#include "games/whispers/content/draft.hpp"

namespace inquest::whispers {
namespace {

// For each cell and value, a finding in the writer's words. A yes or no is told only when it is yes.
void add_findings(Draft& draft, int function, const Field& told) {
    const logic::World& world = draft.vocabulary.world();
    const logic::Function& unknown = world.functions[function];
    std::vector<int> sets = unknown.over;
    if (unknown.range != truth_set) sets.push_back(unknown.range);
    std::vector<Slot> slots;
    const auto pattern = read_pattern(draft, told, slots);
    if (!pattern) return;
    if (!std::ranges::is_permutation(pattern->blanks, sets))
        return told.report("This needs one blank for each set in `of` and `is`.",
                           "Write it as in `<guest> was in <room>`.");

    for (int cell = 0; cell < world.cells(function); ++cell) {
        const std::vector<int> arguments = world.arguments(function, cell);
        for (const int value : unknown.range == truth_set ? logic::Set{1} : world.sets[unknown.range]) {
            std::vector<int> ranks = arguments;
            ranks.push_back(value);
            std::vector<int> unused = sets;
            std::vector<int> words;
            // Blanks of one set are filled in the order of `of`, and then `is`.
            for (const int set : pattern->blanks) {
                const auto place = std::ranges::find(unused, set);
                const logic::Set& members = world.sets[set];
                words.push_back(std::ranges::find(members, ranks[place - unused.begin()]) - members.begin());
                *place = logic::number_type;
            }
            draft.file.findings.push_back(
                {draft.language().wording(*pattern, words),
                 logic::equal(logic::applied(function, arguments), logic::number(value))});
        }
    }
}

}  // namespace

void read_language(Draft& draft, const Field& root) {
    draft.vocabulary.add_set({"agent", {agents.begin(), agents.end()}});
    read_sets(draft, root.required("sets"));
    draft.language().sets = draft.vocabulary.sets();
    for (const auto& [function, given] : read_unknowns(draft, root.required("unknowns"), {"told as"})) {
        if (given["told as"]) add_findings(draft, function, given["told as"]);
    }
    read_tables(draft, root["tables"]);
    read_definitions(draft, root["definitions"]);
    read_sentences(draft, root.required("sentences"));
    draft.language().world = draft.vocabulary.world();
}

}  // namespace inquest::whispers
