#include "games/whispers/content/generator/writing.hpp"

#include <fmt/ranges.h>
#include <algorithm>

#include "content/yaml_writing.hpp"
#include "core/text.hpp"

namespace inquest::whispers::generator {
namespace {

namespace yaml = content::yaml;
using content::Node;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

Node page_of(std::string text) { return yaml::map({{"text", yaml::block(std::move(text))}}); }

Node picture_of(const Drawing& drawing, const Words& words) {
    return yaml::map({{"description", yaml::text(fill(drawing.description, words))},
                      {"svg", yaml::block(fill(drawing.svg, words))}});
}

// With no capital or full stop of its own.
std::string clause(const Stage& stage, const Statement& statement) {
    const Pattern& pattern = stage.scene.language.sentences[statement.sentence].pattern;
    std::string text = pattern.texts.front();
    for (int blank = 0; blank < std::ssize(statement.words); ++blank)
        text += stage.word(statement, blank) + pattern.texts[blank + 1];
    return text;
}

Node prologue_of(const Stage& stage) {
    Node prologue = page_of(fill("$opening\n\n" + stage.form.prologue, stage.words));
    if (stage.form.picture) yaml::add(prologue, "picture", picture_of(*stage.form.picture, stage.words));
    if (!stage.form.rules.empty()) yaml::add(prologue, "rules", rules_of(stage));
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
Node card_of(const Stage& stage, const Witness& witness, Statements facts,
             const std::optional<Statement>& shown) {
    if (facts.empty()) return page_of("");
    if (!shown || std::erase(facts, *shown) == 0) return page_of(testimony(stage, witness, facts));
    const Exhibit& exhibit = *stage.form.clues[shown->sentence].exhibit;
    const Words words = exhibit_words(stage, exhibit, *shown);
    Node card = page_of((facts.empty() ? "" : testimony(stage, witness, facts) + "\n\n") +
                        fill(exhibit.found, words));
    Node picture = picture_of(exhibit.drawing, words);
    yaml::add(picture, "facts", yaml::texts({clause(stage, *shown)}));
    yaml::add(card, "picture", std::move(picture));
    return card;
}

Node cards_of(const Stage& stage, const Plot& plot, Rng& rng) {
    std::vector<Witness> witnesses = stage.setting.witnesses;
    rng.shuffle(witnesses);
    Statements drawable = plot.facts;
    std::erase_if(drawable, [&](const Statement& fact) { return !stage.form.clues[fact.sentence].exhibit; });
    const auto shown = drawable.empty() ? std::nullopt : std::optional(rng.pick(drawable));

    Node cards = yaml::map();
    for (Seat seat = 0; seat < agent_count; ++seat) {
        Statements hand = plot.facts;
        std::erase_if(hand, [&](const Statement& fact) { return fact.whose != seat; });
        yaml::add(cards, std::string(agents[seat]), card_of(stage, witnesses[seat], hand, shown));
    }
    return cards;
}

Node question_of(const Stage& stage, const Asked& asked) {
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
    Node options = yaml::map();
    for (const int option : asked.options) {
        const std::string& word = stage.choices(asked.answer.sentence, last).words[option];
        yaml::add(options, capitalised(word),
                  yaml::text(replaced(means, query.answer, fmt::format("'{}'", word))));
    }
    return yaml::map({{"ask", yaml::text(ask)},
                      {"options", options},
                      {"answer", yaml::text(capitalised(stage.word(asked.answer, last)))}});
}

}  // namespace

std::string write_case(const Stage& stage, const Plot& plot, Rng& rng) {
    Words words = stage.words;
    words["culprit"] = stage.word(plot.questions.back().answer, 0);
    Node file = yaml::map({{"game", yaml::text("whispers")},
                           {"format", yaml::number(1)},
                           {"title", yaml::text(fill("$title", words))},
                           {"difficulty", yaml::number(stage.scene.difficulty)},
                           {"prologue", prologue_of(stage)}});
    add_language(file, stage);
    yaml::add(file, "cards", cards_of(stage, plot, rng));
    Node questions = yaml::list();
    for (const Asked& asked : plot.questions) questions.items.push_back(question_of(stage, asked));
    yaml::add(file, "questions", std::move(questions));
    yaml::add(file, "epilogue", page_of(fill(rng.pick(stage.crime.endings), words)));
    return yaml::write(file, yaml::Sections::apart);
}

}  // namespace inquest::whispers::generator
