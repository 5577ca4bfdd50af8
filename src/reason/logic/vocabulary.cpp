#include "reason/logic/vocabulary.hpp"

#include <algorithm>
#include <numeric>

namespace inquest::logic {
namespace {

constexpr int hour = 60;

std::optional<int> digits(std::string_view text, std::size_t least, std::size_t most) {
    if (text.size() < least || text.size() > most ||
        text.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    return std::stoi(std::string(text));
}

// What the clock shows at a time such as 9:45, in minutes.
std::optional<int> time_in(std::string_view word) {
    const std::size_t colon = word.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const auto hours = digits(word.substr(0, colon), 1, 2);
    const auto minutes = digits(word.substr(colon + 1), 2, 2);
    return hours && minutes ? std::optional(*hours * hour + *minutes) : std::nullopt;
}

// Each time is the next moment at which the clock shows it, so a list may pass noon or midnight.
Set in_running_order(Set times, const std::vector<std::string>& words) {
    if (times.empty()) return times;
    const bool whole_day = std::ranges::max(times) >= 13 * hour ||
                           std::ranges::any_of(words, [](const std::string& word) { return word[0] == '0'; });
    const int lap = (whole_day ? 24 : 12) * hour;
    for (std::size_t at = 1; at < times.size(); ++at) {
        while (times[at] <= times[at - 1]) times[at] += lap;
    }
    return times;
}

Set ranks_of(const std::vector<std::string>& words, TimeOrder order) {
    Set values;
    for (const std::string& word : words) {
        if (const auto value = time_in(word) ? time_in(word) : digits(word, 1, 4)) values.push_back(*value);
    }
    if (order == TimeOrder::as_listed &&
        std::ranges::all_of(words, [](const auto& word) { return time_in(word).has_value(); }))
        return in_running_order(std::move(values), words);
    if (std::set(values.begin(), values.end()).size() == words.size()) return values;
    Set places(words.size());
    std::iota(places.begin(), places.end(), 1);
    return places;
}

}  // namespace

int Vocabulary::add_set(WordList list, TimeOrder order) {
    world_.sets.push_back(ranks_of(list.words, order));
    sets_.push_back(std::move(list));
    return std::ssize(sets_) - 1;
}

int Vocabulary::add_unknown(std::string name, Function shape) {
    const Type type = shape.range;
    return add_function(std::move(name), type, std::move(shape));
}

int Vocabulary::add_definition(std::string name, std::vector<int> over, Typed body) {
    return add_function(std::move(name), body.type,
                        {.over = std::move(over), .definition = std::move(body.term)});
}

std::vector<std::string> Vocabulary::set_names() const {
    std::vector<std::string> names(sets_.size());
    std::ranges::transform(sets_, names.begin(), &WordList::name);
    return names;
}

int Vocabulary::add_function(std::string name, Type type, Function function) {
    function_names_.push_back(std::move(name));
    function_types_.push_back(type);
    world_.functions.push_back(std::move(function));
    return std::ssize(function_names_) - 1;
}

TableBuilder::TableBuilder(Vocabulary& vocabulary, std::string name, Function shape)
    : world_(vocabulary.world_), function_(vocabulary.add_unknown(std::move(name), std::move(shape))) {
    table().table = std::vector(world_.cells(function_), world_.sets[table().range].front());
}

std::vector<int> TableBuilder::columns() const {
    std::vector<int> sets = table().over;
    if (table().range != truth_set) sets.push_back(table().range);
    return sets;
}

bool TableBuilder::can_go_both_ways() const {
    return table().over.size() == 2 && table().over[0] == table().over[1];
}

bool TableBuilder::add_row(std::vector<int> ranks, bool both_ways) {
    const int value = table().range == truth_set ? 1 : ranks.back();
    ranks.resize(table().over.size());
    bool agrees = true;
    for (int turn = 0; turn < (both_ways ? 2 : 1); ++turn) {
        const int cell = world_.cell(function_, ranks);
        if (!filled_.insert(cell).second && (*table().table)[cell] != value) agrees = false;
        (*table().table)[cell] = value;
        std::ranges::reverse(ranks);
    }
    return agrees;
}

bool TableBuilder::is_complete() const {
    return table().range == truth_set || filled_.size() == table().table->size();
}

}  // namespace inquest::logic
