// Reads a case's sets, and the unknowns, tables and definitions over them.

#include <algorithm>
#include <numeric>
#include <set>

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

// A whole number is worth itself, and a time such as 9:45 its minutes since midnight.
std::optional<int> value_of(std::string_view word) {
    const auto digits = [](std::string_view text, std::size_t least, std::size_t most) -> std::optional<int> {
        if (text.size() < least || text.size() > most ||
            text.find_first_not_of("0123456789") != std::string_view::npos)
            return std::nullopt;
        return std::stoi(std::string(text));
    };
    const std::size_t colon = word.find(':');
    if (colon == std::string_view::npos) return digits(word, 1, 4);
    const auto hours = digits(word.substr(0, colon), 1, 2);
    const auto minutes = digits(word.substr(colon + 1), 2, 2);
    return hours && minutes ? std::optional(*hours * 60 + *minutes) : std::nullopt;
}

// Members that are all numbers or times are ranked by their values, and others by their places from 1.
logic::Set ranks_of(const std::vector<std::string>& words) {
    logic::Set ranks;
    for (const std::string& word : words) {
        if (const auto value = value_of(word)) ranks.push_back(*value);
    }
    if (std::set(ranks.begin(), ranks.end()).size() == words.size()) return ranks;
    ranks.resize(words.size());
    std::iota(ranks.begin(), ranks.end(), 1);
    return ranks;
}

void add_set(Language& language, WordList list, logic::Set ranks) {
    language.sets.push_back(std::move(list));
    language.world.sets.push_back(std::move(ranks));
}

std::optional<int> read_set(const Draft& draft, const Field& name) {
    return name.one_of(draft.set_names(), "set");
}

// Nothing if a set is unknown, or there would be too many cells.
std::optional<logic::Function> read_shape(const Draft& draft, const Field& given) {
    logic::Function function;
    int cells = 1;
    for (const Field& name : given["of"].items()) {
        const auto set = read_set(draft, name);
        if (!set) return std::nullopt;
        function.over.push_back(*set);
        cells *= std::ssize(draft.language().sets[*set].words);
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
    if (content::find_name(name, draft.function_names)) {
        at.report(fmt::format("{} is already the name of something else.", in_quotes(name)), "Rename one.");
        return false;
    }
    if (draft.function_names.size() < most_named_functions) return !name.empty();
    at.report(fmt::format("A case has {} unknowns, tables and definitions at most.", most_named_functions),
              "Cut some.");
    return false;
}

// For each cell and value, a finding in the writer's words. A yes or no is told only when it is yes.
void add_findings(Draft& draft, int function, const Field& told) {
    const Language& language = draft.language();
    const logic::Function& unknown = language.world.functions[function];
    std::vector<int> sets = unknown.over;
    if (unknown.range != truth_set) sets.push_back(unknown.range);
    std::vector<Slot> slots;
    const auto pattern = read_pattern(draft, told, slots);
    if (!pattern) return;
    if (!std::ranges::is_permutation(pattern->blanks, sets))
        return told.report("This needs one blank for each set in `of` and `is`.",
                           "Write it as in `<guest> was in <room>`.");

    for (int cell = 0; cell < language.world.cells(function); ++cell) {
        const std::vector<int> arguments = language.world.arguments(function, cell);
        for (const int value :
             unknown.range == truth_set ? logic::Set{1} : language.world.sets[unknown.range]) {
            std::vector<int> ranks = arguments;
            ranks.push_back(value);
            std::vector<int> unused = sets;
            std::vector<int> words;
            // Blanks of one set are filled in the order of `of`, and then `is`.
            for (const int set : pattern->blanks) {
                const auto place = std::ranges::find(unused, set);
                const logic::Set& members = language.world.sets[set];
                words.push_back(std::ranges::find(members, ranks[place - unused.begin()]) - members.begin());
                *place = number_type;
            }
            draft.file.findings.push_back(
                {language.wording(*pattern, words),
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
        const WordList& list = draft.language().sets[sets[at]];
        const auto place = items[at].one_of(list.words, list.name);
        if (!place) return std::nullopt;
        ranks.push_back(draft.language().world.sets[sets[at]][*place]);
    }
    return ranks;
}

void fill_table(Draft& draft, int function, const Field& given) {
    logic::World& world = draft.language().world;
    logic::Function& table = world.functions[function];
    const bool is_truth = table.range == truth_set;
    const bool both_ways = given["both ways"].flag();
    if (both_ways && (table.over.size() != 2 || table.over[0] != table.over[1]))
        return given["both ways"].report("`both ways` is for a table of two members of one set.",
                                         "Remove it.");
    std::vector<int> columns = table.over;
    if (!is_truth) columns.push_back(table.range);

    std::set<int> filled;
    for (const Field& row : given.required("rows").items()) {
        auto ranks = read_row(draft, row, columns);
        if (!ranks) return;
        const int value = is_truth ? 1 : ranks->back();
        ranks->resize(table.over.size());
        for (int turn = 0; turn < (both_ways ? 2 : 1); ++turn) {
            const int cell = world.cell(function, *ranks);
            if (!filled.insert(cell).second && (*table.table)[cell] != value)
                row.report("An earlier row says otherwise.", "Keep one.");
            (*table.table)[cell] = value;
            std::ranges::reverse(*ranks);
        }
    }
    if (!is_truth && filled.size() < table.table->size())
        given.report("This table has a row missing.", "Give a row for every member of the sets in `of`.");
}

}  // namespace

void read_sets(Draft& draft, const Field& sets) {
    Language& language = draft.language();
    add_set(language, {"truth", {"no", "yes"}}, {0, 1});
    add_set(language, {"agent", {agents.begin(), agents.end()}}, {1, 2, 3, 4});
    for (const auto& [key, members] : sets.entries()) {
        WordList list{key.line(longest_name)};
        if (content::find_name(list.name, draft.set_names()))
            key.report(fmt::format("Every case already has the set {}.", in_quotes(list.name)),
                       "Use it, or give yours another name.");
        if (language.sets.size() == most_sets + 2)
            return key.report(fmt::format("A case has {} sets at most.", most_sets), "Cut some.");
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
        logic::Set ranks = ranks_of(list.words);
        add_set(language, std::move(list), std::move(ranks));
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
        const int function = draft.add_function(name, unknown->range, *unknown);
        cells += draft.language().world.cells(function);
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
        if (!table || !may_add(draft, key, name)) continue;
        const int function = draft.add_function(name, table->range, *table);
        logic::World& world = draft.language().world;
        world.functions[function].table =
            std::vector(world.cells(function), world.sets[table->range].front());
        fill_table(draft, function, given);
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
        if (body && may_add(draft, key, name))
            draft.add_function(name, body->type, {.over = head->blanks, .definition = body->term});
    }
}

}  // namespace inquest::whispers
