#pragma once

// The parts of reading a case, in the order in which they depend on each other.

#include "content/campaign.hpp"
#include "games/casefile/content/draft.hpp"

namespace inquest::casefile {

struct Story;

using content::case_kind;
inline constexpr int longest_lead = 8;

inline const std::vector<std::string> logic_keys{"sets",   "also called", "unknowns",
                                                 "tables", "definitions", "rules"};

// By its key, its name in this case or an everyday word for it.
std::optional<Place> read_place(const Draft& draft, const Field& given);
// Such as `[1 authority, 2 hours]`.
Price read_price(Draft& draft, const Field& amounts);
Tokens read_tokens(Draft& draft, const Field& amounts);
Condition read_condition(Draft& draft, const Field& given);
Gate read_gate(Draft& draft, const Field& owner);

struct Writing {
    std::string text;
    Origin start;
};
// A value's own text, or that of the .md file that it names.
tl::expected<Writing, Problem> find_text(const Draft& draft, const Field& given);

// What links point to is added to `pointed`. Without it they only cite.
Text read_text(Draft& draft, const Field& given, Instructions* pointed = nullptr);
Spans read_spans(Draft& draft, const content::prose::Spans& spans, Origin at, Instructions* pointed);

// The sets, unknowns, tables and definitions.
void read_declarations(Draft& draft);
void read_premises(Draft& draft, PageId page, const Field& formulas);
// The plan comes before any text, which may show it.
void read_plan(Draft& draft);
void read_replay(Draft& draft);
void read_signatures(Draft& draft);
void read_papers(Draft& draft);

// A paper, and what its writer put under its name.
struct Declared {
    PageId page;
    Field entry;
};
// These two need the text of every paper.
void read_witnesses(Draft& draft);
void read_confrontation(Draft& draft, const Declared& declared);

void read_puzzles(Draft& draft);
void read_final_report(Draft& draft);
void read_walkthroughs(Draft& draft);
// Adds the entry's `files`, which may hold these keys. False if one cannot be read.
bool read_parts(Draft& draft, const std::vector<std::string>& keys);
void read_case(Draft& draft);

// Reads it, and derives what its writer need not list.
Refusable<Case> load_case(const Work& work);

// Finds plays that suit every team, and writes them as a section of the case's file.
Refusable<std::string> write_walkthroughs(const Case& file);
// As `read_walkthroughs` reads it.
std::string write_walkthrough(const Case& file, const std::string& name, const std::vector<Action>& plan);

// Reads the case and its story, and lists what is wrong with them, apart from any campaign.
std::vector<Problem> prove_case(Draft& draft, Story& story);

Inspection inspect_campaign(const Folder& folder, const std::string& entry);
std::vector<Problem> prove_campaign(const Folder& folder, const std::string& entry);
// What shows only with the cast and timeline of the whole campaign.
std::vector<Problem> warn_of_campaign(const Folder& folder, const std::string& entry);

}  // namespace inquest::casefile
