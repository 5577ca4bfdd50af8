#pragma once

// Reads the logic of a case from its files.

#include "content/field.hpp"
#include "reason/logic/formula.hpp"

namespace inquest::logic {

using content::Field;

inline constexpr int longest_name = 60;
inline constexpr int longest_line = 300;

// A vocabulary as far as it has been read.
struct Declarations {
    Vocabulary vocabulary;
    // Unknowns, tables and definitions whose own mistake has been reported, so that their uses need not be.
    std::vector<std::string> unreadable;
};

struct DeclaredUnknown {
    int function = 0;
    Field given;
};

void read_sets(Declarations& known, const Field& sets);
// A game may give each unknown more `keys`, which it reads itself.
std::vector<DeclaredUnknown> read_unknowns(Declarations& known, const Field& unknowns,
                                           std::vector<std::string> keys = {});
void read_tables(Declarations& known, const Field& tables);
void read_definitions(Declarations& known, const Field& definitions);

// With `wanted`, a formula of any other type is a problem.
std::optional<Typed> read_formula(const Declarations& known, const Field& formula,
                                  const std::vector<Slot>& slots, std::optional<Type> wanted);

// Text with blanks such as `<guest>` and `<guest 2>`, which are added to `slots`.
std::optional<Pattern> read_pattern(const Declarations& known, const Field& text, std::vector<Slot>& slots);

// Either members of the set that the question's `about` gives, or its `options` with a formula each.
std::vector<Option> read_options(const Declarations& known, const Field& question);

}  // namespace inquest::logic
