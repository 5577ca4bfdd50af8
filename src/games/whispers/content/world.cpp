// Reads a case's sets, and the unknowns, tables and definitions over them.

#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"
#include "games/whispers/content/draft.hpp"

namespace inquest::whispers {
namespace {

constexpr std::size_t most_members = 26;
constexpr std::size_t most_sets = 24;
constexpr std::size_t most_named_functions = 60;
constexpr std::size_t most_arguments = 4;
constexpr int most_cells = 700;

std::optional<int> read_set(const Draft& draft, const Field& name) {
    return name.one_of(draft.vocabulary.set_names(), "set");
}

// Nothing if a set is unknown, or there would be too many cells.
std::optional<logic::Function> read_shape(const Draft& draft, const Field& given) {
    logic::Function function;
    int cells = 1;
    for (const Field& name : given["of"].items()) {
        const auto set = read_set(draft, name);
        if (!set) return std::nullopt;
        function.over.push_back(*set);
        cells *= std::ssize(draft.vocabulary.sets()[*set].words);
        if (cells <= most_cells && function.over.size() <= most_arguments) continue;
        name.report(fmt::format("`of` takes up to {} sets, and {} combinations of their members.",
                                most_arguments, most_cells),
                    "Use fewer or smaller sets.");
        return std::nullopt;
    }
    const auto range = given["is"] ? read_set(draft, given["is"]) : truth_set;
    if (!range) return std::nullopt;
    function.range = *range;
    return function;
}

bool may_add(const Draft& draft, const Field& at, const std::string& name) {
    if (content::find_name(name, draft.vocabulary.function_names())) {
        at.report(fmt::format("{} is already the name of something else.", in_quotes(name)), "Rename one.");
        return false;
    }
    if (draft.vocabulary.function_names().size() < most_named_functions) return !name.empty();
    at.report(fmt::format("A case has {} unknowns, tables and definitions at most.", most_named_functions),
              "Cut some.");
    return false;
}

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

std::optional<std::vector<int>> read_row(const Draft& draft, const Field& row, const std::vector<int>& sets) {
    const std::vector<Field> items = row.items();
    if (items.size() != sets.size()) {
        row.report(fmt::format("This row has {} entries, and needs {}.", items.size(), sets.size()),
                   "Give one for each set in `of`, and then one for `is` if the table has that.");
        return std::nullopt;
    }
    std::vector<int> ranks;
    for (std::size_t at = 0; at < sets.size(); ++at) {
        const WordList& list = draft.vocabulary.sets()[sets[at]];
        const auto place = items[at].one_of(list.words, list.name);
        if (!place) return std::nullopt;
        ranks.push_back(draft.vocabulary.world().sets[sets[at]][*place]);
    }
    return ranks;
}

void fill_table(const Draft& draft, logic::TableBuilder table, const Field& given) {
    const bool both_ways = given["both ways"].flag();
    if (both_ways && !table.can_go_both_ways())
        return given["both ways"].report("`both ways` is for a table of two members of one set.",
                                         "Remove it.");
    for (const Field& row : given.required("rows").items()) {
        const auto ranks = read_row(draft, row, table.columns());
        if (!ranks) return;
        if (!table.add_row(*ranks, both_ways)) row.report("An earlier row says otherwise.", "Keep one.");
    }
    if (!table.is_complete())
        given.report("This table has a row missing.", "Give a row for every member of the sets in `of`.");
}

void read_sets(Draft& draft, const Field& sets) {
    draft.vocabulary.add_set({"agent", {agents.begin(), agents.end()}});
    for (const auto& [key, members] : sets.entries()) {
        WordList list{key.line(longest_name)};
        if (content::find_name(list.name, draft.vocabulary.set_names()))
            key.report(fmt::format("Every case already has the set {}.", in_quotes(list.name)),
                       "Use it, or give yours another name.");
        if (draft.vocabulary.sets().size() == most_sets + 2)
            return key.report(fmt::format("A case has {} sets at most.", most_sets), "Cut some.");
        members.check_for_split_numbers();
        for (const Field& member : members.items()) {
            const std::string word = member.line(longest_name);
            if (content::find_name(word, list.words))
                member.report(fmt::format("{} is in this set twice.", in_quotes(word)), "Keep one.");
            list.words.push_back(word);
        }
        if (list.words.size() < 2 || list.words.size() > most_members) {
            members.report(fmt::format("A set has from 2 to {} members.", most_members),
                           "List them as [one, two].");
            list.words.resize(std::clamp<std::size_t>(list.words.size(), 2, most_members));
        }
        const bool is_old = sets.source().syntax() == first_syntax;
        draft.vocabulary.add_set(std::move(list),
                                 is_old ? logic::TimeOrder::by_the_clock : logic::TimeOrder::as_listed);
    }
}

void read_unknowns(Draft& draft, const Field& unknowns) {
    constexpr int most_unknown_cells = 150;
    int cells = 0;
    for (const auto& [key, value] : unknowns.entries()) {
        const Field given = value.with_keys({"of", "is", "all different", "told as"});
        const std::string name = key.line(longest_name);
        auto unknown = read_shape(draft, given);
        if (!unknown) draft.unreadable.push_back(name);
        if (!unknown || !may_add(draft, key, name)) continue;
        unknown->all_different = given["all different"].flag();
        const int function = draft.vocabulary.add_unknown(name, *unknown);
        cells += draft.vocabulary.world().cells(function);
        if (cells > most_unknown_cells)
            return key.report(fmt::format("A case has {} things to find out at most.", most_unknown_cells),
                              "Use fewer unknowns, or smaller sets in `of`.");
        if (given["told as"]) add_findings(draft, function, given["told as"]);
    }
}

void read_tables(Draft& draft, const Field& tables) {
    for (const auto& [key, value] : tables.entries()) {
        const Field given = value.with_keys({"of", "is", "both ways", "rows"});
        const std::string name = key.line(longest_name);
        const auto table = read_shape(draft, given);
        if (!table) draft.unreadable.push_back(name);
        if (table && may_add(draft, key, name)) fill_table(draft, {draft.vocabulary, name, *table}, given);
    }
}

void read_definitions(Draft& draft, const Field& definitions) {
    for (const auto& [key, formula] : definitions.entries()) {
        std::vector<Slot> slots;
        const auto head = read_pattern(draft, key, slots);
        if (!head) continue;
        const std::string name = tidy_line(head->texts.front().substr(0, head->texts.front().find('(')));
        const auto body = read_formula(draft, formula, slots, std::nullopt);
        if (name.empty())
            key.report("This definition has no name.", "Write it as in `siblings(<guest>, <guest 2>)`.");
        if (!body) draft.unreadable.push_back(name);
        if (body && may_add(draft, key, name)) draft.vocabulary.add_definition(name, head->blanks, *body);
    }
}

}  // namespace

void read_language(Draft& draft, const Field& root) {
    read_sets(draft, root.required("sets"));
    draft.language().sets = draft.vocabulary.sets();
    read_unknowns(draft, root.required("unknowns"));
    read_tables(draft, root["tables"]);
    read_definitions(draft, root["definitions"]);
    read_sentences(draft, root.required("sentences"));
    draft.language().world = draft.vocabulary.world();
}

}  // namespace inquest::whispers
