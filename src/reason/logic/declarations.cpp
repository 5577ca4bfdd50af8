// Reads a case's sets, and the unknowns, tables and definitions over them.

#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"
#include "reason/logic/reading.hpp"

namespace inquest::logic {
namespace {

constexpr std::size_t most_members = 26;
constexpr std::size_t most_sets = 24;
constexpr std::size_t most_named_functions = 60;
constexpr std::size_t most_arguments = 4;
constexpr int most_cells = 700;

std::optional<int> read_set(const Declarations& known, const Field& name) {
    return name.one_of(known.vocabulary.set_names(), "set");
}

// Nothing if a set is unknown, or there would be too many cells.
std::optional<Function> read_shape(const Declarations& known, const Field& given) {
    Function function;
    int cells = 1;
    for (const Field& name : given["of"].items()) {
        const auto set = read_set(known, name);
        if (!set) return std::nullopt;
        function.over.push_back(*set);
        cells *= std::ssize(known.vocabulary.sets()[*set].words);
        if (cells <= most_cells && function.over.size() <= most_arguments) continue;
        name.report(fmt::format("`of` takes up to {} sets, and {} combinations of their members.",
                                most_arguments, most_cells),
                    "Use fewer or smaller sets.");
        return std::nullopt;
    }
    const auto range = given["is"] ? read_set(known, given["is"]) : truth_set;
    if (!range) return std::nullopt;
    function.range = *range;
    return function;
}

bool may_add(const Declarations& known, const Field& at, const std::string& name) {
    if (content::find_name(name, known.vocabulary.function_names())) {
        at.report(fmt::format("{} is already the name of something else.", in_quotes(name)), "Rename one.");
        return false;
    }
    if (known.vocabulary.function_names().size() < most_named_functions) return !name.empty();
    at.report(fmt::format("A case has {} unknowns, tables and definitions at most.", most_named_functions),
              "Cut some.");
    return false;
}

std::optional<std::vector<int>> read_row(const Declarations& known, const Field& row,
                                         const std::vector<int>& sets) {
    const std::vector<Field> items = row.items();
    if (items.size() != sets.size()) {
        row.report(fmt::format("This row has {} entries, and needs {}.", items.size(), sets.size()),
                   "Give one for each set in `of`, and then one for `is` if the table has that.");
        return std::nullopt;
    }
    std::vector<int> ranks;
    for (std::size_t at = 0; at < sets.size(); ++at) {
        const WordList& list = known.vocabulary.sets()[sets[at]];
        const auto place = items[at].one_of(list.words, list.name);
        if (!place) return std::nullopt;
        ranks.push_back(known.vocabulary.world().sets[sets[at]][*place]);
    }
    return ranks;
}

void fill_table(const Declarations& known, TableBuilder table, const Field& given) {
    const bool both_ways = given["both ways"].flag();
    if (both_ways && !table.can_go_both_ways())
        return given["both ways"].report("`both ways` is for a table of two members of one set.",
                                         "Remove it.");
    for (const Field& row : given.required("rows").items()) {
        const auto ranks = read_row(known, row, table.columns());
        if (!ranks) return;
        if (!table.add_row(*ranks, both_ways)) row.report("An earlier row says otherwise.", "Keep one.");
    }
    if (!table.is_complete())
        given.report("This table has a row missing.", "Give a row for every member of the sets in `of`.");
}

}  // namespace

void read_sets(Declarations& known, const Field& sets) {
    const std::size_t built_in = known.vocabulary.sets().size();
    for (const auto& [key, members] : sets.entries()) {
        WordList list{key.line(longest_name)};
        if (content::find_name(list.name, known.vocabulary.set_names()))
            key.report(fmt::format("Every case already has the set {}.", in_quotes(list.name)),
                       "Use it, or give yours another name.");
        if (known.vocabulary.sets().size() == built_in + most_sets)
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
        known.vocabulary.add_set(std::move(list), is_old ? TimeOrder::by_the_clock : TimeOrder::as_listed);
    }
}

std::vector<DeclaredUnknown> read_unknowns(Declarations& known, const Field& unknowns,
                                           std::vector<std::string> keys) {
    constexpr int most_unknown_cells = 150;
    keys.insert(keys.begin(), {"of", "is", "all different"});
    std::vector<DeclaredUnknown> declared;
    int cells = 0;
    for (const auto& [key, value] : unknowns.entries()) {
        const Field given = value.with_keys(keys);
        const std::string name = key.line(longest_name);
        auto unknown = read_shape(known, given);
        if (!unknown) known.unreadable.push_back(name);
        if (!unknown || !may_add(known, key, name)) continue;
        unknown->all_different = given["all different"].flag();
        const int function = known.vocabulary.add_unknown(name, *unknown);
        cells += known.vocabulary.world().cells(function);
        if (cells > most_unknown_cells) {
            key.report(fmt::format("A case has {} things to find out at most.", most_unknown_cells),
                       "Use fewer unknowns, or smaller sets in `of`.");
            break;
        }
        declared.push_back({function, given});
    }
    return declared;
}

void read_tables(Declarations& known, const Field& tables) {
    for (const auto& [key, value] : tables.entries()) {
        const Field given = value.with_keys({"of", "is", "both ways", "rows"});
        const std::string name = key.line(longest_name);
        const auto table = read_shape(known, given);
        if (!table) known.unreadable.push_back(name);
        if (table && may_add(known, key, name)) fill_table(known, {known.vocabulary, name, *table}, given);
    }
}

void read_definitions(Declarations& known, const Field& definitions) {
    for (const auto& [key, formula] : definitions.entries()) {
        std::vector<Slot> slots;
        const auto head = read_pattern(known, key, slots);
        if (!head) continue;
        const std::string name = tidy_line(head->texts.front().substr(0, head->texts.front().find('(')));
        const auto body = read_formula(known, formula, slots, std::nullopt);
        if (name.empty())
            key.report("This definition has no name.", "Write it as in `siblings(<guest>, <guest 2>)`.");
        if (!body) known.unreadable.push_back(name);
        if (body && may_add(known, key, name)) known.vocabulary.add_definition(name, head->blanks, *body);
    }
}

}  // namespace inquest::logic
