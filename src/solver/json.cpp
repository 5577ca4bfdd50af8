#include "solver/json.hpp"

#include "core/encode.hpp"

namespace inquest::solver {
namespace {

// The codec has no maps, as their keys would be users' text.
template <class Set, class Name, class Value>
Json object_of(Set members, Name name, Value value) {
    Json object{"{"};
    for (const int member : members) {
        if (object.text.size() > 1) object.text += ',';
        object.text += encode(name(member)).text;
        object.text += ':';
        object.text += encode(value(member)).text;
    }
    object.text += '}';
    return object;
}

Json odds_of(const Notes& notes, const deals::Odds& odds) {
    const auto row = [&](deals::Card card) {
        return object_of(
            notes.columns(), [&](deals::Owner owner) { return notes.name_of(owner); },
            [&](deals::Owner owner) { return odds.of(card, owner); });
    };
    return object_of(
        deals::CardSet::below(notes.position.cards()), [&](deals::Card card) { return notes.cards[card]; },
        row);
}

}  // namespace

Solved solved_of(const Notes& notes, const Report& report) {
    Solved solved{.file = notes.file,
                  .deals = deals::to_string(report.odds.total),
                  .solved = report.remaining == 1,
                  .odds = odds_of(notes, report.odds),
                  .remaining = static_cast<int>(report.remaining)};
    for (const auto& [cards, count] : report.solutions)
        solved.solutions.push_back({notes.names_of(cards), deals::ratio(count, report.odds.total)});
    return solved;
}

Why why_of(const Notes& notes, const deals::Explanation& explanation) {
    Why why{explanation.proved, explanation.verdict};
    for (const deals::Sentence& step : explanation.steps) why.steps.push_back({step.text, step.depth});
    for (const deals::Sentence& sentence : explanation.open) why.open.push_back(sentence.text);
    const deals::Wording wording = wording_of(notes);
    for (const deals::EntryIndex entry : explanation.entries) why.rests_on.push_back(wording.entries[entry]);
    return why;
}

}  // namespace inquest::solver
