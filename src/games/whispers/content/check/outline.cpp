#include "games/whispers/content/check/outline.hpp"

#include <fmt/ranges.h>
#include <algorithm>

#include "core/cancellation.hpp"
#include "games/whispers/content/draft.hpp"
#include "games/whispers/reasoner.hpp"

namespace inquest::whispers {
namespace {

class GridMaker {
public:
    explicit GridMaker(const Case& file)
        : file_(file), language_(file.scene.language), reasoner_(file.scene) {
        for (const Card& card : file.cards) hands_.push_back(reasoner_.claims(card.facts));
        hands_.push_back(reasoner_.claims(file.facts()));
    }

    Refusable<CaseGrid> grid(const std::vector<std::string>& names) {
        CaseGrid grid;
        for (int function = 0; function < std::ssize(language_.world.functions); ++function) {
            if (language_.world.functions[function].is_unknown())
                grid.unknowns.push_back({names[function], rows_of(function)});
        }
        const std::vector<Statement> candidates = facts_that_fit();
        for (const Riddle& riddle : file_.riddles) {
            GridRow row{riddle.ask};
            for (const Option& option : riddle.options)
                row.values.push_back(possibility(option.text, option.meaning));
            grid.questions.push_back({std::move(row), suggestions_for(riddle, candidates)});
        }
        if (reasoner_.gave_up()) return refuse("The case's logic is too large to lay out.");
        return grid;
    }

private:
    Possibility possibility(std::string text, const logic::Term& meaning) {
        throw_if_cancelled();
        Possibility found{std::move(text)};
        for (const Claims& hand : hands_)
            found.open.push_back(reasoner_.allows(hand, reasoner_.claim(meaning)));
        return found;
    }

    const std::string& word_of(int set, int rank) const {
        const logic::Set& ranks = language_.world.sets[set];
        return language_.sets[set].words[std::ranges::find(ranks, rank) - ranks.begin()];
    }

    std::vector<GridRow> rows_of(int function) {
        const logic::World& world = language_.world;
        const logic::Function& unknown = world.functions[function];
        std::vector<GridRow> rows;
        for (int cell = 0; cell < world.cells(function); ++cell) {
            const std::vector<int> arguments = world.arguments(function, cell);
            std::vector<std::string_view> words;
            words.reserve(arguments.size());
            for (std::size_t at = 0; at < arguments.size(); ++at)
                words.emplace_back(word_of(unknown.over[at], arguments[at]));
            GridRow& row = rows.emplace_back(GridRow{fmt::to_string(fmt::join(words, ", "))});
            for (const int value : world.sets[unknown.range]) {
                row.values.push_back(
                    possibility(word_of(unknown.range, value),
                                logic::equal(logic::applied(function, arguments), logic::number(value))));
            }
        }
        return rows;
    }

    // Some fillings of each sentence that are true of one world in which the cards and the answers all hold.
    std::vector<Statement> facts_that_fit() {
        constexpr int most_tries = 700;
        constexpr int most_of_a_sentence = 12;
        Claims truth = hands_.back();
        for (std::size_t at = 0; at < file_.riddles.size(); ++at) {
            const std::vector<Option>& options = file_.riddles[at].options;
            if (!options.empty())
                truth.push_back(reasoner_.claim(options[file_.solutions[at].answer].meaning));
        }
        const auto model = reasoner_.model(truth);
        std::vector<Statement> found;
        for (int sentence = 0; model && sentence < std::ssize(language_.sentences); ++sentence) {
            for (int number = 0, kept = 0; number < most_tries && kept < most_of_a_sentence; ++number) {
                const auto fact = filling(sentence, number);
                if (!fact) break;
                if (!is_worth_saying(*fact, *model)) continue;
                found.push_back(*fact);
                ++kept;
            }
        }
        return found;
    }

    // Nothing once the number is past the last way to fill the blanks.
    std::optional<Statement> filling(int sentence, int number) const {
        Statement fact{0, sentence};
        for (const int set : language_.sentences[sentence].pattern.blanks) {
            const int choices = std::ssize(language_.sets[set].words);
            fact.words.push_back(number % choices);
            number /= choices;
        }
        return number == 0 ? std::optional(fact) : std::nullopt;
    }

    // Nobody knows yet whose card will hold it, so it must be true on any.
    bool is_worth_saying(Statement fact, const logic::Model& model) {
        for (fact.whose = 0; fact.whose < agent_count; ++fact.whose) {
            if (language_.world.evaluate(language_.meaning(fact), model) == 0) return false;
        }
        fact.whose = 0;
        return !reasoner_.forces(hands_.back(), reasoner_.claim(fact));
    }

    std::vector<Suggestion> suggestions_for(const Riddle& riddle, const std::vector<Statement>& candidates) {
        constexpr std::size_t most_suggestions = 3;
        if (reasoner_.open_options(riddle, hands_.back()).size() < 2) return {};
        std::vector<Suggestion> suggestions;
        for (const Statement& fact : candidates) {
            throw_if_cancelled();
            Claims known{reasoner_.claim(fact)};
            const auto is_given_away = [&](const Riddle& any) {
                return any.options.size() > 1 && reasoner_.open_options(any, known).size() == 1;
            };
            if (std::ranges::any_of(file_.riddles, is_given_away)) continue;
            known.insert(known.end(), hands_.back().begin(), hands_.back().end());
            suggestions.push_back(
                {language_.wording(fact), static_cast<int>(reasoner_.open_options(riddle, known).size())});
        }
        std::ranges::stable_sort(suggestions, {}, &Suggestion::leaves);
        suggestions.resize(std::min(suggestions.size(), most_suggestions));
        return suggestions;
    }

    const Case& file_;
    const Language& language_;
    Reasoner reasoner_;
    // Each card's facts, and last all of them.
    std::vector<Claims> hands_;
};

}  // namespace

Refusable<CaseGrid> grid_of(const Field& root, const Folder& folder) {
    Draft words{{}, folder};
    if (root) read_language(words, root);
    if (!root.source().ok())
        return refuse("The case cannot be read. Its first problem is {}",
                      to_string(root.source().problems().front()));
    const Case file = read_case(root, folder);
    return GridMaker(file).grid(words.vocabulary.function_names());
}

}  // namespace inquest::whispers
