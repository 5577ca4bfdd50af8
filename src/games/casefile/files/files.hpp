#pragma once

// The parts of reading a case, in the order in which they depend on each other.

#include "games/casefile/files/draft.hpp"

namespace inquest::casefile {

inline constexpr auto case_kind = "case";
inline constexpr auto campaign_kind = "campaign";
inline constexpr int longest_lead = 8;

// Such as `[1 authority, 2 hours]`.
Price read_price(Draft& draft, const Field& amounts);
Tokens read_tokens(Draft& draft, const Field& amounts);
Condition read_condition(Draft& draft, const Field& given);
Gate read_gate(Draft& draft, const Field& owner);

// What links point to is added to `pointed`. Without it they only cite.
Text read_text(Draft& draft, const Field& given, Instructions* pointed = nullptr);
Spans read_spans(Draft& draft, std::string_view text, Origin at, Instructions* pointed);

void read_signatures(Draft& draft);
void read_papers(Draft& draft);
void read_final_report(Draft& draft);
void read_walkthroughs(Draft& draft);
void read_case(Draft& draft);

// As `read_walkthroughs` reads it.
std::string write_walkthrough(const std::string& name, const std::vector<Action>& plan);

Inspection inspect_campaign(const Folder& folder, const std::string& entry);
std::vector<Problem> prove_campaign(const Folder& folder, const std::string& entry);

}  // namespace inquest::casefile
