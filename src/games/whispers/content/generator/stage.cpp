#include "games/whispers/content/generator/stage.hpp"

#include <algorithm>

#include "content/yaml_writing.hpp"
#include "games/whispers/content/draft.hpp"

namespace inquest::whispers::generator {
namespace {

namespace yaml = content::yaml;
using content::Names;
using content::required;
using content::text_at;

// A twist lies in a folder that is named for its form.
std::string form_for(const std::string& twist) {
    return "forms/" + content::short_name(twist.substr(0, twist.rfind('/')));
}

std::string choose_twist(const content::Repertoire& repertoire, Rng& rng) {
    // A writer who asks for a story gets its twist.
    const Names stories = repertoire.wanted_of(repertoire.in("stories"));
    Names twists = repertoire.in("twists");
    std::erase_if(twists, [&](const std::string& twist) {
        const std::string folder = fmt::format("stories/{}/", content::short_name(twist));
        return std::ranges::none_of(stories,
                                    [&](const std::string& story) { return story.starts_with(folder); });
    });
    if (twists.empty()) throw content::FaultyPart("A story must lie in a folder that is named for a twist.");
    twists = repertoire.due_of(twists);
    Names forms(twists.size());
    std::ranges::transform(twists, forms.begin(), form_for);
    forms = repertoire.freshest_of(forms);
    std::erase_if(twists,
                  [&](const std::string& twist) { return std::ranges::count(forms, form_for(twist)) == 0; });
    return rng.pick(twists);
}

Node with_a_layout(Node form, int difficulty, Rng& rng) {
    std::vector<Node> layouts = required(form, "layouts").items;
    std::erase_if(layouts, [&](const Node& layout) {
        return std::ranges::count(numbers_in(required(layout, "difficulties")), difficulty) == 0;
    });
    if (layouts.empty()) throw content::FaultyPart("The form has no layout for this difficulty.");
    merge(form, rng.pick(layouts));
    return form;
}

std::vector<int> offered_of(const Node& clue) {
    std::vector<int> offered = numbers_in(required(clue, "offered"));
    offered.resize(hardest);
    return offered;
}

void drop_clue(Node& form, const std::string& wording) {
    Node& clues = form.items[&required(form, "clues") - form.items.data()];
    const auto key = std::ranges::find(clues.keys, wording, &Node::text);
    if (key == clues.keys.end()) return;
    clues.items.erase(clues.items.begin() + (key - clues.keys.begin()));
    clues.keys.erase(key);
}

// A kind of clue that no case of this difficulty can have would only lengthen the players' list.
void drop_unoffered_clues(Node& form, Node& plain_form, int difficulty) {
    const Node clues = required(form, "clues");
    for (std::size_t at = 0; at < clues.keys.size(); ++at) {
        if (offered_of(clues.items[at])[difficulty - 1] > 0) continue;
        for (Node* either : {&form, &plain_form}) drop_clue(*either, clues.keys[at].text);
    }
}

// A form takes the first few of each of its own lists, and a few of the setting's or the story's at random.
Words words_for(const Stage& stage, const Node& setting, Rng& rng) {
    const std::size_t size = numbers_in(required(stage.form, "size")).at(0);
    Words words{{"size", std::to_string(size)}, {"key", ""}};
    for (const Node* part : {&stage.form, &setting, &stage.story}) {
        if (const Node* own = part->find("words")) {
            for (auto& [name, text] : words_of(*own, rng)) words[name] = std::move(text);
        }
        const Node* lists = part->find("lists");
        for (std::size_t at = 0; lists != nullptr && at < lists->keys.size(); ++at) {
            Names members = texts_of(lists->items[at]);
            if (part != &stage.form) rng.shuffle(members);
            members.resize(std::min(members.size(), size));
            if (lists->keys[at].text == "person") std::ranges::sort(members);
            content::add_list(words, lists->keys[at].text, members);
        }
    }
    Names order(agents.begin(), agents.end());
    rng.shuffle(order);
    content::add_list(words, "agent", order);
    if (!stage.twist) words["turn"] = words["twist"] = words["reveal"] = "";
    return words;
}

// The first kind of witness for which the clue's wording has one of the form's marks.
std::string source_of(const std::string& wording, const Node& form) {
    const Node& sources = required(form, "sources");
    for (std::size_t at = 0; at < sources.keys.size(); ++at) {
        for (const std::string& mark : texts_of(sources.items[at])) {
            if (wording.find(mark) != std::string::npos) return sources.keys[at].text;
        }
    }
    throw content::FaultyPart(fmt::format("No kind of witness under `sources` could know that {}.", wording));
}

void read_clues_and_queries(Stage& stage) {
    const Node& clues = required(stage.form, "clues");
    for (const Node& clue : clues.items) {
        const std::string source = source_of(clues.keys[stage.clues.size()].text, stage.form);
        Clue& read = stage.clues.emplace_back(Clue{source, offered_of(clue)});
        if (const Node* exhibit = clue.find("exhibit"); exhibit != nullptr && !exhibit->items.empty())
            read.exhibit = *exhibit;
    }
    const Node& questions = required(stage.form, "questions");
    for (std::size_t at = 0; at < questions.keys.size(); ++at) {
        const Node given = filled(questions.items[at], stage.words);
        stage.queries.push_back({questions.keys[at].text, required(given, "ask").text,
                                 required(given, "blank").text, required(given, "means").text,
                                 at == 0 || text_at(given, "always") == "yes"});
    }
}

// The readers of case files give the form its meaning, so that it cannot mean anything else in play.
Scene read_scene(const Node& form, const Words& words, std::span<const Query> queries) {
    Node file = language_of(form, words);
    for (const Query& query : queries)
        yaml::add(file.items.back(), fmt::format("{} <{}>", query.name, query.blank),
                  yaml::text(query.means));
    yaml::add(file, "rules", rules_of(form, words));

    content::Source source("the form", std::move(file));
    const Field root(source);
    const Folder no_files;
    Draft draft{{}, no_files};
    read_language(draft, root);
    for (const Field& rule : root["rules"].items())
        draft.file.scene.givens.push_back(read_formula(draft, rule, {}, truth_set).value_or(Typed{}).term);
    if (!source.ok()) throw content::FaultyPart(to_string(source.problems().front()));
    return std::move(draft.file.scene);
}

}  // namespace

Stage set_stage(content::Repertoire& repertoire, int difficulty, Rng& rng) {
    const std::string twist = choose_twist(repertoire, rng);
    Node plain_form = with_a_layout(repertoire.take(form_for(twist)), difficulty, rng);
    const Names stories = repertoire.freshest_of(repertoire.in("stories/" + content::short_name(twist)));
    Stage stage{plain_form, repertoire.take(rng.pick(stories))};
    if (difficulty > 1) {
        merge(stage.form, repertoire.take(twist));
        stage.twist = content::short_name(twist);
    }
    drop_unoffered_clues(stage.form, plain_form, difficulty);
    stage.words = words_for(stage, repertoire.read("settings/" + required(stage.story, "setting").text), rng);
    read_clues_and_queries(stage);
    stage.scene = read_scene(stage.form, stage.words, stage.queries);
    stage.scene.difficulty = difficulty;
    stage.plain_language = read_scene(plain_form, stage.words, {}).language;
    stage.plain_clues = std::ssize(required(plain_form, "clues").keys);
    return stage;
}

Node language_of(const Node& form, const Words& words) {
    Node language = required(form, "world");
    Node sentences = required(form, "clues");
    for (Node& clue : sentences.items) clue = Node(required(clue, "means"));
    yaml::add(language, "sentences", std::move(sentences));
    return filled(std::move(language), words);
}

Node rules_of(const Node& form, const Words& words) {
    const Node* rules = form.find("rules");
    return rules != nullptr ? filled(*rules, words) : yaml::list();
}

}  // namespace inquest::whispers::generator
