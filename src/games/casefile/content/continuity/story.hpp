#pragma once

// What a writer holds to be true, and what the cases say. Only `inquest check` reads this: it is no part
// of a Case, so no table has it to send.

#include <fmt/format.h>

#include "games/casefile/content/continuity/dates.hpp"
#include "games/casefile/content/continuity/traits.hpp"
#include "games/casefile/content/draft.hpp"

namespace inquest::casefile {

// The sections that a case or a campaign may have.
inline const std::vector<std::string> story_keys{"cast", "map", "timeline"};

struct Mention {
    std::string text;
    Origin origin;
};

struct Claim {
    Trait trait = Trait::born;
    std::string text;
    Origin origin;
};

struct Person {
    std::string name;
    std::vector<std::string> also;
    std::vector<Claim> claims;

    // The most exact date that is claimed for a birth or a death.
    std::optional<Period> date_of(Trait trait) const;
};

struct Enclosure {
    std::string place;
    Mention within;
};

struct Distance {
    std::string from;
    std::string to;
    Mention length;
};

struct Happening {
    Mention when;
    Period start;
    Period end;
    std::string where;
    std::string what;
    std::vector<Mention> who;
};

// A record's facts, less those that are marked untrue.
struct Dossier {
    Mention about;
    // Its writer said whom it is about, so they must be in the cast.
    bool named = false;
    std::optional<Period> as_of;
    std::vector<Claim> claims;
};

struct Passage {
    std::string text;
    Origin start;
    std::optional<Period> as_of;
};

// Of one case, or of a campaign's own files.
struct Story {
    std::vector<Person> cast;
    std::vector<Enclosure> enclosures;
    std::vector<Distance> distances;
    std::vector<Happening> timeline;

    // From the case's first day to its last.
    std::optional<Period> dates;
    std::vector<Period> looks_back_to;
    std::vector<Dossier> dossiers;
    std::vector<Passage> passages;
    // Phrases that are meant to be wrong.
    std::vector<std::string> untrue;
};

// The draft must have been read. Problems are added to it.
Story read_story(Draft& draft);

// A case that is checked alone may name people whom only its campaign knows.
enum class Cast { partial, whole };

// The stories are in order, and a later one is blamed for disagreeing with an earlier.
std::vector<Problem> check_continuity(std::span<const Story> stories, Cast cast);

// Warnings of each killer whom the stories rule out. The case's own story is among them.
std::vector<Problem> find_unlikely_culprits(const Case& file, const Story& own,
                                            std::span<const Story> stories);

// A sample that is labelled as one person's, and is really another's.
std::vector<Problem> check_samples(const Case& file, std::span<const Story> stories);

// The parts of `check_continuity`.
std::vector<Person> gather_cast(std::span<const Story> stories, Cast cast, std::vector<Problem>& problems);
void check_timeline(std::span<const Story> stories, std::span<const Person> people, Cast cast,
                    std::vector<Problem>& problems);
void check_prose(const Story& story, std::span<const Person> people, std::vector<Problem>& problems);

// The place of whoever has this name, or else this alias.
std::optional<int> find_person(std::span<const Person> people, std::string_view name);
Problem stranger(const Mention& name, std::span<const Person> people);

inline std::string cite(const Origin& at) { return fmt::format("{}:{}", at.file, at.line); }

}  // namespace inquest::casefile
