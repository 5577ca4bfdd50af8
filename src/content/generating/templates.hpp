#pragma once

// Text and YAML with gaps in them, from which the generators put cases together.

#include <map>
#include <stdexcept>

#include "content/yaml.hpp"
#include "core/rng.hpp"

namespace inquest::content {

// A mistake in a generator's data, in words for its writer.
struct FaultyPart : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// What each `$name` stands for. A name may have dots, as in `$victim.he`.
using Words = std::map<std::string, std::string>;

// Replaces each `$name`, and any in what replaces it. `$Name` gives a capital letter. Local words come first.
std::string fill(std::string_view text, const Words& words, const Words& local = {});
// The same for every key and value. An item of a list that is only a name gives an item for each of its
// lines.
Node filled(Node node, const Words& words, const Words& local = {});

// With one of its alternatives in place of each `one of: [this, that]`.
Node drawn(Node node, Rng& rng);

// A map's texts by their keys, with a dot after the key of each map within it. A list gives one of its items.
Words words_of(const Node& map, Rng& rng);
// Adds each word as `$name.word`, and the one with no name as `$name`.
void add_words(Words& words, const std::string& name, const Words& more);
// For "room", adds `$room1`, `$room2` and so on, `$room_list` as prose, and `$room_set` with one to a line.
void add_list(Words& words, const std::string& name, const std::vector<std::string>& members);

// Maps are joined key by key, lists end to end, and each `text` or `debrief` as paragraphs. Other values are
// replaced.
void merge(Node& whole, Node part);

const Node& required(const Node& map, std::string_view key);
// A list's texts. A lone text is a list of one.
std::vector<std::string> texts_of(const Node& list);
// Empty if the key is left out.
std::string text_at(const Node& map, std::string_view key);
// Every whole number in a text or a list of them.
std::vector<int> numbers_in(const Node& node);

// Deals out the lines of a map's lists, with none repeated until all have been used.
class Phrasebook {
public:
    Phrasebook(const Node& lists, Rng& rng) : lists_(lists), rng_(rng) {}

    std::string next(const std::string& key);

private:
    const Node& lists_;
    Rng& rng_;
    std::map<std::string, std::vector<std::string>> unused_;
};

}  // namespace inquest::content
