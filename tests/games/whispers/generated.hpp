#pragma once

// For the generator's tests and its benchmark.

#include <fmt/ranges.h>
#include <algorithm>
#include <map>

#include "games/whispers/content/generator/generator.hpp"
#include "games/whispers/game.hpp"
#include "games/whispers/whispers.hpp"

namespace inquest::whispers::generator {

inline Case loaded(const Work& work) { return Whispers::load({&work, 1}, {}).value(); }

// The seed decides the schedule and the bots' slips.
inline int score_of_four(std::string_view bot, const Work& work, const Seed& seed) {
    const MatchConfig config{.players = std::vector<PlayerConfig>(agent_count), .seed = seed};
    MatchPtr match = game().start(config, {&work, 1}).value();
    while (!match->result()) {
        const Seat seat = match->waiting().front();
        match = match->after(Move{seat, match->suggest(seat, bot).value()}).value();
    }
    return match->result()->score.value();
}

// It is the same for two cases of a form whose facts differ only in their setting, order, names or dealing:
// a name counts for nothing but the facts in which it stands.
inline std::string shape_of_logic(const Case& file) {
    const Language& language = file.scene.language;
    const std::vector<Statement> facts = file.facts();
    const auto word = [&](const Statement& fact, std::size_t blank) {
        return language.sets[language.sentences[fact.sentence].pattern.blanks[blank]]
            .words[fact.words[blank]];
    };
    const auto in_any_order = [](std::vector<std::string> parts) {
        std::ranges::sort(parts);
        return fmt::format("({})", fmt::join(parts, " "));
    };
    std::map<std::string, std::vector<std::string>> roles;
    std::vector<std::string> shapes(facts.size());
    for (int round = 0; round < 3; ++round) {
        std::map<std::string, std::vector<std::string>> next;
        for (std::size_t at = 0; at < facts.size(); ++at) {
            std::vector<std::string> parts;
            for (std::size_t blank = 0; blank < facts[at].words.size(); ++blank) {
                const std::string name = word(facts[at], blank);
                const bool is_number = name.front() >= '0' && name.front() <= '9';
                parts.push_back(is_number ? name : in_any_order(roles[name]));
            }
            // "A sat next to B" is "B sat next to A", so the order of blanks is ignored throughout.
            shapes[at] = std::to_string(facts[at].sentence) + in_any_order(parts);
            for (std::size_t blank = 0; blank < parts.size(); ++blank)
                next[word(facts[at], blank)].push_back(shapes[at]);
        }
        roles = std::move(next);
    }
    return in_any_order(shapes);
}

}  // namespace inquest::whispers::generator
