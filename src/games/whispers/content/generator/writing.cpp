#include "games/whispers/content/generator/writing.hpp"

#include <fmt/ranges.h>
#include <algorithm>

#include "content/yaml_writing.hpp"
#include "core/text.hpp"

namespace inquest::whispers::generator {
namespace {

namespace yaml = content::yaml;
using content::fill;
using content::required;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

Node page_of(std::string text) { return yaml::map({{"text", yaml::block(std::move(text))}}); }

Node picture_of(const Node& drawing, const Words& words) {
    return filled(
        yaml::map({{"description", required(drawing, "description")}, {"svg", required(drawing, "svg")}}),
        words);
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
    Node prologue = filled(page_of("$opening\n\n$link\n\n$puzzle\n\n$turn $twist\n\n$key"), stage.words);
    if (const Node* picture = stage.form.find("picture"))
        yaml::add(prologue, "picture", picture_of(*picture, stage.words));
    if (Node rules = rules_of(stage.form, stage.words); !rules.items.empty())
        yaml::add(prologue, "rules", std::move(rules));
    return prologue;
}

// Each fact comes from someone who could know it, and facts of one kind come together.
std::string testimony(const Stage& stage, content::Phrasebook& witnesses, const Statements& facts) {
    std::vector<std::string> sources;
    std::map<std::string, std::vector<std::string>> clauses;
    for (const Statement& fact : facts) {
        const std::string& source = stage.clues[fact.sentence].source;
        if (!clauses.contains(source)) sources.push_back(source);
        clauses[source].push_back(fmt::format("**{}**", clause(stage, fact)));
    }
    std::vector<std::string> lines;
    lines.reserve(sources.size());
    for (const std::string& source : sources)
        lines.push_back(fill(witnesses.next(source), stage.words,
                             {{"facts", fmt::to_string(fmt::join(clauses[source], ", and "))}}));
    return fmt::to_string(fmt::join(lines, " "));
}

Words exhibit_words(const Stage& stage, const Node& exhibit, const Statement& fact) {
    const std::vector<std::string> marks = texts_of(required(exhibit, "marks"));
    Words words = stage.words;
    for (int blank = 0; blank < std::ssize(fact.words); ++blank) {
        words[fmt::format("word{}", blank + 1)] = stage.word(fact, blank);
        if (fact.words[blank] < std::ssize(marks))
            words[fmt::format("mark{}", blank + 1)] = marks[fact.words[blank]];
    }
    return words;
}

// The bold passages are the case's own sentences, so the prose cannot differ from the facts.
Node card_of(const Stage& stage, content::Phrasebook& witnesses, Statements facts,
             const std::optional<Statement>& shown) {
    if (!shown || std::erase(facts, *shown) == 0) return page_of(testimony(stage, witnesses, facts));
    const Node& exhibit = *stage.clues[shown->sentence].exhibit;
    const Words words = exhibit_words(stage, exhibit, *shown);
    Node card = page_of((facts.empty() ? "" : testimony(stage, witnesses, facts) + "\n\n") +
                        fill(required(exhibit, "found").text, words));
    Node picture = picture_of(exhibit, words);
    yaml::add(picture, "facts", yaml::texts({clause(stage, *shown)}));
    yaml::add(card, "picture", std::move(picture));
    return card;
}

Node cards_of(const Stage& stage, const Plot& plot, Rng& rng) {
    content::Phrasebook witnesses(required(stage.story, "witnesses"), rng);
    Statements drawable = plot.facts;
    std::erase_if(drawable, [&](const Statement& fact) { return !stage.clues[fact.sentence].exhibit; });
    const auto shown = drawable.empty() ? std::nullopt : std::optional(rng.pick(drawable));

    Node cards = yaml::map();
    for (Seat seat = 0; seat < agent_count; ++seat) {
        Statements hand = plot.facts;
        std::erase_if(hand, [&](const Statement& fact) { return fact.whose != seat; });
        yaml::add(cards, std::string(agents[seat]), card_of(stage, witnesses, hand, shown));
    }
    return cards;
}

Node question_of(const Stage& stage, const Statement& answer) {
    const Query& query = stage.query(answer);
    Node options = yaml::map();
    for (const std::string& word : stage.choices(answer.sentence, 0).words)
        yaml::add(options, capitalised(word),
                  yaml::text(replaced(query.means, query.blank, fmt::format("'{}'", word))));
    return yaml::map({{"ask", yaml::text(query.ask)},
                      {"options", options},
                      {"answer", yaml::text(capitalised(stage.word(answer, 0)))}});
}

}  // namespace

std::string write_case(const Stage& stage, const Plot& plot, Rng& rng) {
    Words answers;
    Node questions = yaml::list();
    for (const Statement& answer : plot.answers) {
        answers[stage.query(answer).name] = stage.word(answer, 0);
        questions.items.push_back(question_of(stage, answer));
    }
    Node file = yaml::map({{"game", yaml::text("whispers")},
                           {"format", yaml::number(1)},
                           {"title", yaml::text(fill("$title", stage.words))},
                           {"difficulty", yaml::number(stage.scene.difficulty)},
                           {"tricks", stage.twist ? yaml::texts({*stage.twist}) : yaml::list()},
                           {"prologue", prologue_of(stage)}});
    merge(file, language_of(stage.form, stage.words));
    yaml::add(file, "cards", cards_of(stage, plot, rng));
    yaml::add(file, "questions", std::move(questions));
    yaml::add(file, "epilogue", filled(page_of("$reveal\n\n$ending"), stage.words, answers));
    return yaml::write(file, yaml::Sections::apart);
}

}  // namespace inquest::whispers::generator
