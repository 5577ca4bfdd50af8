#include "games/casefile/content/continuity/map.hpp"

#include <algorithm>

#include "content/names.hpp"
#include "core/text.hpp"

namespace inquest::casefile {

using content::name_key;

void Map::add(const Story& story, std::vector<Problem>& problems) {
    for (const auto& [place, within] : story.enclosures) {
        const Mention& known = within_.emplace(name_key(place), within).first->second;
        if (name_key(known.text) == name_key(within.text)) continue;
        problems.push_back(
            problem_at(within.origin,
                       fmt::format("{} is in {} here, but in {} at {}.", in_quotes(place),
                                   in_quotes(within.text), in_quotes(known.text), cite(known.origin)),
                       "Change one of them."));
    }
    for (const auto& [from, to, length] : story.distances) {
        const Mention& known =
            distances_.emplace(std::minmax({name_key(from), name_key(to)}), length).first->second;
        if (distances_agree(known.text, length.text)) continue;
        problems.push_back(problem_at(length.origin,
                                      fmt::format("From {} to {} is {} here, but {} at {}.", in_quotes(from),
                                                  in_quotes(to), length.text, known.text, cite(known.origin)),
                                      "Change one of them."));
    }
}

bool Map::are_apart(const std::string& one, const std::string& other) const {
    return !one.empty() && !other.empty() && !lies_in(one, other) && !lies_in(other, one);
}

// The count of steps ends a chain that a writer has closed into a loop.
bool Map::lies_in(const std::string& place, const std::string& whole) const {
    std::string key = name_key(place);
    for (std::size_t steps = 0; steps < within_.size() && within_.contains(key) && key != name_key(whole);
         ++steps)
        key = name_key(within_.at(key).text);
    return key == name_key(whole);
}

}  // namespace inquest::casefile
