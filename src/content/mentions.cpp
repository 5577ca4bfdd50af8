#include "content/mentions.hpp"

#include <algorithm>
#include <vector>

#include "content/names.hpp"

namespace inquest::content {
namespace {

const std::set<std::string> small_words{
    "a",    "about", "an",     "and",   "are",   "as",   "at",    "be",   "because", "been", "but",
    "by",   "did",   "do",     "does",  "dr",    "for",  "from",  "had",  "has",     "have", "he",
    "her",  "him",   "his",    "how",   "in",    "is",   "it",    "its",  "miss",    "mr",   "mrs",
    "ms",   "no",    "nobody", "none",  "not",   "of",   "on",    "one",  "or",      "s",    "she",
    "so",   "t",     "that",   "the",   "their", "them", "they",  "this", "to",      "was",  "were",
    "what", "when",  "where",  "which", "who",   "whom", "whose", "why",  "with",    "you"};

// Curled quotation marks and dashes are three bytes that start with these two.
constexpr std::string_view general_punctuation = "\xE2\x80";

bool continues_word(std::string_view text, std::size_t at) {
    const auto letter = static_cast<unsigned char>(text[at]);
    const auto is_digit = [&](std::size_t place) {
        return place < text.size() && text[place] >= '0' && text[place] <= '9';
    };
    if (letter == ':') return is_digit(at - 1) && is_digit(at + 1);
    return std::isalnum(letter) != 0 || (letter >= 0x80 && !text.substr(at).starts_with(general_punctuation));
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        std::size_t length = 0;
        while (length < text.size() && continues_word(text, length)) ++length;
        if (length > 0) words.push_back(text.substr(0, length));
        const std::size_t mark = text.starts_with(general_punctuation) ? 3 : 1;
        text.remove_prefix(std::min(length > 0 ? length : mark, text.size()));
    }
    return words;
}

std::string without_ending(std::string word) {
    constexpr std::size_t shortest_stem = 3;
    for (const std::string_view ending : {"s", "ing", "ed", "er", "e"}) {
        if (word.ends_with(ending) && word.size() >= shortest_stem + ending.size())
            word.resize(word.size() - ending.size());
    }
    return word;
}

// The full stop after a title such as "Dr." ends nothing.
std::vector<std::string_view> sentences_of(std::string_view text) {
    std::vector<std::string_view> sentences;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view so_far = text.substr(start, at + 1 - start);
        const bool is_title = so_far.ends_with("Dr.") || so_far.ends_with("Mr.") || so_far.ends_with("Mrs.");
        const bool ends = std::string_view(".!?\n").find(text[at]) != std::string_view::npos && !is_title;
        if (!ends && at + 1 < text.size()) continue;
        sentences.push_back(so_far);
        start = at + 1;
    }
    return sentences;
}

// What a question asks, without the names in it: "push" for "Who pushed Hugh Pell?".
Stems topic_of(std::string_view question) {
    Stems topic;
    for (const std::string_view word : words_of(question)) {
        if (word[0] >= 'a' && word[0] <= 'z') topic.merge(stems_of(word));
    }
    if (name_key(question).starts_with("who")) topic.merge(stems_of("culprit guilty killer murderer"));
    return topic;
}

}  // namespace

Stems stems_of(std::string_view text) {
    Stems stems;
    for (const std::string_view word : words_of(text)) {
        if (std::string key = name_key(word); !key.empty() && !small_words.contains(key))
            stems.insert(without_ending(std::move(key)));
    }
    return stems;
}

bool has_any(const Stems& text, const Stems& wanted) {
    return std::ranges::any_of(wanted, [&](const std::string& stem) { return text.contains(stem); });
}

bool has_all(const Stems& text, const Stems& wanted) { return std::ranges::includes(text, wanted); }

Stems marks_of(std::span<const std::string> names, int which) {
    Stems marks = stems_of(names[which]);
    for (int other = 0; other < std::ssize(names); ++other) {
        for (const std::string& stem : other != which ? stems_of(names[other]) : Stems()) marks.erase(stem);
    }
    return marks.empty() ? stems_of(names[which]) : marks;
}

std::optional<std::string> find_giveaway(std::string_view text, std::string_view question,
                                         std::span<const std::string> options, int answer) {
    std::vector<Stems> marks;
    marks.reserve(options.size());
    for (int option = 0; option < std::ssize(options); ++option) marks.push_back(marks_of(options, option));
    const Stems topic = topic_of(question);
    const auto is_capitalised = [](std::string_view word) { return word[0] < 'a' || word[0] > 'z'; };
    const bool is_name = std::ranges::all_of(words_of(options[answer]), is_capitalised);
    for (const std::string_view sentence : sentences_of(text)) {
        const Stems said = stems_of(sentence);
        const auto is_named = [&](const Stems& option) {
            return is_name ? has_any(said, option) : !option.empty() && has_all(said, option);
        };
        if (sentence.ends_with('?') || !is_named(marks[answer]) || std::ranges::count_if(marks, is_named) > 1)
            continue;
        // A whole phrase is unlikely to be there by chance.
        if (has_any(said, topic) || (!is_name && marks[answer].size() > 1)) return std::string(sentence);
    }
    return std::nullopt;
}

}  // namespace inquest::content
