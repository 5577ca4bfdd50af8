#include "games/tangle/coach/clues.hpp"

#include <fmt/format.h>

#include "core/variant.hpp"
#include "games/tangle/rules/chains.hpp"

namespace inquest::tangle {
namespace {

struct Clue {
    Cards fitting;
    std::string text;
};

// Reads one seat's events for what they say of the suspect that a rival holds now.
class Reader {
public:
    Reader(Seat rival, const Knowledge& knowledge) : rival_(rival), all_(knowledge.table.scene->all()) {
        seen.add(knowledge.suspect);
        for (const Spot spot : Web::spots) {
            if (const Cell cell = knowledge.table.web.at(spot); cell.is_face_up()) seen.add(cell.card);
        }
    }

    void operator()(const TurnBegan& began) { turn_ = began.turn; }
    void operator()(const Rotated& rotated) {
        if (rotated.card) modified(rotated.seat, *rotated.card, "rotated");
    }
    void operator()(const Flipped& flipped) {
        seen.add(flipped.card);
        if (!flipped.face_up) modified(flipped.seat, flipped.card, "turned down");
    }
    void operator()(const Replaced& replaced) { seen |= Cards(replaced.removed); }
    void operator()(const Captured& captured) {
        seen.add(captured.card);
        if (captured.victim != rival_) return;
        clues.clear();
        missed = {};
    }
    void operator()(const Guessed& guessed) {
        if (guessed.seat != rival_ && guessed.guess.target.value_or(rival_) == rival_)
            missed |= named_by(guessed.guess);
    }
    void operator()(const Called& called) {
        if (called.target == rival_) note(characters, "they were told “You have no suspect”, wrongly");
    }
    void operator()(const Answered& answered) {
        if (answered.seat != rival_) return;
        const Cards fitting = condition_of(answered.rule).allows(0);
        note(answered.fits ? fitting : all_ - fitting,
             fmt::format("they answered {} to “{}”", answered.fits ? "yes" : "no", answered.rule.text));
    }
    void operator()(const auto& /*says_nothing*/) {}

    std::vector<Clue> clues;
    Cards seen;
    Cards missed;

private:
    void note(Cards fitting, const std::string& fact) {
        clues.push_back({fitting, fmt::format("On turn {} {}", turn_, fact)});
    }
    void modified(Seat seat, Card card, std::string_view how) {
        if (seat != rival_) return;
        note(all_ - having(values_of(card)),
             fmt::format("they {} {{card:{}}}, so their suspect shares nothing with it", how, card));
    }

    Seat rival_;
    Cards all_;
    int turn_ = 0;
};

}  // namespace

std::vector<std::string> clues_about(Seat rival, const Knowledge& knowledge, std::span<const Event> events) {
    Reader reader(rival, knowledge);
    for (const Event& event : events) std::visit(reader, event);
    reader.clues.insert(reader.clues.begin(),
                        {knowledge.table.scene->as_tipped_off(*knowledge.notebook[rival]),
                         "The tip-off gives one of its values"});
    reader.clues.push_back(
        {knowledge.table.scene->all() - reader.missed, "Guesses that missed rule out more"});
    reader.clues.push_back({knowledge.notebook[rival],
                            "Some would not have let them play as they did, or must be another rival's"});

    Cards left = knowledge.table.scene->all() - reader.seen;
    std::vector<std::string> sentences{
        fmt::format("It is not your suspect, or a card that has been face up: {} left.", left.size())};
    for (const auto& [fitting, text] : reader.clues) {
        if ((left - fitting).empty()) continue;
        left &= fitting;
        sentences.push_back(fmt::format("{}: {} left.", text, left.size()));
    }
    return sentences;
}

}  // namespace inquest::tangle
