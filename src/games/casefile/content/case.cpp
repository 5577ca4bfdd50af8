#include <algorithm>

#include "content/names.hpp"
#include "content/picture.hpp"
#include "content/spellings.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

constexpr int most_days = 7;

const std::vector<std::string> play_keys{"briefing",
                                         "special rules",
                                         "tokens",
                                         "leads",
                                         "records",
                                         "lookups",
                                         "signatures",
                                         "matches",
                                         "plot cards",
                                         "actions",
                                         "events",
                                         "questions",
                                         "additional questions",
                                         "epilogues",
                                         "debrief",
                                         "recap",
                                         "walkthroughs",
                                         "cast",
                                         "map",
                                         "timeline",
                                         "untrue",
                                         "witnesses",
                                         "confrontations",
                                         "plan",
                                         "replay"};
const std::vector<std::string> setting_keys{
    "game",         "format",      "title", "blurb",         "cover",      "days",     "stress limit",
    "authority",    "pass mark",   "files", "points",        "day starts", "day ends", "places",
    "travel hours", "usual hours", "date",  "looks back to", "citations",  "tricks",   "case of the day"};

const std::vector<content::Synonym> everyday_places{
    {"hq", "headquarters"},      {"head office", "headquarters"}, {"police station", "station"},
    {"police", "station"},       {"precinct", "station"},         {"lab", "laboratory"},
    {"crime lab", "laboratory"}, {"courthouse", "court"},         {"courtroom", "court"},
    {"in the field", "field"},   {"fieldwork", "field"}};

// Such as `1-2`, `one to two hours`, or `1` alone.
void read_hour_range(const Field& given, HourRange& range) {
    const std::string text = given.line(longest_name);
    if (text.empty()) return;
    // With its spaces and its dash taken out, only the digits are left.
    std::string digits = content::name_key(content::plain_spelling(text));
    for (const std::string_view word : {"hours", "hour", "to"}) {
        if (const auto at = digits.find(word); at != std::string::npos) digits.erase(at, word.size());
    }
    const bool is_one_number = content::read_quantity(text).value_or(content::Quantity{}).count > 9;
    if (!is_one_number && !text.starts_with('-') && (digits.size() == 1 || digits.size() == 2)) {
        range = {digits.front() - '0', digits.back() - '0'};
        if (range.fewest >= 0 && range.fewest <= range.most && range.most <= longest_lead) return;
    }
    given.report(fmt::format("{} is not a range of hours.", in_quotes(text)),
                 fmt::format("Write the fewest and the most, from 0 to {}, such as `1-2`.", longest_lead));
}

// The entries of a map whose keys are places, in the order of `names`.
std::vector<std::optional<Field>> entries_by_place(const Field& given,
                                                   const std::vector<std::string>& names) {
    std::vector<std::optional<Field>> values(names.size());
    for (const auto& [key, value] : given.entries()) {
        const auto place = key.one_of(names, "place", everyday_places);
        if (place && values[*place])
            key.report(fmt::format("{} is given twice.", in_quotes(names[*place])), "Keep one of them.");
        if (place) values[*place] = given[key.text()];
    }
    return values;
}

void read_places(Scene& scene, const Field& root) {
    constexpr int longest_journey = 4;
    scene.travel_hours = root["travel hours"].number(0, longest_journey, "hour").value_or(scene.travel_hours);
    std::vector<std::string> or_anywhere = place_names;
    or_anywhere.emplace_back("anywhere");
    const auto names = entries_by_place(root["places"], place_names);
    const auto hours = entries_by_place(root["usual hours"], or_anywhere);
    for (PlaceInfo& place : scene.places) {
        const int at = static_cast<int>(place.id);
        if (names[at] && *names[at]) place.name = names[at]->line(longest_name);
        if (hours[at]) read_hour_range(*hours[at], place.usual_hours);
    }
    if (hours.back()) read_hour_range(*hours.back(), scene.usual_hours_anywhere);
}

void read_points(Draft& draft, const Field& root) {
    draft.citations = root["citations"].number(0, most_citations, "paper").value_or(0);
    // With citations, a main answer and its proof share the usual points.
    const Points usual = draft.citations > 0 ? Points{.main = 2, .early = 2} : Points{};
    const Field given = root["points"].with_keys({"main", "match", "additional", "proof", "early"});
    const auto worth = [&](std::string_view key, int otherwise) {
        return given[key].number(0, 99).value_or(otherwise);
    };
    draft.file.scene.points = {worth("main", usual.main), worth("match", usual.match),
                               worth("additional", usual.additional), worth("proof", usual.proof),
                               worth("early", usual.early)};
}

void read_settings(Draft& draft, const Field& root) {
    Scene& scene = draft.file.scene;
    scene.title = root.required("title").line(longest_name);
    scene.blurb = root["blurb"].line(longest_line);
    if (const Field day = root["case of the day"]) scene.case_of_the_day = day.line(longest_name);
    scene.cover = content::read_picture(root["cover"], draft.folder);
    scene.days = root.required("days").number(1, most_days, "day").value_or(most_days);
    scene.stress_limit = root.required("stress limit").number(1, scene.tokens[stress].supply).value_or(1);
    scene.pass_mark = root.required("pass mark").number(1, 999, "point").value_or(1);
    draft.file.pass_mark_origin = root["pass mark"].origin();
    scene.day_starts = root["day starts"].hour(0, 15).value_or(scene.day_starts);
    scene.day_ends = root["day ends"].hour(scene.day_starts + 1, 24).value_or(scene.day_ends);
    draft.file.starting_tokens[authority] =
        root.required("authority").number(0, scene.tokens[authority].supply).value_or(0);

    read_points(draft, root);
    read_places(scene, root);
}

void read_own_tokens(Draft& draft) {
    std::vector<TokenKind>& kinds = draft.file.scene.tokens;
    for (const auto& [name, value] : draft.entries("tokens")) {
        if (kinds.size() == most_token_kinds)
            return name.report(fmt::format("A case has {} tokens of its own at most.", most_own_tokens),
                               "Cut some.");
        const Field entry = value.with_keys({"starts", "most"});
        TokenKind kind{name.line(longest_name), entry.required("most").number(1, 99).value_or(99)};
        std::vector<std::string> taken{"hour", "hours"};
        for (const TokenKind& other : kinds) taken.push_back(other.name);
        if (content::find_name(kind.name, taken))
            name.report(fmt::format("{} already means something.", in_quotes(kind.name)),
                        "Give this token another name.");
        draft.file.starting_tokens[kinds.size()] = entry["starts"].number(0, kind.supply).value_or(0);
        kinds.push_back(std::move(kind));
    }
}

}  // namespace

std::optional<Place> read_place(const Draft& draft, const Field& given) {
    std::vector<content::Synonym> others;
    others.reserve(draft.file.scene.places.size());
    for (const PlaceInfo& place : draft.file.scene.places)
        others.push_back({place.name, place_names[static_cast<int>(place.id)]});
    std::ranges::copy_if(everyday_places, std::back_inserter(others), [&](const content::Synonym& everyday) {
        return std::ranges::none_of(draft.file.scene.places, [&](const PlaceInfo& place) {
            return content::name_key(place.name) == content::name_key(everyday.word);
        });
    });
    return given.one_of<Place>(place_names, "place", others);
}

bool read_parts(Draft& draft, const std::vector<std::string>& keys) {
    const std::vector<Field> parts = draft.root()["files"].items();
    for (const Field& path : parts) draft.add_file(path);
    const std::vector<Field> wholes = draft.sections("");
    if (wholes.size() != parts.size() + 1) return false;
    for (const Field& part : std::span(wholes).subspan(1)) part.with_keys(keys);
    return true;
}

void read_case(Draft& draft) {
    std::vector<std::string> section_keys = play_keys;
    section_keys.insert(section_keys.end(), logic_keys.begin(), logic_keys.end());
    std::vector<std::string> keys = setting_keys;
    keys.insert(keys.end(), section_keys.begin(), section_keys.end());
    const Field root = draft.root().with_keys(keys);
    root.check_format(newest_format);
    if (!root) return;
    draft.file.origin = root.origin();
    read_settings(draft, root);

    // Without one of its files, most of a case's references would be reported as broken.
    if (!read_parts(draft, section_keys)) return;

    read_own_tokens(draft);
    for (const auto& [phrase, note] : draft.entries("lookups")) {
        draft.phrases.push_back(phrase.line(longest_title));
        draft.notes.push_back(note.line(longest_line));
    }
    read_declarations(draft);
    read_plan(draft);
    read_signatures(draft);
    read_papers(draft);
    read_final_report(draft);
    read_replay(draft);
    read_walkthroughs(draft);
}

}  // namespace inquest::casefile
