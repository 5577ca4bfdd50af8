#include "games/whispers/language.hpp"

#include "core/text.hpp"

namespace inquest::whispers {

std::string Language::wording(const Pattern& pattern, std::span<const int> words) const {
    std::string text = pattern.texts.front();
    for (std::size_t at = 0; at < words.size(); ++at)
        text += sets[pattern.blanks[at]].words[words[at]] + pattern.texts[at + 1];
    if (text.empty()) return text;
    text = capitalised(std::move(text));
    return std::string_view(".?!").find(text.back()) == std::string_view::npos ? text + '.' : text;
}

std::string Language::wording(const Statement& statement) const {
    return wording(sentences[statement.sentence].pattern, statement.words);
}

logic::Term Language::meaning(const Statement& statement) const {
    const Sentence& sentence = sentences[statement.sentence];
    std::vector<int> ranks;
    ranks.reserve(statement.words.size() + 1);
    for (std::size_t at = 0; at < statement.words.size(); ++at)
        ranks.push_back(world.sets[sentence.pattern.blanks[at]][statement.words[at]]);
    ranks.push_back(world.sets[agent_set][statement.whose]);
    return logic::applied(sentence.meaning, ranks);
}

Refusable<> Language::check(const Statement& statement) const {
    const auto within = [](int place, const auto& list) { return place >= 0 && place < std::ssize(list); };
    if (!within(statement.whose, agents)) return refuse("Say whose clue each statement is.");
    if (!within(statement.sentence, sentences)) return refuse("This case has no such sentence.");
    const std::vector<int>& blanks = sentences[statement.sentence].pattern.blanks;
    if (statement.words.size() != blanks.size())
        return refuse("Fill each blank of the sentence with one word.");
    for (std::size_t at = 0; at < blanks.size(); ++at) {
        if (!within(statement.words[at], sets[blanks[at]].words))
            return refuse("That word does not fit its blank.");
    }
    return {};
}

}  // namespace inquest::whispers
