#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"
#include "games/casefile/content/continuity/story.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {
namespace {

const std::vector<std::string> formula_keys{"shows", "claims"};

Mention mention(const Field& given) { return {given.line(longest_line), given.origin()}; }

void report_unreadable(const Field& given, std::string_view what, const std::string& example) {
    if (const std::string text = given.line(longest_line); !text.empty())
        given.report(fmt::format("{} is not {}.", in_quotes(text), what),
                     fmt::format("Write it like {}.", example));
}

std::optional<Period> read_date(const Field& given) {
    if (!given) return std::nullopt;
    const std::vector<Word> words = split_words(given.text());
    Cursor at(words);
    if (const auto date = take_date(at); date && at.done()) return date;
    report_unreadable(given, "a date", example_of(Trait::born));
    return std::nullopt;
}

Person read_person(const Field& name, const Field& value) {
    const Field entry = value.with_keys({"also", "born", "died", "blood group", "height", "address", "note"});
    Person person{name.line(longest_name)};
    for (const Field& alias : entry["also"].items()) person.also.push_back(alias.line(longest_name));
    for (const Trait trait : {Trait::born, Trait::died}) {
        const Field date = entry[trait_names[static_cast<int>(trait)]];
        if (read_date(date)) person.claims.push_back({trait, date.line(longest_line), date.origin()});
    }
    const auto claim = [&](Trait trait, const Field& given) {
        if (!given) return;
        const std::string& what = trait_names[static_cast<int>(trait)];
        if (!is_readable(trait, given.text()))
            return report_unreadable(given, "a " + what, example_of(trait));
        person.claims.push_back({trait, given.line(longest_line), given.origin()});
    };
    claim(Trait::blood_group, entry["blood group"]);
    claim(Trait::height, entry["height"]);
    for (const Field& address : entry["address"].items()) claim(Trait::address, address);
    return person;
}

void read_place(Story& story, const std::string& place, const Field& entry) {
    for (const auto& [key, value] : entry.entries()) {
        const std::string label = key.line(longest_line);
        if (content::name_key(label) == "in") {
            story.enclosures.push_back({place, mention(value)});
        } else if (!label.starts_with("to ") && !label.starts_with("To ")) {
            key.report(fmt::format("{} is not a key here.", in_quotes(label)),
                       "Write `in: The village`, or a distance such as `to The mill: 2 km`.");
        } else if (is_length(value.text())) {
            story.distances.push_back({place, label.substr(3), mention(value)});
        } else {
            report_unreadable(value, "a distance", "`2 km`, `300 m` or `20 miles`");
        }
    }
}

// An end that is only a time is the next time that the clock shows it.
std::optional<Period> take_end(Cursor& at, const Period& start) {
    const auto time = start.first == start.last ? take_time(at) : std::nullopt;
    if (!time) return take_date(at);
    Minute end = Day(day_of(start.first)) + *time;
    if (end < start.first) end += std::chrono::days(1);
    return Period{end, end};
}

void read_happening(Story& story, const Field& value) {
    const Field entry = value.with_keys({"when", "where", "who", "what"});
    const Field when = entry.required("when");
    if (!when) return;
    const std::vector<Word> words = split_words(when.text());
    Cursor at(words);
    const auto start = take_date(at);
    const auto end = start && at.take_any({"to", "-", "–"}) ? take_end(at, *start) : start;
    if (!end || !at.done())
        return report_unreadable(when, "a time",
                                 "`4 May 1971`, `4 May 1971 21:00 to 23:30` or `1971 to 1974`");
    if (end->last < start->first)
        return when.report("This ends before it starts.", "Change one of the dates.");

    story.passages.push_back({when.text(), when.origin()});
    Happening& event = story.timeline.emplace_back(
        Happening{mention(when), *start, *end, entry["where"].line(longest_line), entry["what"].text()});
    for (const Field& name : entry["who"].items()) event.who.push_back(mention(name));
}

void read_dossier(Story& story, const Field& name, const Field& entry) {
    const bool is_person = content::name_key(entry["kind"].line(longest_name)) == "person";
    if (!is_person && !entry["about"]) return;
    Dossier record{mention(entry["about"] ? entry["about"] : name), static_cast<bool>(entry["about"]),
                   find_date(entry["as of"].line(longest_line))};
    std::vector<std::string> labels;
    for (const auto& [label, fact] : entry["facts"].entries()) {
        const auto trait = trait_labelled(labels.emplace_back(label.line(longest_name)));
        if (const std::string text = fact.line(longest_line); trait && is_readable(*trait, text))
            record.claims.push_back({*trait, text, fact.origin()});
    }
    for (const Field& label : entry["untrue"].items()) {
        const auto trait = trait_labelled(label.line(longest_name));
        if (!trait) label.one_of(labels, "fact");
        std::erase_if(record.claims, [&](const Claim& claim) { return claim.trait == trait; });
    }
    story.dossiers.push_back(std::move(record));
}

// Every value but a formula is taken for prose, so that nothing which players read is missed.
void gather_passages(Draft& draft, Story& story, const Field& value, std::optional<Period> as_of) {
    if (value.is_text()) {
        if (auto found = find_text(draft, value))
            story.passages.push_back({std::move(found->text), found->start, as_of});
    } else if (value.is_list()) {
        for (const Field& item : value.items()) gather_passages(draft, story, item, as_of);
    } else if (value.is_map()) {
        // A record's facts may have an "As of" of their own, which is only a label.
        if (const bool is_paper = value["text"] || value["kind"]; is_paper && value["as of"])
            as_of = read_date(value["as of"]);
        for (const auto& [key, inner] : value.entries()) {
            if (!content::find_name(key.text(), formula_keys)) gather_passages(draft, story, inner, as_of);
        }
    }
}

}  // namespace

Story read_story(Draft& draft) {
    Story story;
    for (const auto& [name, value] : draft.only("cast").entries())
        story.cast.push_back(read_person(name, value));
    for (const auto& [name, value] : draft.only("map").entries())
        read_place(story, name.line(longest_line), value);
    for (const Field& value : draft.only("timeline").items()) read_happening(story, value);

    story.dates = read_date(draft.root()["date"]);
    if (story.dates) story.dates->last += std::chrono::days(draft.file.scene.days - 1);
    for (const Field& year : draft.root()["looks back to"].items()) {
        if (const auto date = read_date(year)) story.looks_back_to.push_back(*date);
    }
    for (const Field& phrase : draft.only("untrue").items())
        story.untrue.push_back(phrase.line(longest_line));
    for (const auto& [name, entry] : draft.entries("records")) read_dossier(story, name, entry);
    for (const auto& [key, section] : draft.entries("")) {
        if (!content::find_name(key.text(), story_keys) && !content::find_name(key.text(), logic_keys))
            gather_passages(draft, story, section, std::nullopt);
    }
    return story;
}

}  // namespace inquest::casefile
