#pragma once

#include <vector>

#include "content/yaml.hpp"
#include "content/yaml_mistakes.hpp"

namespace inquest::content {

// Finds valid YAML that loses or changes some of what was typed. It is shown each value in the order of the
// file, with the offset at which it starts and the list or map that is about to get it.
class SlipFinder {
public:
    explicit SlipFinder(std::string_view text) : text_(text) {}

    // Looks for a tag or an anchor, which takes the first word of a text.
    void see_start(std::size_t offset, Place at);
    void see_quoted() { previous_.reset(); }
    void see_plain(std::size_t offset, Place at, const std::string& value, const Node* parent);
    void see_nothing(std::size_t offset, const Node* parent);

    // No more than one for a line.
    std::vector<Mistake> slips;
    std::vector<Mistake> warnings;

private:
    struct Plain {
        std::size_t offset = 0;
        Place at;
        std::string value;
    };

    std::string_view from(std::size_t offset) const { return text_.substr(std::min(offset, text_.size())); }
    void add(Mistake slip);
    void check_comment(const Plain& plain, std::string_view rest);
    void check_joined_item(const Plain& plain);
    void check_split_quotation(const Plain& plain, std::string_view rest);
    void check_bare_key(const Plain& key, const Node& map);

    std::string_view text_;
    // The value just before, if it had no quotation marks.
    std::optional<Plain> previous_;
};

}  // namespace inquest::content
