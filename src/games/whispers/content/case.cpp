#include <algorithm>

#include "content/names.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/whispers/content/draft.hpp"

namespace inquest::whispers {
namespace {

constexpr int most_words_on_a_card = 60;
constexpr std::size_t most_facts_on_a_card = 10;
constexpr std::size_t most_options = 26;

int words_in(const Prose& prose) {
    int words = 0;
    for (const auto& paragraph : prose) {
        ++words;
        for (const Span& span : paragraph) words += std::ranges::count(span.text, ' ');
    }
    return words;
}

Field picture_of(const Field& page) {
    return page["picture"].with_keys({"file", "svg", "description", "facts"});
}

// The text's facts are its bold passages, unless they are listed.
Card read_card(const Draft& draft, const Field& page, Seat whose) {
    const Field picture = picture_of(page);
    Card card{{read_prose(page.required("text")), read_page_picture(picture, draft.folder)}};
    const auto add = [&](const Field& at, std::string_view text) {
        if (const auto fact = read_statement(draft, at, text, whose)) card.facts.push_back(*fact);
    };
    if (page["facts"]) {
        for (const Field& fact : page["facts"].items()) add(fact, fact.line(longest_line));
    } else {
        for (const std::string& passage : bold_passages(card.page.text)) add(page["text"], passage);
    }
    for (const Field& fact : picture["facts"].items()) add(fact, fact.line(longest_line));
    return card;
}

void read_prologue(Draft& draft, const Field& given) {
    const Field prologue = given.with_keys({"text", "picture", "facts", "rules"});
    const Field picture = picture_of(prologue);
    Scene& scene = draft.file.scene;
    // Its bold passages are only emphasis, as what it says is often beyond any sentence.
    scene.prologue = {read_prose(prologue.required("text")), read_page_picture(picture, draft.folder)};
    for (const Field& facts : {prologue["facts"], picture["facts"]}) {
        for (const Field& fact : facts.items()) {
            if (const auto read = read_statement(draft, fact, fact.line(longest_line), 0))
                scene.givens.push_back(scene.language.meaning(*read));
        }
    }
    for (const Field& rule : prologue["rules"].items()) {
        if (auto read = read_formula(draft, rule, {}, truth_set))
            scene.givens.push_back(std::move(read->term));
    }
    draft.file.origins.prologue = given.origin();
}

void read_cards(Draft& draft, const Field& given) {
    const Field cards = given.with_keys(draft.file.scene.agents);
    for (Seat seat = 0; seat < agent_count; ++seat) {
        const Field page = cards.required(agents[seat]).with_keys({"text", "picture", "facts"});
        const Card& card = draft.file.cards.emplace_back(read_card(draft, page, seat));
        draft.file.origins.cards.push_back(page.origin());
        if (const int words = words_in(card.page.text); words > most_words_on_a_card)
            page["text"].report(
                fmt::format("This card has {} words.", words),
                fmt::format("Cut it to {}, so that it can be remembered.", most_words_on_a_card));
        if (card.facts.size() > most_facts_on_a_card)
            page.report(fmt::format("A card has {} facts at most.", most_facts_on_a_card), "Cut some.");
        if (card.page.text.empty() || !bold_passages(card.page.text).empty()) continue;
        if (page["facts"]) {
            page["text"].report("The card's facts do not stand out.", "Put each between **two stars**.");
        } else if (!page["picture"]["facts"]) {
            page["text"].report("This card has no facts.",
                                "Put each between **two stars**, worded as one of `sentences`.");
        }
    }
}

void read_riddles(Draft& draft, const Field& given) {
    const std::vector<Field> questions = given.items();
    if (questions.size() != riddle_count)
        return given.report("A case has exactly three questions.", "Start each with a dash and `ask:`.");
    for (const Field& item : questions) {
        const Field question = item.with_keys({"ask", "about", "options", "answer", "solution"});
        const Riddle& riddle = draft.file.riddles.emplace_back(
            Riddle{question.required("ask").line(longest_line), read_options(draft, question)});
        std::vector<std::string> texts;
        texts.reserve(riddle.options.size());
        for (const Option& option : riddle.options) texts.push_back(option.text);
        if (texts.size() == 1 || texts.size() > most_options ||
            (texts.empty() && question["options"] && question["options"].size() == 0))
            question.report(fmt::format("A question has from 2 to {} options.", most_options),
                            "Five or more keep guessing from paying.");
        const Field answer = question.required("answer");
        draft.file.solutions.push_back({texts.empty() ? 0 : answer.one_of(texts, "option").value_or(0),
                                        read_prose(question["solution"])});
        draft.file.origins.riddles.push_back(item.origin());
    }
}

}  // namespace

std::vector<std::string> bold_passages(const Prose& prose) {
    std::vector<std::string> passages;
    for (const auto& paragraph : prose) {
        bool in_one = false;
        for (const Span& span : paragraph) {
            if (span.bold && !in_one) passages.emplace_back();
            if (span.bold) passages.back() += span.text;
            in_one = span.bold;
        }
    }
    return passages;
}

Case read_case(const Field& root, const Folder& folder) {
    const Field given = root.with_keys({"game", "format", "title", "blurb", "cover", "difficulty", "prologue",
                                        "sets", "unknowns", "tables", "definitions", "sentences", "cards",
                                        "questions", "epilogue", "tricks"});
    given.check_format(newest_format);
    Draft draft{{}, folder};
    Scene& scene = draft.file.scene;
    scene.title = given.required("title").line(longest_name);
    scene.difficulty = given.required("difficulty").number(1, hardest).value_or(1);
    scene.cover = content::read_picture(given["cover"], folder);
    scene.agents = {agents.begin(), agents.end()};
    if (given["blurb"]) draft.file.blurb = given["blurb"].line(longest_line);

    read_language(draft, given);
    draft.file.origins.sets = given["sets"].origin();
    read_prologue(draft, given.required("prologue"));
    read_cards(draft, given.required("cards"));
    read_riddles(draft, given.required("questions"));
    const Field epilogue = given.required("epilogue").with_keys({"text", "picture"});
    draft.file.epilogue = {read_prose(epilogue.required("text")),
                           read_page_picture(picture_of(epilogue), folder)};
    return std::move(draft.file);
}

}  // namespace inquest::whispers
