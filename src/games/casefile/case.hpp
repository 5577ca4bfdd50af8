#pragma once

// A case as its writer sees it, secrets and all.

#include "core/work.hpp"
#include "games/casefile/actions.hpp"
#include "games/casefile/puzzle.hpp"
#include "games/casefile/replay.hpp"
#include "games/casefile/signature.hpp"

namespace inquest::casefile {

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

// A line of speech, by its place among its paper's blocks.
struct Line {
    PageId page = 0;
    int block = 0;

    bool operator==(const Line&) const = default;
};

struct Witness {
    std::string name;
    std::optional<std::string> picture;
    // The misses that they will put up with.
    int tries = 0;
    Gate gate;
    // To each miss in turn.
    std::vector<Text> replies;
    // All that they say. Any of it can be challenged, so that being offered gives nothing away.
    std::vector<Line> lines;
};

struct Confrontation {
    // The new testimony.
    PageId page = 0;
    // A place in Case::witnesses.
    int witness = 0;
    // Any of these papers contradicts any of these lines.
    std::vector<Line> lines;
    Pages with;
    // What the lines would have the team believe.
    std::optional<logic::Term> claim;
};

// What a paper shows to be so. The case's rules count as the briefing's.
struct Premise {
    PageId page = 0;
    logic::Term meaning;
    Origin origin;
};

struct Walkthrough {
    struct Step {
        Action action;
        Origin origin;
        // A place in Case::confrontations. The action then depends on which papers the team holds.
        std::optional<int> confrontation;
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
    std::vector<Witness> witnesses;
    std::vector<Confrontation> confrontations;
    logic::World world;
    std::vector<Premise> premises;
    // Part by part, with the main ones first in each.
    std::vector<Puzzle> puzzles;
    std::vector<Epilogue> epilogues;
    Text debrief;
    Text recap;
    Replay replay;
    std::vector<Walkthrough> walkthroughs;

    int page_count() const { return static_cast<int>(pages.size()); }
    const Paper& paper(PageId page) const { return pages[page].paper; }
    const Lead& lead_on(PageId page) const { return leads[*pages[page].lead]; }

    // Null when there is none.
    const Lead* find_lead(int number) const;
    const OwnAction* find_action(std::string_view name) const;
    const Confrontation* find_confrontation(const Line& line) const;
    std::optional<PageId> find_page(std::string_view name) const;

    std::vector<PageId> list(const Pages& set) const;
    std::vector<Amount> amounts(const Tokens& tokens) const;
};

}  // namespace inquest::casefile
