#pragma once

// A case as its writer sees it, secrets and all.

#include <bitset>

#include "content/field.hpp"
#include "core/work.hpp"
#include "games/casefile/actions.hpp"
#include "games/casefile/signature.hpp"

namespace inquest::casefile {

inline constexpr int most_pages = 256;
inline constexpr int most_traces = 64;

// Places in Case::pages and Case::traces.
using PageId = int;
using TraceId = int;
using Pages = std::bitset<most_pages>;
using Traces = std::bitset<most_traces>;

inline constexpr PageId briefing = 0;

using content::Origin;
using content::problem_at;

struct Instructions {
    // From `opens`, and from links in the text.
    std::vector<PageId> opens;
    std::vector<PageId> unlocks;
    std::vector<TraceId> shows;
    std::vector<PageId> read;
    std::vector<PageId> choose;
    std::vector<PageId> closes;
    Tokens gain{};
    Price lose;
    std::vector<std::string> plot;
};

// A paper with what reading it does.
struct Page {
    Paper paper;
    Origin origin;
    Instructions then;
    // On either side of a lead, its place in Case::leads.
    std::optional<int> lead;
};

struct Condition {
    int from_day = 1;
    int to_day = 99;
    int from_hour = 0;
    int before_hour = 99;
    std::optional<Place> at;
    Pages seen;
    Pages unseen;
    Tokens has{};
    // These are in `seen` too.
    Pages seen_before_today;

    bool operator==(const Condition&) const = default;
};

// What stands between the team and a lead or an action.
struct Gate {
    Price costs;
    Condition needs;
    std::string otherwise;
};

struct Back {
    PageId page = 0;
    // A back with no skill turns over free.
    std::optional<Skill> skill;
    std::string offer;
};

struct Lead {
    int number = 0;
    PageId front = 0;
    Gate gate;
    std::string hint;
    std::optional<Back> back;
};

struct OwnAction {
    PageId page = 0;
    std::string offer;
    Gate gate;
    bool daily = false;
};

struct OwnEvent {
    PageId page = 0;
    Condition when;
    bool daily = false;
};

// A signature with what it really is.
struct Trace {
    Signature signature;
    std::string name;
    // As it was written, and the key by which sources are compared.
    std::string source_name;
    std::string source;
    // The database shows it as soon as something matches it.
    bool held = false;
    Origin origin;
};

struct NamedMatch {
    PageId page = 0;
    TraceId one = 0;
    TraceId other = 0;
    int points = 0;
};

// A question of the final report, as players see it.
struct Asked {
    std::string ask;
    std::vector<std::string> options;
    bool main = false;
    int points = 0;
};
INQUEST_DESCRIBE(Asked, (ask, options, main, points))

struct Evidence {
    Pages pages;
    Origin origin;
};

struct Puzzle {
    Asked asked;
    std::string name;
    int answer = 0;
    // Any one of these is enough.
    std::vector<Evidence> evidence;
    Origin origin;
};

struct Epilogue {
    std::optional<bool> passed;
    // Places in Case::puzzles, and of their options.
    std::vector<int> right;
    std::vector<int> wrong;
    std::vector<std::pair<int, int>> answered;
    Pages seen;
    Pages unseen;
    Text text;
};

struct Walkthrough {
    struct Step {
        Action action;
        Origin origin;
    };
    std::string name;
    Origin origin;
    std::vector<Step> steps;
};

struct Case {
    Scene scene;
    Origin origin;
    Origin pass_mark_origin;
    Origin epilogues_origin;
    Tokens starting_tokens{};
    std::vector<Page> pages;
    std::vector<Lead> leads;
    std::vector<OwnAction> actions;
    std::vector<OwnEvent> events;
    std::vector<Trace> traces;
    std::vector<NamedMatch> matches;
    // The main ones first.
    std::vector<Puzzle> puzzles;
    std::vector<Epilogue> epilogues;
    Text debrief;
    Text recap;
    std::vector<Walkthrough> walkthroughs;

    int page_count() const { return static_cast<int>(pages.size()); }
    const Paper& paper(PageId page) const { return pages[page].paper; }
    const Lead& lead_on(PageId page) const { return leads[*pages[page].lead]; }

    // Null when there is none.
    const Lead* find_lead(int number) const;
    const OwnAction* find_action(std::string_view name) const;

    std::vector<PageId> list(const Pages& set) const;
    std::vector<Amount> amounts(const Tokens& tokens) const;
};

}  // namespace inquest::casefile
