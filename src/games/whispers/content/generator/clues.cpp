#include "games/whispers/content/generator/clues.hpp"

#include <algorithm>
#include <numeric>

#include "games/whispers/content/generator/difficulty.hpp"
#include "games/whispers/reasoner.hpp"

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

// A few of each kind, at random. Under some twists a clue is true only in some agents' hands.
Statements offer_clues(const Stage& stage, const logic::Model& truth, Rng& rng) {
    Statements offer;
    for (int sentence = 0; sentence < stage.first_question(); ++sentence) {
        const std::size_t enough = offer.size() + stage.clues[sentence].offered[stage.scene.difficulty - 1];
        Statements all = fillings(stage.scene.language, sentence);
        rng.shuffle(all);
        for (Statement& clue : all) {
            if (offer.size() == enough) break;
            clue.whose = rng.below(agent_count);
            if (is_true(stage, clue, truth)) offer.push_back(clue);
        }
    }
    return offer;
}

class TrailLayer {
public:
    TrailLayer(const Stage& stage, const logic::Model& truth, Rng& rng)
        : rng_(rng),
          band_(band_of(stage.scene.difficulty)),
          reasoner_(stage.scene),
          offer_(offer_clues(stage, truth, rng)) {
        const logic::World& world = stage.scene.language.world;
        for (const Cell cell : unknown_cells(world))
            open_.push_back(reasoner_.claim(has_value(world, cell, truth[cell.function][cell.place])));
        for (int query = 0; query < std::ssize(stage.queries); ++query)
            answers_.push_back(reasoner_.claim(true_answer(stage, query, truth)));
        std::erase_if(offer_, [&](const Statement& clue) { return ties_two_answers(reasoner_.claim(clue)); });
        claims_ = reasoner_.claims(offer_);
    }

    std::optional<Trail> lay() {
        constexpr int patience = 25;
        const auto is_in_reach = [&](Claim answer) { return reasoner_.forces(claims_, answer); };
        if (!is_in_reach(answers_.front()) || std::ranges::count_if(answers_, is_in_reach) < riddle_count)
            return std::nullopt;
        for (int misses = 0;
             misses < patience && !open_.empty() && std::ssize(laid_) < band_.facts.most - 1;) {
            const auto step = step_to(rng_.pick(open_));
            misses = step ? 0 : misses + 1;
            if (step) take(*step);
        }
        for (const Claim answer : answers_) {
            for (int misses = 0; misses < patience && !reasoner_.forces(claims_of(laid_), answer); ++misses) {
                if (const auto step = step_to(answer)) take(*step);
            }
            if (!reasoner_.forces(claims_of(laid_), answers_.front())) return std::nullopt;
        }
        Trail trail;
        for (int clue = 0; clue < std::ssize(offer_); ++clue)
            (std::ranges::count(laid_, clue) > 0 ? trail.laid : trail.spare).push_back(offer_[clue]);
        return trail;
    }

private:
    // It would make one deduction of two.
    bool ties_two_answers(Claim clue) {
        return std::ranges::any_of(answers_, [&](Claim one) {
            return std::ranges::any_of(answers_, [&](Claim other) {
                return one != other && reasoner_.forces(std::array{one, clue}, other);
            });
        });
    }

    // A few new clues that force the finding, given earlier ones. Each step but the first builds on those.
    std::optional<std::vector<int>> step_to(Claim finding) {
        std::vector<int> unused(offer_.size());
        std::iota(unused.begin(), unused.end(), 0);
        std::erase_if(unused, [&](int clue) { return std::ranges::count(laid_, clue) > 0; });
        rng_.shuffle(unused);
        auto step = reasoner_.few_reasons(claims_of(unused), finding, found_, band_.widest_step - 1);
        if (!step) return std::nullopt;
        for (int& place : *step) place = unused[place];
        return found_.empty() || !reasoner_.forces(claims_of(*step), finding) ? step : std::nullopt;
    }

    Claims claims_of(const std::vector<int>& clues) const {
        Claims claims;
        for (const int clue : clues) claims.push_back(claims_[clue]);
        return claims;
    }

    void take(const std::vector<int>& step) {
        laid_.insert(laid_.end(), step.begin(), step.end());
        const Claims known = claims_of(laid_);
        Claims still_open;
        for (const Claim finding : open_)
            (reasoner_.forces(known, finding) ? found_ : still_open).push_back(finding);
        open_ = std::move(still_open);
    }

    Rng& rng_;
    const Band& band_;
    Reasoner reasoner_;
    Statements offer_;
    Claims claims_;
    // Places in the offer.
    std::vector<int> laid_;
    Claims open_;
    Claims found_;
    // The culprit's comes first.
    Claims answers_;
};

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

std::optional<Trail> lay_trail(const Stage& stage, const logic::Model& truth, Rng& rng) {
    return TrailLayer(stage, truth, rng).lay();
}

Statement true_answer(const Stage& stage, int query, const logic::Model& truth) {
    for (Statement& answer : fillings(stage.scene.language, stage.first_question() + query)) {
        if (is_true(stage, answer, truth)) return std::move(answer);
    }
    throw content::FaultyPart(
        fmt::format("The question `{}` may have no answer.", stage.queries[query].name));
}

}  // namespace inquest::whispers::generator
