#pragma once

// What a paper stands for when the team cites it, or puts it to a witness.

#include "games/casefile/case.hpp"

namespace inquest::casefile {

// Players think of a card as a whole: both sides of a lead, the records that it makes them read, and the
// matches of the signatures on any of those. Of these, only what the team has read counts.
Pages covered_by(const Case& file, PageId page);

// The briefing and the case's own rules, which never need citing.
Pages granted_pages(const Case& file);

// Those, and the personal files. Who someone is goes without saying, so nobody thinks to cite it.
Pages uncited_pages(const Case& file);

// The citations that it takes to name them all.
int count_cards(const Case& file, const Pages& pages);

// The most cards that a line of its evidence may take.
int citations_for(const Puzzle& puzzle);

std::vector<std::string> names_of(const Case& file, const Pages& pages);

// Its lines of evidence, by how many of their papers are unread and then by how many are not cited.
std::vector<Pages> evidence_nearest_first(const Puzzle& puzzle, const Pages& read, const Pages& cited);
bool has_evidence(const Puzzle& puzzle, const Pages& papers);

}  // namespace inquest::casefile
