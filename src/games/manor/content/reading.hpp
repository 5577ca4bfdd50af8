#pragma once

// The two kinds of file that Manor reads. What they return is sound only if the source has no problems.

#include "content/field.hpp"
#include "games/manor/scene.hpp"

namespace inquest::manor {

inline constexpr auto card_set_kind = "card set";
inline constexpr auto board_kind = "board";

inline constexpr int fewest_rooms = 3;
inline constexpr int most_rooms = 12;
inline constexpr int longest_title = 40;

// Every kind of work has a `title`. Manor's may call it `name`, as its cards do.
std::string read_title(const content::Field& root);
CardSet read_card_set(const content::Field& file, const Folder& folder);
Board read_board(const content::Field& file);

// A sound work, read again from its copy.
Refusable<CardSet> load_card_set(const Work& work);

}  // namespace inquest::manor
