// Reads the plan of the place, and who was where on it.

#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

constexpr int widest_plan = 40;
constexpr std::size_t most_areas = 30;
constexpr std::size_t most_replay_steps = 24;
constexpr std::size_t most_people_in_a_step = 12;

std::vector<std::pair<Field, Field>> entries_up_to(const Field& map, std::size_t most,
                                                   std::string_view what) {
    auto entries = map.entries();
    if (entries.size() <= most) return entries;
    map.report(fmt::format("There may be {} {} at most.", most, what), "Cut some.");
    return {};
}

// Squares across and down.
std::optional<std::pair<int, int>> read_squares(const Field& list, int least) {
    const std::vector<Field> numbers = list.items();
    if (numbers.size() != 2) {
        list.report("This takes two numbers.", "Write the squares across and down, as in `[4, 3]`.");
        return std::nullopt;
    }
    const auto across = numbers[0].number(least, widest_plan);
    const auto down = numbers[1].number(least, widest_plan);
    if (!across || !down) return std::nullopt;
    return std::pair(*across, *down);
}

// An area whose place is wrongly given covers nothing, so that it is not also said to overlap.
Area read_area(const Field& name, const Field& given) {
    static const std::vector<std::string> kinds{"room", "passage", "outside"};
    const Field entry = given.with_keys({"at", "size", "kind"});
    const auto corner = read_squares(entry.required("at"), 0);
    const auto size = read_squares(entry.required("size"), 1);
    Area area{name.line(longest_name),
              entry["kind"].one_of<AreaKind>(kinds, "kind of area").value_or(AreaKind::room)};
    if (corner && size) {
        std::tie(area.x, area.y) = *corner;
        std::tie(area.width, area.height) = *size;
    }
    return area;
}

// Only what is outside is drawn without a floor, so a shed may stand in a yard.
bool hides(const Area& upper, const Area& lower) {
    return upper.kind != AreaKind::outside && lower.kind != AreaKind::outside &&
           upper.x < lower.x + lower.width && lower.x < upper.x + upper.width &&
           upper.y < lower.y + lower.height && lower.y < upper.y + upper.height;
}

}  // namespace

void read_plan(Draft& draft) {
    std::vector<Area>& areas = draft.file.replay.areas;
    for (const auto& [name, value] : entries_up_to(draft.only("plan"), most_areas, "areas")) {
        Area area = read_area(name, value);
        const auto hidden =
            std::ranges::find_if(areas, [&](const Area& other) { return hides(area, other); });
        if (hidden != areas.end()) {
            name.report(
                fmt::format("{} overlaps {} on the plan.", in_quotes(area.name), in_quotes(hidden->name)),
                "Change `at` or `size` so that they share a wall at most.");
        }
        areas.push_back(std::move(area));
    }
}

void read_replay(Draft& draft) {
    Replay& replay = draft.file.replay;
    const Field steps = draft.only("replay");
    if (steps && replay.areas.empty())
        return steps.report("A replay needs a plan.", "List the rooms under `plan`.");
    std::vector<std::string> areas(replay.areas.size());
    std::ranges::transform(replay.areas, areas.begin(), &Area::name);
    std::vector<std::string> dead;
    for (const auto& [when, value] : entries_up_to(steps, most_replay_steps, "steps")) {
        const Field entry = value.with_keys({"text", "was", "said", "dies"});
        ReplayStep& step =
            replay.steps.emplace_back(ReplayStep{when.line(longest_name), read_text(draft, entry["text"])});
        std::vector<std::string> names;
        for (const auto& [who, area] : entries_up_to(entry.required("was"), most_people_in_a_step, "people"))
            step.people.push_back(
                {names.emplace_back(who.line(longest_name)), area.one_of(areas, "area").value_or(0)});
        for (const auto& [who, area] : entry["said"].entries()) {
            if (const auto person = who.one_of(names, "person in this step"))
                step.people[*person].said = area.one_of(areas, "area");
        }
        for (const Field& who : entry["dies"].items()) {
            if (const auto person = who.one_of(names, "person in this step")) dead.push_back(names[*person]);
        }
        for (Whereabouts& person : step.people)
            person.dead = content::find_name(person.who, dead).has_value();
    }
    draft.file.scene.has_replay = !replay.steps.empty();
}

}  // namespace inquest::casefile
