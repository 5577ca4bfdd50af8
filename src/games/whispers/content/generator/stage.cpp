#include "games/whispers/content/generator/stage.hpp"

#include <algorithm>
#include <stdexcept>

#include "content/yaml_writing.hpp"
#include "games/whispers/content/draft.hpp"

namespace inquest::whispers::generator {
namespace {

namespace yaml = content::yaml;
using content::Node;

void cast(Stage& stage, const Layout& layout, Rng& rng) {
    stage.words = layout.words;
    stage.lists = layout.lists;
    stage.words["size"] = std::to_string(layout.size);
    for (const Words& more : {stage.form.words, stage.crime.words, stage.setting.words})
        stage.words.insert(more.begin(), more.end());
    const auto add = [&](const std::string& name, const Texts& members) {
        add_list(stage.words, name, members);
        stage.lists[name + "_set"] = yaml::texts(members);
    };
    for (auto [name, members] : stage.form.lists) {
        members.resize(layout.size);
        add(name, members);
    }
    for (auto [name, members] : stage.setting.lists) {
        rng.shuffle(members);
        members.resize(std::min<std::size_t>(members.size(), layout.size));
        if (name == "person") std::ranges::sort(members);
        add(name, members);
    }
}

// With each `$name` in its values replaced.
Node filled(Node node, const Stage& stage) {
    if (node.text.starts_with('$')) {
        if (const auto list = stage.lists.find(node.text.substr(1)); list != stage.lists.end())
            node = list->second;
    }
    node.text = fill(node.text, stage.words);
    for (Node& item : node.items) item = filled(std::move(item), stage);
    return node;
}

void add_sentence(Node& sentences, const Stage& stage, const std::string& says, const std::string& means) {
    yaml::add(sentences, fill(says, stage.words), yaml::text(fill(means, stage.words)));
}

// The readers of case files give the form its meaning, so that it cannot mean anything else in play.
Scene read_scene(const Stage& stage) {
    Node file = yaml::map({{"rules", rules_of(stage)}});
    add_language(file, stage);
    for (const Query& query : stage.form.queries)
        add_sentence(file.items.back(), stage, fmt::format("{} <{}>", query.ask, query.answer), query.means);

    content::Source source(stage.form.name, std::move(file));
    const Field root(source);
    const Folder no_files;
    Draft draft{{}, no_files};
    read_language(draft, root);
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
    cast(stage, layout, rng);
    stage.scene = read_scene(stage);
    stage.scene.difficulty = difficulty;
    return stage;
}

void add_language(Node& file, const Stage& stage) {
    const Node& world = stage.form.world;
    for (std::size_t at = 0; at < world.keys.size(); ++at)
        yaml::add(file, world.keys[at].text, filled(world.items[at], stage));
    Node sentences = yaml::map();
    for (const Clue& clue : stage.form.clues) add_sentence(sentences, stage, clue.says, clue.means);
    yaml::add(file, "sentences", std::move(sentences));
}

Node rules_of(const Stage& stage) {
    Node rules = yaml::list();
    for (const std::string& rule : stage.form.rules)
        rules.items.push_back(yaml::text(fill(rule, stage.words)));
    return rules;
}

}  // namespace inquest::whispers::generator
