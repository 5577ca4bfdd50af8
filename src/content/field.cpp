#include "content/field.hpp"

namespace inquest::content {
namespace {

// Longer than anything that a work within its limits needs.
constexpr std::size_t longest_list = 300;

std::size_t usable_length(const Field& field) {
    if (field.node()->items.size() <= longest_list) return field.node()->items.size();
    field.report(fmt::format("There are more than {} entries here.", longest_list), "Cut some.");
    return 0;
}

}  // namespace

Origin Field::origin() const {
    return node_ != nullptr ? Origin{source_->file, node_->line, node_->column} : Origin{source_->file};
}

void Field::report(std::string cause, std::string fix) const {
    if (node_ != nullptr) reader().report(*node_, std::move(cause), std::move(fix));
}

std::vector<Field> Field::items() const {
    if (node_ == nullptr) return {};
    if (node_->kind != Node::Kind::list) return {*this};
    std::vector<Field> found;
    for (const Node& item : std::span(node_->items).first(usable_length(*this)))
        found.push_back({source_, &item});
    return found;
}

std::vector<std::pair<Field, Field>> Field::entries() const {
    if (node_ == nullptr) return {};
    if (node_->kind != Node::Kind::map) {
        report("This should be names with values.",
               "Start each entry with its name and a colon, and no dash.");
        return {};
    }
    std::vector<std::pair<Field, Field>> found;
    for (std::size_t at = 0, length = usable_length(*this); at < length; ++at)
        found.emplace_back(Field(source_, &node_->keys[at]), Field(source_, &node_->items[at]));
    return found;
}

bool Field::flag() const {
    static const std::vector<std::string> answers{"no", "yes", "false", "true"};
    return one_of(answers, "yes-or-no answer").value_or(0) % 2 == 1;
}

}  // namespace inquest::content
