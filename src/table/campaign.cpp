#include "table/campaign.hpp"

namespace inquest::table {

std::optional<int> Campaign::start_for(const std::string& work) const {
    for (auto at = head; at; at = chapters[*at].after) {
        if (chapters[*at].work == work) return chapters[*at].after;
    }
    return head;
}

}  // namespace inquest::table
