#pragma once

// What library.cpp still calls. Everything else reads through `Field`.

#include "content/field.hpp"

namespace inquest::content {

struct Reader : Source {
    using Source::Source;

    static const Node* optional(const Node* map, std::string_view key) {
        const Node* value = map != nullptr ? map->find(key) : nullptr;
        return value != nullptr && value->kind != Node::Kind::nothing ? value : nullptr;
    }
    void report(const Node& at, std::string cause, std::string fix) {
        Source::report(at.line, at.column, std::move(cause), std::move(fix));
    }
    std::optional<int> one_of(const Node* /*value*/, std::span<const std::string> names,
                              std::string_view key) {
        return Field(*this)[key].one_of(names, key);
    }
};

}  // namespace inquest::content
