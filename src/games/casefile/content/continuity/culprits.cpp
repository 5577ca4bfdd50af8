// Whether the story lets the answer to "Who did it?" have done it.

#include <algorithm>

#include "content/mentions.hpp"
#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/content/continuity/map.hpp"

namespace inquest::casefile {
namespace {

using content::has_all;
using content::has_any;
using content::stems_of;

// Questions about those who only found, saw or knew a victim may well be answered by someone far away.
bool asks_for_a_killer(const std::string& ask) {
    static const content::Stems deeds =
        stems_of("kill murder push stab stabbed strangle drown smother shot struck hit attack culprit");
    const std::string key = content::name_key(ask);
    return key.starts_with("whodidit") || (key.starts_with("who") && has_any(stems_of(ask), deeds));
}

// The dead person whom the question names, or else the last to die.
const Person* victim_in(const std::string& ask, std::span<const Person> people, const Story& story) {
    const Person* victim = nullptr;
    std::pair<std::ptrdiff_t, Minute> best;
    const content::Stems asked = stems_of(ask);
    for (const Person& person : people) {
        const auto died = person.date_of(Trait::died);
        if (!died || (story.dates && died->first > story.dates->last)) continue;
        const auto is_asked = [&](const std::string& stem) { return asked.contains(stem); };
        const std::pair fit{std::ranges::count_if(stems_of(person.name), is_asked), died->first};
        if (victim == nullptr || fit > best) std::tie(victim, best) = std::pair(&person, fit);
    }
    return victim;
}

class Alibis {
public:
    Alibis(std::span<const Story> stories, std::span<const Person> people) : people_(people) {
        std::vector<Problem> reported_elsewhere;
        for (const Story& story : stories) {
            map_.add(story, reported_elsewhere);
            for (const Happening& event : story.timeline) timeline_.push_back(&event);
        }
    }

    std::optional<std::string> of(const Person& culprit, const Person& victim) const {
        const Period death = *victim.date_of(Trait::died);
        if (const auto born = culprit.date_of(Trait::born); born && born->first > death.last)
            return fmt::format("was not yet born when {} died", victim.name);
        if (const auto died = culprit.date_of(Trait::died); died && died->last < death.first)
            return fmt::format("died before {} did", victim.name);
        for (const Happening* scene : timeline_) {
            const bool is_the_death =
                scene->start.first <= death.first && death.last <= scene->end.last &&
                (attends(victim, *scene) || has_any(stems_of(scene->what), stems_of(victim.name)));
            if (!is_the_death || attends(culprit, *scene)) continue;
            if (auto alibi = away_from(*scene, culprit, victim, death)) return alibi;
        }
        return std::nullopt;
    }

private:
    bool attends(const Person& person, const Happening& event) const {
        return std::ranges::any_of(event.who, [&](const Mention& who) {
            const auto known = find_person(people_, who.text);
            return known && &people_[*known] == &person;
        });
    }

    std::optional<std::string> away_from(const Happening& scene, const Person& culprit, const Person& victim,
                                         const Period& death) const {
        bool is_near = false;
        for (const Happening* event : timeline_) {
            if (!attends(culprit, *event) || !death.overlaps({event->start.first, event->end.last})) continue;
            const bool throughout = event->start.last <= death.first && death.last <= event->end.first;
            if (throughout && map_.are_apart(event->where, scene.where))
                return fmt::format("was at {} when {} died ({})", in_quotes(event->where), victim.name,
                                   cite(event->when.origin));
            is_near = true;
        }
        const auto is_another = [&](const Mention& who) {
            return !has_all(stems_of(victim.name), stems_of(who.text));
        };
        const auto another = std::ranges::find_if(scene.who, is_another);
        if (is_near || another == scene.who.end()) return std::nullopt;
        return fmt::format("is not there when {} dies, and {} is ({})", victim.name, another->text,
                           cite(scene.when.origin));
    }

    std::span<const Person> people_;
    Map map_;
    std::vector<const Happening*> timeline_;
};

}  // namespace

std::vector<Problem> find_unlikely_culprits(const Case& file, const Story& own,
                                            std::span<const Story> stories) {
    std::vector<Problem> reported_elsewhere;
    const std::vector<Person> people = gather_cast(stories, Cast::partial, reported_elsewhere);
    const Alibis alibis(stories, people);
    std::vector<Problem> warnings;
    for (const Puzzle& puzzle : file.puzzles) {
        const auto culprit = find_person(people, puzzle.gaps.front().right().text);
        const Person* victim = victim_in(puzzle.asked.ask, people, own);
        if (!culprit || victim == nullptr || victim == &people[*culprit] ||
            !asks_for_a_killer(puzzle.asked.ask))
            continue;
        if (const auto alibi = alibis.of(people[*culprit], *victim)) {
            warnings.push_back(problem_at(
                puzzle.origin, fmt::format("The answer is {}, who {}.", people[*culprit].name, *alibi),
                "Correct the answer, the cast or the timeline."));
        }
    }
    return warnings;
}

}  // namespace inquest::casefile
