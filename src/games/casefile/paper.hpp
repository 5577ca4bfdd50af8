#pragma once

#include "games/casefile/text.hpp"

namespace inquest::casefile {

enum class Place { headquarters, station, laboratory, court, field };
BOOST_DESCRIBE_ENUM(Place, headquarters, station, laboratory, court, field)

// The four from `person` to `picture` are records.
enum class PaperKind {
    briefing,
    rules,
    front,
    back,
    person,
    questioning,
    report,
    picture,
    match,
    plot,
    action,
    event,
    confrontation
};
BOOST_DESCRIBE_ENUM(PaperKind, briefing, rules, front, back, person, questioning, report, picture, match,
                    plot, action, event, confrontation)

inline bool is_record(PaperKind kind) { return kind >= PaperKind::person && kind <= PaperKind::picture; }

struct Fact {
    std::string label;
    std::string value;
};
INQUEST_DESCRIBE(Fact, (label, value))

// Anything that the team reads.
struct Paper {
    // Unique in its case: "101", "101 back", or the name that the writer gave it.
    std::string name;
    PaperKind kind = PaperKind::briefing;
    std::string title;
    // On either side of a lead.
    std::optional<int> lead;
    // On the front of a lead.
    std::optional<Place> place;
    std::optional<int> hours;
    std::optional<std::string> picture;
    std::vector<Fact> facts;
    Text text;
};
INQUEST_DESCRIBE(Paper, (name, kind, title, lead, place, hours, picture, facts, text))

// A match with no text is only a fact for evidence and scoring, and is never shown.
inline bool is_shown(const Paper& paper) { return paper.kind != PaperKind::match || !paper.text.empty(); }

// With no markup, and a line for each paragraph, item or cell.
std::string words_in(const Block& block);
std::string words_in(const Paper& paper);

}  // namespace inquest::casefile
