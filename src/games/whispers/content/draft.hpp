#pragma once

#include "games/whispers/case.hpp"

namespace inquest::whispers {

using content::Field;

inline constexpr int newest_format = 1;
inline constexpr int longest_name = 60;
inline constexpr int longest_line = 300;

// What a term is worth: a member of a set, by the set's number, or a plain number.
using Type = int;
inline constexpr Type number_type = -1;

struct Typed {
    logic::Term term;
    Type type = truth_set;
};

// A name that stands for a member of a set within one formula.
struct Slot {
    std::string name;
    Type type = truth_set;
};

// A case as far as it has been read. Once anything is reported, parts of it are only stand-ins.
struct Draft {
    const Folder& folder;
    Case file;
    // Beside the world's functions. Those of sentences have no name.
    std::vector<std::string> function_names;
    std::vector<Type> function_types;
    // Unknowns, tables and definitions whose own mistake has been reported, so that their uses need not be.
    std::vector<std::string> unreadable;

    Language& language() { return file.scene.language; }
    const Language& language() const { return file.scene.language; }
    std::vector<std::string> set_names() const;

    int add_function(std::string name, Type type, logic::Function function);
};

// The parts of reading a case, in the order in which they depend on each other.
void read_sets(Draft& draft, const Field& sets);
void read_unknowns(Draft& draft, const Field& unknowns);
void read_tables(Draft& draft, const Field& tables);
void read_definitions(Draft& draft, const Field& definitions);
void read_sentences(Draft& draft, const Field& sentences);
Case read_case(const Field& root, const Folder& folder);

// With `wanted`, a formula of any other type is a problem.
std::optional<Typed> read_formula(const Draft& draft, const Field& formula, std::vector<Slot> slots,
                                  std::optional<Type> wanted);

// Text with blanks such as `<guest>` and `<guest 2>`, which are added to `slots`.
std::optional<Pattern> read_pattern(const Draft& draft, const Field& text, std::vector<Slot>& slots);
// Finds the sentence that `text` fills in. A problem is reported at `at`.
std::optional<Statement> read_statement(const Draft& draft, const Field& at, std::string_view text,
                                        Seat whose);

Prose read_prose(const Field& text);
std::optional<Picture> read_page_picture(const Field& picture, const Folder& folder);

}  // namespace inquest::whispers
