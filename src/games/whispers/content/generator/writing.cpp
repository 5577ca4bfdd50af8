#include "games/whispers/content/generator/writing.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "core/text.hpp"

namespace inquest::whispers::generator {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

// A YAML block, under a key that is indented by `depth`.
std::string block(const std::string& text, int depth) {
    const std::string margin(depth + 2, ' ');
    return "|\n" + margin + replaced(replaced(text, "\n", "\n" + margin), margin + "\n", "\n");
}

std::string write_picture(const Drawing& drawing, const Words& words, int depth) {
    return fmt::format("{0}picture:\n{0}  description: {1}\n{0}  svg: {2}\n", std::string(depth, ' '),
                       quoted_value(fill(drawing.description, words)),
                       block(fill(drawing.svg, words), depth + 2));
}

// With no capital or full stop of its own.
std::string clause(const Stage& stage, const Statement& statement) {
    const Pattern& pattern = stage.scene.language.sentences[statement.sentence].pattern;
    std::string text = pattern.texts.front();
    for (int blank = 0; blank < std::ssize(statement.words); ++blank)
        text += stage.word(statement, blank) + pattern.texts[blank + 1];
    return text;
}

std::string write_prologue(const Stage& stage) {
    const std::string text = fill("$opening\n\n" + stage.form.prologue, stage.words);
    std::string prologue = fmt::format("prologue:\n  text: {}\n", block(text, 2));
    if (stage.form.picture) prologue += write_picture(*stage.form.picture, stage.words, 2);
    if (!stage.form.rules.empty()) prologue += "  rules:\n";
    for (const std::string& rule : stage.form.rules)
        prologue += fmt::format("    - {}\n", quoted_value(fill(rule, stage.words)));
    return prologue;
}

std::string testimony(const Stage& stage, const Witness& witness, std::span<const Statement> facts) {
    const auto tell = [&](const std::string& line, std::span<const Statement> some) {
        Texts clauses;
        for (const Statement& fact : some) clauses.push_back(fmt::format("**{}**", clause(stage, fact)));
        Words words = stage.words;
        words["facts"] = fmt::to_string(fmt::join(clauses, ", and that "));
        return fill(line, words);
    };
    const std::size_t at_first = (facts.size() + 1) / 2;
    const std::string opening = tell(witness.opens, facts.first(at_first));
    return facts.size() == 1 ? opening : opening + " " + tell(witness.adds, facts.subspan(at_first));
}

Words exhibit_words(const Stage& stage, const Exhibit& exhibit, const Statement& fact) {
    Words words = stage.words;
    for (int blank = 0; blank < std::ssize(fact.words); ++blank) {
        words[fmt::format("word{}", blank + 1)] = stage.word(fact, blank);
        if (fact.words[blank] < std::ssize(exhibit.marks))
            words[fmt::format("mark{}", blank + 1)] = exhibit.marks[fact.words[blank]];
    }
    return words;
}

// The bold passages are the case's own sentences, so the prose cannot differ from the facts.
std::string write_card(const Stage& stage, const Witness& witness, Statements facts,
                       const std::optional<Statement>& shown) {
    const bool has_picture = shown && std::erase(facts, *shown) > 0;
    Texts paragraphs;
    if (!facts.empty()) paragraphs.push_back(testimony(stage, witness, facts));
    std::string picture;
    if (has_picture) {
        const Exhibit& exhibit = *stage.form.clues[shown->sentence].exhibit;
        const Words words = exhibit_words(stage, exhibit, *shown);
        paragraphs.push_back(fill(exhibit.found, words));
        picture = write_picture(exhibit.drawing, words, 4) +
                  fmt::format("      facts: [{}]\n", quoted_value(clause(stage, *shown)));
    }
    return fmt::format("    text: {}\n{}", block(fmt::to_string(fmt::join(paragraphs, "\n\n")), 4), picture);
}

std::string write_cards(const Stage& stage, const Plot& plot, Rng& rng) {
    std::vector<Witness> witnesses = stage.setting.witnesses;
    rng.shuffle(witnesses);
    Statements drawable = plot.facts;
    std::erase_if(drawable, [&](const Statement& fact) { return !stage.form.clues[fact.sentence].exhibit; });
    const auto shown = drawable.empty() ? std::nullopt : std::optional(rng.pick(drawable));

    std::string cards = "cards:\n";
    for (Seat seat = 0; seat < agent_count; ++seat) {
        Statements hand = plot.facts;
        std::erase_if(hand, [&](const Statement& fact) { return fact.whose != seat; });
        cards += fmt::format("  {}:\n{}", agents[seat], write_card(stage, witnesses[seat], hand, shown));
    }
    return cards;
}

std::string write_question(const Stage& stage, const Asked& asked) {
    const Query& query = stage.query(asked.answer);
    std::string ask = fill(query.ask, stage.words);
    std::string means = fill(query.means, stage.words);
    const int last = std::ssize(asked.answer.words) - 1;
    for (int blank = 0; blank < last; ++blank) {
        const std::size_t open = ask.find('<');
        const std::string name = ask.substr(open + 1, ask.find('>') - open - 1);
        ask.replace(open, name.size() + 2, stage.word(asked.answer, blank));
        means = replaced(means, name, fmt::format("'{}'", stage.word(asked.answer, blank)));
    }
    std::string text = fmt::format("  - ask: {}\n    options:\n", quoted_value(ask));
    for (const int option : asked.options) {
        const std::string& word = stage.choices(asked.answer.sentence, last).words[option];
        text += fmt::format("      {}: {}\n", quoted_value(capitalised(word)),
                            quoted_value(replaced(means, query.answer, fmt::format("'{}'", word))));
    }
    return text + fmt::format("    answer: {}\n", quoted_value(capitalised(stage.word(asked.answer, last))));
}

}  // namespace

std::string write_case(const Stage& stage, const Plot& plot, Rng& rng) {
    Words words = stage.words;
    words["culprit"] = stage.word(plot.questions.back().answer, 0);
    std::string text = fmt::format("game: whispers\nformat: 1\ntitle: {}\ndifficulty: {}\n\n",
                                   quoted_value(fill("$title", words)), stage.scene.difficulty);
    text += write_prologue(stage) + "\n" + write_language(stage) + "\n";
    text += write_cards(stage, plot, rng) + "\nquestions:\n";
    for (const Asked& asked : plot.questions) text += write_question(stage, asked);
    return text +
           fmt::format("\nepilogue:\n  text: {}\n", block(fill(rng.pick(stage.crime.endings), words), 2));
}

}  // namespace inquest::whispers::generator
