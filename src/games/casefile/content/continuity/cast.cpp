// One cast from those of all the cases, and the records that must agree with it.

#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/content/continuity/story.hpp"

namespace inquest::casefile {
namespace {

using Problems = std::vector<Problem>;

// People move house, so one address in common is enough. Any other trait has a single value.
const Claim* contradicted_by(const Claim& claim, std::span<const Claim> with_it, const Person& person) {
    const auto agrees = [&](const Claim& one, const Claim& other) {
        return one.trait == claim.trait && other.trait == claim.trait &&
               agree(claim.trait, one.text, other.text);
    };
    if (claim.trait == Trait::address &&
        std::ranges::find_first_of(with_it, person.claims, agrees) != with_it.end())
        return nullptr;
    const auto found = std::ranges::find_if(person.claims, [&](const Claim& known) {
        return known.trait == claim.trait && !agrees(claim, known);
    });
    return found != person.claims.end() ? &*found : nullptr;
}

// Returns the claims that do not contradict what is known of the person.
std::vector<Claim> hold(std::span<const Claim> claims, const Person& person, const char* fix,
                        Problems& problems) {
    std::vector<Claim> sound;
    for (const Claim& claim : claims) {
        const Claim* known = contradicted_by(claim, claims, person);
        if (known == nullptr) {
            sound.push_back(claim);
            continue;
        }
        const std::string& trait = trait_names[static_cast<int>(claim.trait)];
        problems.push_back(problem_at(claim.origin,
                                      fmt::format("{} has `{}: {}` here, but {} at {}.", person.name, trait,
                                                  claim.text, in_quotes(known->text), cite(known->origin)),
                                      fmt::format(fmt::runtime(fix), trait)));
    }
    return sound;
}

void add_member(std::vector<Person>& people, const Person& member, Problems& problems) {
    // Not by alias: one person may live under another's name.
    const auto known = std::ranges::find_if(people, [&](const Person& person) {
        return content::name_key(person.name) == content::name_key(member.name);
    });
    Person& person = known != people.end() ? *known : people.emplace_back(Person{member.name});
    std::ranges::copy(member.also, std::back_inserter(person.also));
    std::ranges::copy(hold(member.claims, person, "Change one of them.", problems),
                      std::back_inserter(person.claims));

    const auto born = person.date_of(Trait::born);
    const auto death = std::ranges::find(member.claims, Trait::died, &Claim::trait);
    if (born && death != member.claims.end() && find_date(death->text)->last < born->first)
        problems.push_back(problem_at(death->origin, fmt::format("{} dies before being born.", person.name),
                                      "Change one of the dates."));
}

void hold_age(const Claim& age, const Person& person, const Period& today, Problems& problems) {
    const auto born = person.date_of(Trait::born);
    if (!born) return;
    const Ages ages = ages_during(today, *born);
    const auto died = person.date_of(Trait::died);
    const int given = *age_in(age.text);
    if (ages.include(given) ||
        (died && died->first <= today.last && ages_during(*died, *born).include(given)))
        return;
    problems.push_back(problem_at(age.origin,
                                  fmt::format("{} is {} on {}, not {}.", person.name, write_ages(ages),
                                              write_date(day_of(today.first)), given),
                                  "Correct it, or give the record an `as of` date or `untrue: age`."));
}

// Someone who is in no cast is known from their first record, and later records must agree with that.
void hold_record(std::vector<Person>& people, const Dossier& record, const Story& story, Problems& problems) {
    const auto known = find_person(people, record.about.text);
    Person& person = known ? people[*known] : people.emplace_back(Person{record.about.text});

    std::vector<Claim> claims = record.claims;
    std::erase_if(claims, [&](const Claim& claim) {
        return claim.trait == Trait::age ||
               (record.as_of && (claim.trait == Trait::address || claim.trait == Trait::height));
    });
    for (const Claim& claim :
         hold(claims, person, "Change one, or give the record `untrue: {}` if it is meant.", problems)) {
        if (std::ranges::count(person.claims, claim.trait, &Claim::trait) == 0)
            person.claims.push_back(claim);
    }
    const auto age = std::ranges::find(record.claims, Trait::age, &Claim::trait);
    if (const auto today = record.as_of ? record.as_of : story.dates; today && age != record.claims.end())
        hold_age(*age, person, *today, problems);
}

}  // namespace

std::vector<Person> gather_cast(std::span<const Story> stories, Cast cast, Problems& problems) {
    std::vector<Person> people;
    for (const Story& story : stories) {
        for (const Person& member : story.cast) add_member(people, member, problems);
    }
    for (const Story& story : stories) {
        for (const Dossier& record : story.dossiers) {
            if (record.named && cast == Cast::whole && !find_person(people, record.about.text))
                problems.push_back(stranger(record.about, people));
            hold_record(people, record, story, problems);
        }
    }
    return people;
}

}  // namespace inquest::casefile
