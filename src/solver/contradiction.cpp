#include "solver/contradiction.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/wording.hpp"

namespace inquest::solver {
namespace {

Problem problem_in(const Notes& notes, const std::vector<Place>& places, int index, std::string cause,
                   std::string fix = "") {
    const Place place = index < std::ssize(places) ? places[index] : Place{};
    return {notes.file, place.line, place.column, std::move(cause), std::move(fix)};
}

Problem size_problem(const Notes& notes, const SizeRepair& repair) {
    const auto entered = [&](deals::Owner owner) {
        const int size = notes.position.size_of(owner);
        return owner == deals::face_down ? fmt::format("the `face_down` count of {}", size)
                                         : fmt::format("{}'s hand size of {}", notes.players[owner], size);
    };
    const auto meant = [&](deals::Owner owner, int change) {
        return fmt::format("{} {}", notes.position.size_of(owner) + change,
                           owner == deals::face_down ? "face down" : "for " + notes.players[owner]);
    };
    return problem_in(
        notes, notes.player_places, repair.to == deals::face_down ? repair.from : repair.to,
        fmt::format("The mistake may be in {} and {}.", entered(repair.to), entered(repair.from)),
        fmt::format("The notes fit with {} and {}.", meant(repair.to, repair.cards),
                    meant(repair.from, -repair.cards)));
}

struct Question {
    deals::Owner by = 0;
    deals::CardSet cards;
};

// That of a guess or an accusation.
Question question_of(const deals::Entry& entry) {
    return std::visit(
        [](const auto& turn) -> Question {
            if constexpr (requires { turn.by; }) return {turn.by, turn.cards};
            return {};
        },
        entry);
}

// Each completes "The notes fit if …".
std::vector<std::string> other_readings(const Notes& notes, deals::EntryIndex entry, const Repairs& repairs) {
    const Question entered = question_of(notes.position.entries[entry]);
    std::vector<std::string> guessers;
    deals::CardSet meant;
    bool other_outcome = false;
    for (const auto& [repaired, slip, replacement] : repairs.turns) {
        if (repaired != entry || !replacement) continue;
        if (slip == Slip::player) guessers.push_back(notes.players[question_of(*replacement).by]);
        if (slip == Slip::card) meant |= question_of(*replacement).cards - entered.cards;
        other_outcome |= slip == Slip::outcome;
    }
    std::vector<std::string> readings;
    if (other_outcome)
        readings.emplace_back(entered.cards.empty() ? "the opposite is true" : "it had another answer");
    if (!guessers.empty()) readings.push_back(fmt::format("{} made the guess", listed(guessers, "or")));
    for (const deals::Card card : entered.cards) {
        const deals::CardSet instead = meant & notes.position.category(notes.position.category_of(card));
        if (!instead.empty()) {
            readings.push_back(fmt::format("it named {} instead of {}", listed(notes.names_of(instead), "or"),
                                           notes.cards[card]));
        }
    }
    return readings;
}

}  // namespace

Problems contradiction_problems(const Notes& notes, const std::vector<deals::EntryIndex>& conflict,
                                const Repairs& repairs) {
    Problems problems{
        conflict.size() == 1
            ? Problem{notes.file, 0, 0, "No deal fits these notes: this entry contradicts the hand sizes.",
                      "Correct it."}
            : Problem{notes.file, 0, 0,
                      fmt::format("No deal fits these notes: these {} entries contradict each other.",
                                  conflict.size()),
                      repairs.sizes.empty() ? "Correct one of them."
                                            : "Correct one of them, or the hand sizes."}};
    const deals::Wording wording = wording_of(notes);
    for (const deals::EntryIndex entry : conflict) {
        problems.push_back(problem_in(notes, notes.places, entry,
                                      fmt::format("({}) {}", wording.entries[entry],
                                                  describe(notes.position.entries[entry], wording))));
    }
    for (const SizeRepair& repair : repairs.sizes) problems.push_back(size_problem(notes, repair));
    for (const deals::EntryIndex entry : conflict) {
        const std::vector<std::string> readings = other_readings(notes, entry, repairs);
        if (repairs.more || readings.empty()) continue;
        problems.push_back(problem_in(notes, notes.places, entry,
                                      fmt::format("The mistake may be in {}.", wording.entries[entry]),
                                      fmt::format("The notes fit if {}.", fmt::join(readings, "; or if "))));
    }
    return problems;
}

}  // namespace inquest::solver
