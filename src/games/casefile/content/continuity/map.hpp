#pragma once

#include <map>

#include "games/casefile/content/continuity/story.hpp"

namespace inquest::casefile {

// Which places lie in which, and how far apart they are.
class Map {
public:
    // What disagrees with an earlier story is a problem.
    void add(const Story& story, std::vector<Problem>& problems);
    bool are_apart(const std::string& one, const std::string& other) const;

private:
    bool lies_in(const std::string& place, const std::string& whole) const;

    std::map<std::string, Mention> within_;
    std::map<std::pair<std::string, std::string>, Mention> distances_;
};

}  // namespace inquest::casefile
