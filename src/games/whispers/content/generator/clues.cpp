#include "games/whispers/content/generator/clues.hpp"

#include <algorithm>

namespace inquest::whispers::generator {
namespace {

// One thing to find out, such as when Abel came.
struct Cell {
    int function = 0;
    int place = 0;
};

std::vector<Cell> unknown_cells(const logic::World& world) {
    std::vector<Cell> cells;
    for (int function = 0; function < std::ssize(world.functions); ++function) {
        if (!world.functions[function].is_unknown()) continue;
        for (int place = 0; place < world.cells(function); ++place) cells.push_back({function, place});
    }
    return cells;
}

logic::Term has_value(const logic::World& world, Cell cell, int value) {
    return logic::equal(logic::applied(cell.function, world.arguments(cell.function, cell.place)),
                        logic::number(value));
}

// Nothing is named twice, and a pair is in its set's order: "2 or 5", never "5 or 2".
bool may_follow(const Pattern& pattern, const std::vector<int>& words, int word) {
    const std::size_t blank = words.size();
    for (std::size_t earlier = 0; earlier < blank; ++earlier) {
        if (pattern.blanks[earlier] == pattern.blanks[blank] && words[earlier] == word) return false;
    }
    const std::string& link = pattern.texts[blank];
    const bool is_pair = link == " or " || link == " nor " || link == " and ";
    return !is_pair || words.back() < word;
}

Statements fillings(const Language& language, int sentence) {
    const Pattern& pattern = language.sentences[sentence].pattern;
    Statements all{{.sentence = sentence}};
    for (const int set : pattern.blanks) {
        Statements longer;
        for (const Statement& begun : all) {
            for (int word = 0; word < std::ssize(language.sets[set].words); ++word) {
                if (may_follow(pattern, begun.words, word)) longer.emplace_back(begun).words.push_back(word);
            }
        }
        all = std::move(longer);
    }
    return all;
}

bool is_true(const Stage& stage, const Statement& statement, const logic::Model& truth) {
    return stage.scene.language.world.evaluate(stage.scene.language.meaning(statement), truth) != 0;
}

// A few new ones of each kind, at random. Under some twists a clue is true only in some agents' hands.
Statements draw_clues(const Stage& stage, const logic::Model& truth, const Statements& old, Rng& rng) {
    Statements drawn;
    for (int sentence = 0; sentence < stage.first_question(); ++sentence) {
        const std::size_t enough = drawn.size() + stage.clues[sentence].offered[stage.scene.difficulty - 1];
        Statements all = fillings(stage.scene.language, sentence);
        rng.shuffle(all);
        for (Statement& clue : all) {
            if (drawn.size() == enough) break;
            const auto reads_alike = [&](const Statement& other) {
                return other.sentence == sentence && other.words == clue.words;
            };
            clue.whose = rng.below(agent_count);
            if (std::ranges::none_of(old, reads_alike) && is_true(stage, clue, truth)) drawn.push_back(clue);
        }
    }
    return drawn;
}

Statement true_answer(const Stage& stage, int query, const logic::Model& truth) {
    for (Statement& answer : fillings(stage.scene.language, stage.first_question() + query)) {
        if (is_true(stage, answer, truth)) return std::move(answer);
    }
    throw content::FaultyPart(
        fmt::format("The question `{}` may have no answer.", stage.queries[query].name));
}

// It would make one deduction of two.
bool ties_two_answers(Reasoner& reasoner, Claim clue, const Claims& answers) {
    return std::ranges::any_of(answers, [&](Claim one) {
        return std::ranges::any_of(answers, [&](Claim other) {
            return one != other && reasoner.forces(std::array{one, clue}, other);
        });
    });
}

}  // namespace

logic::Model decide_truth(const Scene& scene, Rng& rng) {
    const logic::World& world = scene.language.world;
    Reasoner reasoner(scene);
    logic::Model truth(world.functions.size());
    std::vector<Cell> cells = unknown_cells(world);
    rng.shuffle(cells);
    for (const Cell cell : cells) {
        logic::Set values = world.sets[world.functions[cell.function].range];
        rng.shuffle(values);
        const auto claim = [&](int value) { return reasoner.claim(has_value(world, cell, value)); };
        const int chosen =
            *std::ranges::find_if(values, [&](int value) { return reasoner.allows({}, claim(value)); });
        reasoner.require(claim(chosen));
        truth[cell.function].resize(world.cells(cell.function));
        truth[cell.function][cell.place] = chosen;
    }
    return truth;
}

Offer::Offer(const Stage& stage, const logic::Model& truth, Rng& rng) : reasoner(stage.scene) {
    const logic::World& world = stage.scene.language.world;
    for (const Cell cell : unknown_cells(world))
        findings.push_back(reasoner.claim(has_value(world, cell, truth[cell.function][cell.place])));
    for (int query = 0; query < std::ssize(stage.queries); ++query)
        answers.push_back(true_answer(stage, query, truth));
    answer_claims = reasoner.claims(answers);
    constexpr int most_draws = 3;
    for (int draws = 0; draws < most_draws && !is_enough(); ++draws) {
        const Statements drawn = draw_clues(stage, truth, clues, rng);
        const Claims said = reasoner.claims(drawn);
        for (std::size_t at = 0; at < drawn.size(); ++at) {
            if (ties_two_answers(reasoner, said[at], answer_claims)) continue;
            clues.push_back(drawn[at]);
            claims.push_back(said[at]);
            misleads.push_back(stage.misleads(drawn[at], truth));
        }
    }
}

Claims Offer::claims_of(const Facts& facts) const {
    Claims chosen;
    for (const int fact : facts) chosen.push_back(claims[fact]);
    return chosen;
}

Facts Offer::others_than(const Facts& facts, Rng& rng) const {
    Facts others;
    for (int clue = 0; clue < std::ssize(clues); ++clue) {
        if (std::ranges::count(facts, clue) == 0) others.push_back(clue);
    }
    rng.shuffle(others);
    return others;
}

bool Offer::is_enough() {
    const auto is_in_reach = [&](Claim answer) { return reasoner.forces(claims, answer); };
    return is_in_reach(answer_claims.front()) &&
           std::ranges::count_if(answer_claims, is_in_reach) >= riddle_count;
}

}  // namespace inquest::whispers::generator
