#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "core/describe.hpp"

namespace inquest::room {

// A value of null is a note that has been deleted.
struct TeamNote {
    std::string item;
    Json value;
};
INQUEST_DESCRIBE(TeamNote, (item, value))

// A team's notes by item. It is a hash trie whose copies share what they have not changed, so that a write,
// and finding what has changed since a copy was taken, cost the same however many notes there are.
class TeamNotes {
public:
    const Json* find(const std::string& item) const;
    void set(const std::string& item, Json value);

    // In order of item.
    std::vector<TeamNote> changed_since(const TeamNotes& earlier) const;

    std::size_t size() const { return size_; }
    std::size_t deleted() const { return deleted_; }
    std::size_t bytes() const { return bytes_; }

private:
    static constexpr std::size_t fanout = 32;
    using Leaf = std::map<std::string, std::shared_ptr<const Json>>;
    using Branch = std::array<std::shared_ptr<const Leaf>, fanout>;
    using Root = std::array<std::shared_ptr<const Branch>, fanout>;

    std::shared_ptr<const Root> root_;
    std::size_t size_ = 0;
    std::size_t deleted_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace inquest::room
