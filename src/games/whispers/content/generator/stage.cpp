#include "games/whispers/content/generator/stage.hpp"

#include <algorithm>
#include <stdexcept>

#include "games/whispers/content/draft.hpp"

namespace inquest::whispers::generator {
namespace {

Words cast(const Stage& stage, const Layout& layout, Rng& rng) {
    Words words = layout.words;
    words["size"] = std::to_string(layout.size);
    for (const Words& more : {stage.form.words, stage.crime.words, stage.setting.words})
        words.insert(more.begin(), more.end());
    for (const auto& [name, members] : stage.form.lists)
        add_list(words, name, std::span(members).first(layout.size));
    for (auto [name, members] : stage.setting.lists) {
        rng.shuffle(members);
        members.resize(std::min<std::size_t>(members.size(), layout.size));
        if (name == "person") std::ranges::sort(members);
        add_list(words, name, members);
    }
    return words;
}

std::string write_sentence(const Stage& stage, const std::string& says, const std::string& means) {
    return fmt::format("  {}: {}\n", quoted_value(fill(says, stage.words)),
                       quoted_value(fill(means, stage.words)));
}

// The readers of case files give the form its meaning, so that it cannot mean anything else in play.
Scene read_scene(const Stage& stage) {
    std::string text = write_language(stage);
    for (const Query& query : stage.form.queries)
        text += write_sentence(stage, fmt::format("{} <{}>", query.ask, query.answer), query.means);
    text += "rules:\n";
    for (const std::string& rule : stage.form.rules)
        text += fmt::format("  - {}\n", quoted_value(fill(rule, stage.words)));

    content::Source source(stage.form.name, text);
    const Field root(source);
    const Folder no_files;
    Draft draft{no_files};
    read_sets(draft, root["sets"]);
    read_unknowns(draft, root["unknowns"]);
    read_tables(draft, root["tables"]);
    read_definitions(draft, root["definitions"]);
    read_sentences(draft, root["sentences"]);
    for (const Field& rule : root["rules"].items())
        draft.file.scene.givens.push_back(read_formula(draft, rule, {}, truth_set).value_or(Typed{}).term);
    if (!source.ok()) throw std::logic_error(to_string(source.problems().front()));
    return std::move(draft.file.scene);
}

}  // namespace

Stage set_stage(const Form& form, int difficulty, Rng& rng) {
    std::vector<const Layout*> layouts;
    for (const Layout& layout : form.layouts) {
        if (std::ranges::count(layout.difficulties, difficulty) > 0) layouts.push_back(&layout);
    }
    const Layout& layout = *rng.pick(layouts);
    const Setting& setting = repertoire().settings[rng.below(std::ssize(repertoire().settings))];
    Stage stage{form, setting, setting.crimes[rng.below(std::ssize(setting.crimes))]};
    stage.words = cast(stage, layout, rng);
    stage.scene = read_scene(stage);
    stage.scene.difficulty = difficulty;
    return stage;
}

std::string write_language(const Stage& stage) {
    std::string text = fill(stage.form.world, stage.words) + "\n\nsentences:\n";
    for (const Clue& clue : stage.form.clues) text += write_sentence(stage, clue.says, clue.means);
    return text;
}

}  // namespace inquest::whispers::generator
