#include <algorithm>

#include "core/variant.hpp"
#include "games/tangle/rules/allowed.hpp"

namespace inquest::tangle {
namespace {

constexpr int obsession_period = 3;
constexpr unsigned every_chain = (1U << chain_count) - 1;

// A habit narrows what the rules allow, and lapses where that would leave nothing.
Cards by_habit(Cards cards, const Table& table, Card suspect) {
    const Kind kind = table.kind(suspect);
    if (kind == Kind::ego) {
        for (int shared = 3; shared > 0; --shared) {
            if (const Cards alike = cards & having(values_of(suspect), shared); !alike.empty()) return alike;
        }
    }
    if (kind == Kind::repetitive && table.turn.previous_guess) {
        const Cards alike = cards & having(values_of(*table.turn.previous_guess));
        if (!alike.empty()) return alike;
    }
    return cards;
}

bool is_rival(Seat seat, const Table& table) {
    return seat >= 0 && seat < table.seats && seat != table.asked();
}

std::optional<unsigned> bits_of(const std::vector<int>& follow) {
    unsigned chains = 0;
    for (const int chain : follow) {
        if (chain < 0 || chain >= chain_count || (chains >> chain & 1) != 0) return std::nullopt;
        chains |= 1U << chain;
    }
    return chains;
}

Objection objection_to_extras(const Guess& guess, const Table& table, Powers powers) {
    if (guess.also && !powers.wide_sweep) return "Only a Wide Sweep lets you name two characters.";
    if (guess.also && values_shared(guess.card, *guess.also) != 2)
        return "The two characters of a Wide Sweep must differ in one value.";
    if (guess.target && !powers.strict_research) return "Only Strict Research aims a guess at one player.";
    if (powers.strict_research && !is_rival(guess.target.value_or(-1), table))
        return "Strict Research makes you choose one rival.";
    if (guess.ask && (!table.turn.rotated_headquarters || std::ranges::count(guess.follow, *guess.ask) == 0))
        return "You choose a rule to ask about only after rotating headquarters, among those you follow.";
    return {};
}

}  // namespace

std::vector<int> Choice::follow() const {
    std::vector<int> list;
    for (int chain = 0; chain < chain_count; ++chain) {
        if (follows(chain)) list.push_back(chain);
    }
    return list;
}

Choices choices(const Table& table, const Reading& reading, Card suspect) {
    if (is<PayingBack>(table.phase)) return {{0, characters}};
    const bool due = table.players[table.turn.active].turns_without_call >= obsession_period - 1;
    if (due && table.kind(suspect) == Kind::obsession) return {};

    // By set of chains: the characters that obey them all. A chain with no rule cannot be followed.
    std::array<Cards, every_chain + 1> obeying{characters};
    for (int chain = 0; chain < chain_count; ++chain) {
        const auto& condition = reading.conditions[chain];
        const Cards allowed = condition ? condition->allows(suspect) : Cards{};
        for (unsigned rest = 0; rest < 1U << chain; ++rest)
            obeying[rest | 1U << chain] = obeying[rest] & allowed;
    }
    Choices legal;
    for (int owed = table.turn.modified; legal.empty(); --owed) {
        for (unsigned chains = 0; chains <= every_chain; ++chains) {
            if (std::popcount(chains) == owed && !obeying[chains].empty())
                legal.push_back({chains, by_habit(obeying[chains], table, suspect)});
        }
    }
    return legal;
}

Objection objection_to(const Guess& guess, const Table& table, Card suspect) {
    if (!is_character(guess.card) || !is_character(guess.also.value_or(0))) return "Name a character.";
    const Reading reading = reading_of(table);
    const Choices legal = choices(table, reading, suspect);
    if (legal.empty()) return "Your Obsession makes you say that someone has no suspect.";
    const auto choice = std::ranges::find(legal, bits_of(guess.follow), &Choice::chains);
    if (choice == legal.end())
        return "Follow as many rules as you modified cards, or as many as can hold together.";
    if (!choice->cards.has(guess.card) || !choice->cards.has(guess.also.value_or(guess.card)))
        return "That guess breaks a rule that you follow, or your suspect's habit.";
    return objection_to_extras(guess, table, reading.powers);
}

Objection objection_to(const Call& call, const Table& table, Card suspect) {
    if (!table.scene->has_non_characters()) return "At this level everyone has a suspect.";
    if (!is_rival(call.target, table)) return "Choose a rival.";
    if (is<Guessing>(table.phase) && table.kind(suspect) == Kind::thingphobia)
        return "Your Thingphobia will not let you say that.";
    return {};
}

std::vector<Seat> may_call(const Table& table, Card suspect) {
    std::vector<Seat> rivals;
    for (Seat seat = 0; seat < table.seats; ++seat) {
        if (!objection_to(Call{seat}, table, suspect)) rivals.push_back(seat);
    }
    return rivals;
}

}  // namespace inquest::tangle
