#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/describe.hpp"

namespace inquest::room {

struct Ending {
    bool won = false;
    std::optional<int> score;
};
INQUEST_DESCRIBE(Ending, (won, score))

// One table of a campaign.
struct Chapter {
    std::string table;
    // The id and title of the case that was played.
    std::string work;
    std::string title;
    // The chapter whose end this one started from.
    std::optional<int> after;
    // Absent while it is being played.
    std::optional<Ending> ending;
};
INQUEST_DESCRIBE(Chapter, (table, work, title, after, ending))

// A room's tables in one story. They form a tree, because playing a case again branches from its start
// and erases nothing.
struct Campaign {
    std::string id;
    std::string name;
    std::string game;
    // The id of the work that lists the story's cases.
    std::string story;
    std::vector<Chapter> chapters;
    // The chapter that the team carries on from.
    std::optional<int> head;

    // The chapter that a table of this case would start from.
    std::optional<int> start_for(const std::string& work) const;
    // The head is a chapter, and each chapter follows an earlier one if any.
    bool is_whole() const;
};
INQUEST_DESCRIBE(Campaign, (id, name, game, story, chapters, head))

}  // namespace inquest::room
