#pragma once

#include "games/whispers/case.hpp"
#include "reason/logic/reading.hpp"

namespace inquest::whispers {

using content::Field;
using logic::longest_line;
using logic::longest_name;
using logic::Slot;
using logic::Typed;

inline constexpr int newest_format = 1;

// A case as far as it has been read. Once anything is reported, parts of it are only stand-ins.
struct Draft : logic::Declarations {
    const Folder& folder;
    Case file;

    Language& language() { return file.scene.language; }
    const Language& language() const { return file.scene.language; }
};

// Reads the sets, unknowns, tables, definitions and sentences, on which the rest of a case depends.
void read_language(Draft& draft, const Field& root);
void read_sentences(Draft& draft, const Field& sentences);
Case read_case(const Field& root, const Folder& folder);

// The sentence that `text` fills in.
std::optional<Statement> find_statement(const Language& language, std::string_view text, Seat whose);
// The same, with a problem reported at `at` if there is none.
std::optional<Statement> read_statement(const Draft& draft, const Field& at, std::string_view text,
                                        Seat whose);

Prose read_prose(const Field& text);
std::vector<std::string> bold_passages(const Prose& prose);
std::optional<Picture> read_page_picture(const Field& picture, const Folder& folder);

}  // namespace inquest::whispers
