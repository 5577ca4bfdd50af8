#include "room/notes/team_notes.hpp"

#include <algorithm>

namespace inquest::room {
namespace {

template <class Node>
const Node& or_empty(const std::shared_ptr<const Node>& node) {
    static const Node empty{};
    return node ? *node : empty;
}

// Puts a copy of the node in its place, and gives the copy to be changed.
template <class Node>
Node& unshare(std::shared_ptr<const Node>& node) {
    const auto copy = std::make_shared<Node>(or_empty(node));
    node = copy;
    return *copy;
}

// Calls `compare` with each pair of children that are not one and the same.
template <class Node>
void for_each_difference(const Node& now, const Node& before, const auto& compare) {
    if (&now == &before) return;
    for (std::size_t at = 0; at < now.size(); ++at) {
        if (now[at] != before[at]) compare(or_empty(now[at]), or_empty(before[at]));
    }
}

std::size_t deletions_in(const Json& value) { return value.text == "null" ? 1 : 0; }

}  // namespace

const Json* TeamNotes::find(const std::string& item) const {
    const std::size_t hash = std::hash<std::string>()(item);
    const Leaf& leaf = or_empty(or_empty(or_empty(root_)[hash % fanout])[hash / fanout % fanout]);
    const auto found = leaf.find(item);
    return found != leaf.end() ? found->second.get() : nullptr;
}

void TeamNotes::set(const std::string& item, Json value) {
    const std::size_t hash = std::hash<std::string>()(item);
    auto& stored = unshare(unshare(unshare(root_)[hash % fanout])[hash / fanout % fanout])[item];
    if (stored) {
        --size_;
        deleted_ -= deletions_in(*stored);
        bytes_ -= item.size() + stored->text.size();
    }
    ++size_;
    deleted_ += deletions_in(value);
    bytes_ += item.size() + value.text.size();
    stored = std::make_shared<const Json>(std::move(value));
}

std::vector<TeamNote> TeamNotes::changed_since(const TeamNotes& earlier) const {
    std::vector<TeamNote> changed;
    const auto compare_leaves = [&](const Leaf& now, const Leaf& before) {
        for (const auto& [item, value] : now) {
            const auto old = before.find(item);
            if (old == before.end() || old->second != value) changed.push_back({item, *value});
        }
    };
    for_each_difference(
        or_empty(root_), or_empty(earlier.root_),
        [&](const Branch& now, const Branch& before) { for_each_difference(now, before, compare_leaves); });
    std::ranges::sort(changed, {}, &TeamNote::item);
    return changed;
}

}  // namespace inquest::room
