#include "room/campaign.hpp"

namespace inquest::room {

std::optional<int> Campaign::start_for(const std::string& work) const {
    for (auto at = head; at; at = chapters[*at].after) {
        if (chapters[*at].work == work) return chapters[*at].after;
    }
    return head;
}

bool Campaign::is_whole() const {
    const auto is_before = [](std::optional<int> chapter, int end) {
        return !chapter || (*chapter >= 0 && *chapter < end);
    };
    int count = 0;
    for (const Chapter& chapter : chapters) {
        if (!is_before(chapter.after, count++)) return false;
    }
    return is_before(head, count);
}

}  // namespace inquest::room
