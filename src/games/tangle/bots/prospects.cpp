#include "games/tangle/bots/prospects.hpp"

#include <algorithm>
#include <cmath>

namespace inquest::tangle {
namespace {

// The logarithm of each count, with the whole deck's as 1.
const std::array<double, most_cards + 1> doubt = [] {
    std::array<double, most_cards + 1> table{};
    for (int count = 1; count <= most_cards; ++count)
        table[count] = std::log(count) / std::log(character_count);
    return table;
}();

// The doubt left once each test is answered, times the number of cards.
double doubt_after(Cards cards, std::span<const Cards> tests) {
    if (tests.empty() || cards.empty()) return cards.size() * doubt[cards.size()];
    return doubt_after(cards & tests.front(), tests.subspan(1)) +
           doubt_after(cards - tests.front(), tests.subspan(1));
}

// All that a choice's worth depends on, given what the seat knows.
std::uint64_t key_of(const Table& table, const Reading& reading, const Choice& choice) {
    std::uint64_t key = 0;
    const auto pack = [&](unsigned number, int bits) { key = key << bits | number; };
    for (int chain = 0; chain < chain_count; ++chain) {
        if (!choice.follows(chain)) continue;
        const auto& [values, needed, negated] = *reading.conditions[chain];
        pack(needed, 2);
        pack(values, value_count);
        pack(negated, 1);
    }
    const auto& [strict_research, wide_sweep, last_chance] = reading.powers;
    for (const bool flag : {strict_research, wide_sweep, last_chance, table.turn.rotated_headquarters})
        pack(flag, 1);
    return key;
}

}  // namespace

double progress(int before, int after) { return doubt[before] - doubt[after]; }

Prospects::Prospects(const Knowledge& knowledge, Taste taste) : knowledge_(knowledge), taste_(taste) {
    for (Seat seat = 0; seat < knowledge.table.seats; ++seat) {
        if (seat == knowledge.seat) continue;
        const Cards cards = knowledge.notebook[seat];
        const int count = cards.size();
        // A capture spends what was known, and a miss still crosses the named cards off.
        const auto prize = [&](int named) {
            const double chance = static_cast<double>(named) / count;
            return chance * (1 - taste.learning * (1 - doubt[count])) +
                   (1 - chance) * taste.learning * progress(count, count - named);
        };
        rivals_.push_back({seat, cards, count, prize(1)});
        if (objection_to(Call{seat}, knowledge.table, knowledge.suspect)) continue;
        const double worth = prize((cards - characters).size());
        if (!best_call_ || worth > call_worth_) std::tie(best_call_, call_worth_) = std::pair(seat, worth);
    }
    std::ranges::sort(rivals_, {}, [](const Rival& rival) { return std::pair(rival.count, rival.seat); });
}

double Prospects::answers_worth(const Reading& reading, unsigned chains, std::span<const Rival> at) const {
    if (taste_.learning == 0) return 0;
    boost::container::static_vector<Cards, chain_count> tests;
    for (int chain = 0; chain < chain_count; ++chain) {
        // The answer about Own value depends on the guess, for which one's suspect stands in.
        if ((chains >> chain & 1) != 0)
            tests.push_back(reading.conditions[chain]->allows(knowledge_.suspect));
    }
    double learnt = 0;
    for (const Rival& rival : at)
        learnt += doubt[rival.count] - doubt_after(rival.cards, {tests.data(), tests.size()}) / rival.count;
    return taste_.learning * learnt;
}

Prospects::Shot Prospects::aim(const Table& table, const Reading& reading, const Choice& choice,
                               std::span<const Rival> at) const {
    // Takes the rivals from the best known down, and keeps to cards that could catch each, where any can.
    const auto narrow = [&](Cards cards, double& prize, double& chance) {
        for (const Rival& rival : at) {
            if ((cards & rival.cards).empty()) continue;
            cards &= rival.cards;
            prize += rival.prize;
            chance += 1.0 / rival.count;
        }
        return cards;
    };
    double prize = 0;
    double chance = 0;
    Shot shot{.choice = choice, .cards = narrow(choice.cards, prize, chance)};
    if (reading.powers.wide_sweep) {
        const double alone = prize;
        const double alone_chance = chance;
        for (const Card card : shot.cards) {
            double more = 0;
            double likelier = 0;
            const Cards others = narrow(choice.cards & one_value_from(card), more, likelier);
            if (alone + more <= prize) continue;
            std::tie(prize, chance, shot.also) = std::tuple(alone + more, alone_chance + likelier, *others);
            shot.cards = having(values_of(card), 3);
        }
    }

    double answers = 0;
    if (!table.turn.rotated_headquarters) answers = answers_worth(reading, choice.chains, at);
    for (int chain = 0; table.turn.rotated_headquarters && chain < chain_count; ++chain) {
        const double worth = choice.follows(chain) ? answers_worth(reading, 1U << chain, at) : 0;
        if (worth > answers) std::tie(answers, shot.ask) = std::pair(worth, chain);
    }
    shot.worth = prize + (1 - std::min(chance, 1.0)) * (answers - (reading.powers.last_chance ? 1 : 0));
    if (reading.powers.strict_research) shot.target = at.front().seat;
    return shot;
}

Prospects::Shot Prospects::best_shot(const Table& table, const Reading& reading, const Choice& choice) const {
    const std::span<const Rival> rivals(rivals_.data(), rivals_.size());
    if (!reading.powers.strict_research) return aim(table, reading, choice, rivals);
    std::optional<Shot> best;
    for (const Rival& rival : rivals) {
        const Shot shot = aim(table, reading, choice, {&rival, 1});
        if (!best || shot.worth > best->worth) best = shot;
    }
    return *best;
}

double Prospects::worth(const Table& table, const Reading& reading, const Choice& choice) const {
    const auto [known, is_new] = worths_.try_emplace(key_of(table, reading, choice));
    if (is_new) known->second = best_shot(table, reading, choice).worth;
    return known->second;
}

double Prospects::worth(const Table& table) const {
    std::array<Endings, chain_count> endings;
    const Reading settled = reading_of(table);
    for (int chain = 0; chain < chain_count; ++chain) {
        if (chain < std::ssize(table.routes)) {
            endings[chain].list = {{settled.conditions[chain], settled.powers}};
        } else {
            endings[chain] = endings_of(table, chain);
        }
    }
    return worth(table, endings);
}

double Prospects::worth(const Table& table, const std::array<Endings, chain_count>& endings) const {
    if (table.turn.out_of_service) return 0;
    // Nothing is worse than a certain miss under Last Chance.
    double best = best_call_ ? call_worth_ : -1;
    for (const Ending& first : endings[0].list) {
        for (const Ending& second : endings[1].list) {
            for (const Ending& third : endings[2].list) {
                Reading reading{{first.condition, second.condition, third.condition}, first.powers};
                reading.powers |= second.powers;
                reading.powers |= third.powers;
                for (const Choice& choice : choices(table, reading, knowledge_.suspect))
                    best = std::max(best, worth(table, reading, choice));
            }
        }
    }
    return best;
}

Action Prospects::guess(Rng& rng) const {
    const Table& table = knowledge_.table;
    const Reading reading = reading_of(table);
    std::optional<Shot> shot;
    for (const Choice& choice : choices(table, reading, knowledge_.suspect)) {
        const Shot other = best_shot(table, reading, choice);
        if (!shot || other.worth > shot->worth) shot = other;
    }
    if (best_call_ && (!shot || call_worth_ > shot->worth)) return Call{*best_call_};
    return Guess{shot->choice.follow(), rng.pick(shot->cards.list()), shot->also, shot->target, shot->ask};
}

}  // namespace inquest::tangle
