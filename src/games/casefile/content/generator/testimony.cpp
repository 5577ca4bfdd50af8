#include "games/casefile/content/generator/testimony.hpp"

#include <fmt/ranges.h>
#include <algorithm>

namespace inquest::casefile::generator {
namespace {

using content::fill;
using content::required;

std::string as_speech(const Speaker& speaker, const std::string& line) {
    return fmt::format("**{}:** {}", speaker.words.at(""), line);
}

// The lines that any paper may have them say, and their replies to a paper that proves nothing.
Words stock_lines(const Speaker& speaker, Phrasebook& voice) {
    Words words = speaker.words;
    for (const char* key : {"opens", "denial", "caught", "relents", "nobody", "unmoved"})
        words[key] = voice.next(key);
    for (const std::string& miss : texts_of(required(speaker.voice, "misses")))
        words["misses"] += as_speech(speaker, miss) + '\n';
    return words;
}

// Stress shows temperament more than guilt. An innocent's lie tends to show, and the culprit's does not.
const char* stress_of(Stay::Kind kind, int nerves, Rng& rng) {
    static constexpr std::array levels{"low", "medium", "high"};
    const int strain = kind == Stay::Kind::deed ? -1 : kind >= Stay::Kind::secret ? 2 : 0;
    return levels[std::clamp((nerves + strain + rng.below(4)) / 2 - (rng.one_in(2) ? 1 : 0), 0, 2)];
}

}  // namespace

Interviews::Interviews(const Cast& cast, const Evening& evening, const Timetable& timetable,
                       const Words& words, Rng& rng)
    : cast_(cast),
      evening_(evening),
      timetable_(timetable),
      words_(words),
      rng_(rng),
      meetings_(cast.setting, rng) {
    for (const char* kind : spot_names)
        errands_.emplace_back(required(required(cast.setting, "places"), kind), rng);
}

std::string Interviews::doing(int suspect, const Stay& stay, Words& own_errands) {
    if (stay.kind == Stay::Kind::deed && words_.contains("alibi.doing")) return "$alibi.doing";
    if (stay.kind == Stay::Kind::call)
        return "talking on the telephone to my " + cast_.suspects[suspect].words.at("rings");
    if (stay.kind == Stay::Kind::meeting) return meetings_.next("meetings");
    if (auto own = own_errands.extract(name_of(stay.said))) return own.mapped();
    return errands_[static_cast<int>(stay.said)].next("doing");
}

std::string Interviews::line_for(int suspect, Spell spell, Phrasebook& voice, Words& own_errands) {
    const Stay& stay = evening_.stays[suspect][spell.from];
    Words local{{"from", timetable_.spoken(spell.from)},
                {"until", timetable_.spoken(spell.until)},
                {"where", timetable_.words_for(stay.said).at("in")}};
    // The two at a meeting agree on what it was about.
    local["doing"] = stay.kind == Stay::Kind::meeting && stay.with < suspect
                         ? business_[spell.from]
                         : doing(suspect, stay, own_errands);
    if (stay.kind == Stay::Kind::meeting) business_[spell.from] = local["doing"];
    content::add_words(local, "who", cast_.suspects[stay.with].words);

    std::string line = voice.next(spell.from == 0 ? "first" : spell.until == half_hours ? "last" : "next");
    const bool has_a_trick = stay.kind == Stay::Kind::deed && words_.contains("alibi.doing");
    if (stay.kind == Stay::Kind::meeting) {
        line += ' ' + voice.next("together");
    } else if (!is_watched(stay.said) && stay.kind != Stay::Kind::call && !has_a_trick) {
        line += ' ' + voice.next("alone");
    }
    return fill(line, words_, local);
}

Words Interviews::of_suspect(int suspect) {
    const Suspect& person = cast_.suspects[suspect];
    const auto& stays = evening_.stays[suspect];
    Phrasebook voice(person.voice, rng_);
    Words words = stock_lines(person, voice);
    Words own_errands = words_of(person.errands, rng_);
    // Those with a secret break down when it is found out, so the culprit must not be the calm one besides.
    const int nerves = rng_.below(3) + (suspect == cast_.culprit ? 1 : 0);
    words.insert({{"shows", ""}, {"stress", stress_of(Stay::Kind::errand, nerves + 1, rng_)}});
    for (Spell spell; spell.from < half_hours; spell.from = spell.until) {
        Stay::Kind kind = stays[spell.from].kind;
        for (++spell.until;
             spell.until < half_hours && run_together(stays[spell.until - 1], stays[spell.until]);)
            kind = std::max(kind, stays[spell.until++].kind);
        const std::string line = line_for(suspect, spell, voice, own_errands);
        words["account"] +=
            fmt::format("{} {{{}}}\n\n", as_speech(person, line), stress_of(kind, nerves, rng_));
        if (kind >= Stay::Kind::secret)
            words[kind == Stay::Kind::visit  ? "first_lie"
                  : kind == Stay::Kind::deed ? "alibi_lie"
                                             : "lie"] = line;
        if (const Stay& stay = stays[spell.from]; kind == Stay::Kind::meeting)
            words["shows"] += timetable_.was_in(cast_.suspects[stay.with], spell.from, stay.was) + '\n';
    }
    return words;
}

Words Interviews::of_witness(const Speaker& witness, Spot spot) {
    Phrasebook voice(witness.voice, rng_);
    Words words = stock_lines(witness, voice);
    std::array order{0, 1, 2, 3, 4};
    rng_.shuffle(order);
    std::string account;
    for (const int suspect : order) {
        std::vector<std::string> times;
        for (const auto [from, until] : evening_.spells_in(spot, suspect))
            times.push_back(
                fmt::format("from {} until {}", timetable_.spoken(from), timetable_.spoken(until)));
        if (times.empty()) continue;
        Words local{{"times", fmt::to_string(fmt::join(times, ", and again "))}};
        content::add_words(local, "who", cast_.suspects[suspect].words);
        account += as_speech(witness, fill(voice.next("saw"), words_, local)) + "\n\n";
    }
    words["account"] = account + as_speech(witness, voice.next(account.empty() ? "saw none" : "saw no more"));
    return words;
}

}  // namespace inquest::casefile::generator
