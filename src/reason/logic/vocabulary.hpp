#pragma once

// A world with the names by which formulas speak of it.

#include <set>
#include <string>

#include "reason/logic/world.hpp"

namespace inquest::logic {

// The names of a set and its members, beside their ranks in the world.
struct WordList {
    std::string name;
    std::vector<std::string> words;
};
INQUEST_DESCRIBE(WordList, (name, words))

// Text with blanks. A piece of text, which may be empty, stands before and after each one.
struct Pattern {
    std::vector<std::string> texts;
    // The set that fills each blank.
    std::vector<int> blanks;
};
INQUEST_DESCRIBE(Pattern, (texts, blanks))

// A possible answer to a question.
struct Option {
    std::string text;
    Term meaning;
};
INQUEST_DESCRIBE(Option, (text, meaning))

// What a term is worth: a member of a set, by the set's number, or a plain number.
using Type = int;
inline constexpr Type number_type = -1;
// Every vocabulary starts with this set, of `no` and `yes`.
inline constexpr Type truth_set = 0;

struct Typed {
    Term term;
    Type type = truth_set;
};

// A case that 1.0.0 stored was proved with its times in the order of the clock, and is still played so.
enum class TimeOrder { as_listed, by_the_clock };

class Vocabulary {
public:
    // Members that are all numbers are ranked by their values, and times such as 9:45 by their minutes, which
    // run on past noon and midnight. Others are ranked by their places, from 1.
    int add_set(WordList list, TimeOrder order = TimeOrder::as_listed);
    // These give the function's number. Formulas cannot use one whose name is empty.
    int add_unknown(std::string name, Function shape);
    int add_definition(std::string name, std::vector<int> over, Typed body);

    const World& world() const { return world_; }
    const std::vector<WordList>& sets() const { return sets_; }
    std::vector<std::string> set_names() const;
    const std::vector<std::string>& function_names() const { return function_names_; }
    Type type_of(int function) const { return function_types_[function]; }

private:
    friend class TableBuilder;

    int add_function(std::string name, Type type, Function function);

    World world_{.sets = {{0, 1}}};
    std::vector<WordList> sets_{{"truth", {"no", "yes"}}};
    std::vector<std::string> function_names_;
    std::vector<Type> function_types_;
};

// Adds a table to a vocabulary, and fills it. A table of truths lists only what is so.
class TableBuilder {
public:
    TableBuilder(Vocabulary& vocabulary, std::string name, Function shape);

    // The set of each entry in a row: the arguments, and then the value unless that is a truth.
    std::vector<int> columns() const;
    bool can_go_both_ways() const;
    // Takes a rank for each column. False if an earlier row says otherwise.
    bool add_row(std::vector<int> ranks, bool both_ways);
    bool is_complete() const;

private:
    Function& table() const { return world_.functions[function_]; }

    World& world_;
    int function_;
    std::set<int> filled_;
};

}  // namespace inquest::logic
