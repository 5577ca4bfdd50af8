#include "games/whispers/content/generator/repertoire.hpp"

#include <algorithm>
#include <stdexcept>

#include "content/field.hpp"

namespace inquest::whispers::generator {
namespace {

using content::Field;

std::string text_of(const Field& field) {
    std::string text = field.text();
    if (text.ends_with('\n')) text.pop_back();
    return text;
}

int number_of(const Field& field) { return field.number(0, 26).value_or(0); }

template <class Read>
auto each(const Field& list, Read read) {
    std::vector<decltype(read(list))> all;
    for (const Field& item : list.items()) all.push_back(read(item));
    return all;
}

Words read_words(const Field& map) {
    Words words;
    for (const auto& [name, text] : map.entries()) words[text_of(name)] = text_of(text);
    return words;
}

std::map<std::string, Texts> read_lists(const Field& map) {
    std::map<std::string, Texts> lists;
    for (const auto& [name, members] : map.entries()) lists[text_of(name)] = each(members, text_of);
    return lists;
}

Drawing read_drawing(const Field& given) {
    return {text_of(given.required("svg")), text_of(given.required("description"))};
}

Clue read_clue(const Field& given) {
    Clue clue{text_of(given.required("says")), text_of(given.required("means"))};
    std::vector<int> offered = each(given["offered"], number_of);
    offered.resize(hardest);
    std::ranges::copy(offered, clue.offered.begin());
    if (const Field exhibit = given["exhibit"])
        clue.exhibit = {text_of(exhibit.required("found")), read_drawing(exhibit),
                        each(exhibit["marks"], text_of)};
    return clue;
}

Query read_query(const Field& given) {
    return {text_of(given.required("ask")), text_of(given.required("answer")),
            text_of(given.required("means"))};
}

content::Node value_of(const Field& field) { return field ? *field.node() : content::Node{}; }

Layout read_layout(const Field& given) {
    Layout layout{each(given.required("difficulties"), number_of), number_of(given.required("size")),
                  read_words(given["words"])};
    for (const auto& [name, list] : given["lists"].entries()) layout.lists[text_of(name)] = value_of(list);
    return layout;
}

Form read_form(const Field& given) {
    return {.name = text_of(given.required("name")),
            .layouts = each(given.required("layouts"), read_layout),
            .words = read_words(given["words"]),
            .lists = read_lists(given["lists"]),
            .prologue = text_of(given.required("prologue")),
            .picture = given["picture"] ? std::optional(read_drawing(given["picture"])) : std::nullopt,
            .world = value_of(given.required("world")),
            .rules = each(given["rules"], text_of),
            .clues = each(given.required("clues"), read_clue),
            .queries = each(given.required("questions"), read_query)};
}

Crime read_crime(const Field& given) { return {read_words(given), each(given.required("endings"), text_of)}; }

Witness read_witness(const Field& given) {
    return {text_of(given.required("opens")), text_of(given.required("adds"))};
}

Setting read_setting(const Field& given) {
    return {read_lists(given.required("lists")), read_words(given.required("words")),
            each(given.required("crimes"), read_crime), each(given.required("witnesses"), read_witness)};
}

Repertoire read_repertoire() {
    std::vector<content::BundledFile> files(repertoire_files().begin(), repertoire_files().end());
    std::ranges::sort(files, {}, &content::BundledFile::path);
    Repertoire all;
    for (const auto& [path, bytes] : files) {
        content::Source source(std::string(path), bytes);
        if (path.starts_with("forms/")) all.forms.push_back(read_form(Field(source)));
        if (path.starts_with("settings/")) all.settings.push_back(read_setting(Field(source)));
        if (!source.ok()) throw std::logic_error(to_string(source.problems().front()));
    }
    return all;
}

}  // namespace

const Repertoire& repertoire() {
    static const Repertoire all = read_repertoire();
    return all;
}

}  // namespace inquest::whispers::generator
