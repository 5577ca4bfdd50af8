#include <algorithm>

#include "content/names.hpp"
#include "content/spellings.hpp"
#include "core/text.hpp"
#include "games/whispers/content/draft.hpp"

namespace inquest::whispers {
namespace {

using content::loose_key;

constexpr std::size_t most_sentences = 30;

// What texts are compared by: as they are written, or in their plain spelling by some clock.
struct Keys {
    std::optional<content::Clock> clock;
    // Of each set's members. Those that only their spelling tells apart have none.
    std::vector<std::vector<std::string>> members;

    Keys(const Language& language, std::optional<content::Clock> by) : clock(by) {
        for (const WordList& set : language.sets) {
            std::vector<std::string> all(set.words.size());
            std::ranges::transform(set.words, all.begin(), [&](const std::string& word) { return of(word); });
            for (std::string& key : members.emplace_back(all)) {
                if (clock && std::ranges::count(all, key) > 1) key.clear();
            }
        }
    }

    std::string of(std::string_view text) const {
        return clock ? loose_key(content::plain_spelling(text, *clock)) : loose_key(text);
    }
};

// Tries the ways of filling a pattern's blanks so that it reads as the text.
struct Filling {
    const Language& language;
    const Pattern& pattern;
    const Keys& keys;
    std::vector<int> words;
    // How much of the text was left at the furthest point reached, and the set that was wanted there.
    std::size_t least_left = std::string::npos;
    std::optional<int> wanted;

    bool fits(std::string_view rest) {
        const std::string text = keys.of(pattern.texts[words.size()]);
        const bool is_last = words.size() == pattern.blanks.size();
        const auto parting = std::ranges::mismatch(rest, text);
        if (const std::size_t left = rest.end() - parting.in1; left < least_left) {
            least_left = left;
            wanted = parting.in2 == text.end() && !is_last ? std::optional(pattern.blanks[words.size()])
                                                           : std::nullopt;
        }
        if (parting.in2 != text.end()) return false;
        rest.remove_prefix(text.size());
        if (is_last) return rest.empty();
        const std::vector<std::string>& choices = keys.members[pattern.blanks[words.size()]];
        for (int word = 0; word < std::ssize(choices); ++word) {
            const std::string& key = choices[word];
            words.push_back(word);
            if (!key.empty() && rest.starts_with(key) && fits(rest.substr(key.size()))) return true;
            words.pop_back();
        }
        return false;
    }

    // How much of the text is the pattern's own words, if it has them all in order.
    std::size_t shared_with(std::string_view text) const {
        std::size_t shared = 0;
        for (const std::string& fixed : pattern.texts) {
            const std::string key = loose_key(fixed);
            const std::size_t at = text.find(key);
            if (at == std::string_view::npos) return 0;
            text.remove_prefix(at + key.size());
            shared += key.size();
        }
        return shared;
    }

    std::string advice() const {
        std::string text = pattern.texts.front();
        for (std::size_t at = 0; at < pattern.blanks.size(); ++at)
            text += fmt::format("<{}>{}", language.sets[pattern.blanks[at]].name, pattern.texts[at + 1]);
        return fmt::format(
            "The nearest is \"{}\"{}.", text,
            wanted ? fmt::format(", but the word for <{}> is not in that set", language.sets[*wanted].name)
                   : "");
    }
};

// Such as "Bea didn't come at nine" for "Bea did not come at 9", if that can be only one sentence.
std::optional<Statement> find_in_other_words(const Language& language, std::string_view text, Seat whose) {
    std::vector<std::string> members;
    for (const WordList& set : language.sets) std::ranges::copy(set.words, std::back_inserter(members));
    for (const content::Clock clock : content::clocks_for(text, members)) {
        const Keys keys(language, clock);
        const std::string key = keys.of(text);
        std::vector<Statement> found;
        for (int sentence = 0; sentence < std::ssize(language.sentences); ++sentence) {
            Filling filling{language, language.sentences[sentence].pattern, keys};
            if (filling.fits(key)) found.push_back({whose, sentence, filling.words});
        }
        if (!found.empty()) return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
    }
    return std::nullopt;
}

}  // namespace

void read_sentences(Draft& draft, const Field& sentences) {
    std::vector<Sentence>& all = draft.language().sentences;
    for (const auto& [text, formula] : sentences.entries()) {
        if (all.size() == most_sentences)
            return text.report(fmt::format("A case has {} sentences at most.", most_sentences), "Cut some.");
        std::vector<Slot> slots;
        const auto pattern = read_pattern(draft, text, slots);
        if (!pattern) continue;
        if (slots.empty())
            text.report(
                "This sentence has no blank. Every player sees the sentences, so it would give its clue "
                "away.",
                "Put a set's name in angle brackets, as in `<guest> left early`.");
        std::vector<int> over = pattern->blanks;
        over.push_back(agent_set);
        slots.push_back({"me", agent_set});
        const Typed meaning = read_formula(draft, formula, slots, truth_set).value_or(Typed{});
        all.push_back({*pattern, draft.vocabulary.add_definition("", over, meaning)});
    }
}

std::optional<Statement> find_statement(const Language& language, std::string_view text, Seat whose) {
    const Keys keys(language, std::nullopt);
    const std::string key = keys.of(text);
    for (int sentence = 0; sentence < std::ssize(language.sentences); ++sentence) {
        Filling filling{language, language.sentences[sentence].pattern, keys};
        if (filling.fits(key)) return Statement{whose, sentence, filling.words};
    }
    return find_in_other_words(language, text, whose);
}

std::optional<Statement> read_statement(const Draft& draft, const Field& at, std::string_view text,
                                        Seat whose) {
    const Language& language = draft.language();
    if (at.source().full()) return std::nullopt;
    if (auto found = find_statement(language, text, whose)) return found;
    const Keys keys(language, std::nullopt);
    const std::string key = keys.of(text);
    std::pair<std::size_t, std::size_t> nearest;
    std::string advice = "Word it as one of `sentences`, with its blanks filled.";
    for (int sentence = 0; sentence < std::ssize(language.sentences); ++sentence) {
        Filling filling{language, language.sentences[sentence].pattern, keys};
        filling.fits(key);
        const std::pair nearness{filling.shared_with(key), key.size() - filling.least_left};
        if (nearness <= nearest) continue;
        nearest = nearness;
        advice = filling.advice();
    }
    if (at.text().find("**") != std::string::npos)
        advice += " Each bold passage is a fact, unless the card lists its `facts`.";
    at.report(fmt::format("The fact {} is none of the case's sentences.", in_quotes(text)), advice);
    return std::nullopt;
}

}  // namespace inquest::whispers
