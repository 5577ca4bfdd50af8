#pragma once

#include <span>

#include "content/source.hpp"

namespace inquest::content {

// Where a writer put something.
struct Origin {
    std::string file;
    int line = 0;
    int column = 0;
};

inline Problem problem_at(const Origin& at, std::string cause, std::string fix) {
    return {at.file, at.line, at.column, std::move(cause), std::move(fix)};
}

// Another word for one of a fixed list of names.
struct Synonym {
    std::string word;
    std::string name;
};

// The fix for a file in a later format than this program knows.
inline constexpr std::string_view upgrade_advice = "Upgrade Inquest.";

// A value in a YAML file, or the lack of one. A wrong value is reported to the source and gives a harmless
// stand-in, so that reading goes on and one run finds every problem. A missing one gives it silently.
class Field {
public:
    explicit Field(Source& source) : Field(&source, source.root()) {}

    explicit operator bool() const { return node_ != nullptr; }
    bool is_text() const { return is(Node::Kind::text); }
    bool is_list() const { return is(Node::Kind::list); }
    bool is_map() const { return is(Node::Kind::map); }
    // These three report nothing, whatever was written.
    const Node* node() const { return node_; }
    std::string text() const { return is_text() ? node_->text : ""; }
    int size() const { return node_ != nullptr ? static_cast<int>(node_->items.size()) : 0; }

    Source& source() const { return *source_; }
    Origin origin() const;
    void report(std::string cause, std::string fix) const;
    void warn(std::string cause, std::string fix) const;

    // This if it is a map, with any key that is not one of these reported.
    Field with_keys(const std::vector<std::string>& keys) const;
    // A key with nothing after it counts as missing, except to `written`.
    Field operator[](std::string_view key) const;
    Field required(std::string_view key) const;
    Field written(std::string_view key) const {
        return {source_, node_ != nullptr ? node_->find(key) : nullptr};
    }

    // A list's items. A lone value is a list of one.
    std::vector<Field> items() const;
    // The same where only a list will do. The caller limits its length.
    std::vector<Field> list() const;
    // For a list in the writer's own words, where nothing else would show that a comma has split £9,000.
    void check_for_split_numbers() const;
    // A map whose keys are the writer's own names.
    std::vector<std::pair<Field, Field>> entries() const;

    // One tidy line of text.
    std::string line(int longest) const;
    // In digits or in words. The `unit` may follow it, as in "2 hours".
    std::optional<int> number(int least, int most, std::string_view unit = "") const;
    // A number, or a time such as "9pm" or "21:00".
    std::optional<int> hour(int least, int most) const;
    // The place of the text among `names`. `what` is their kind, as in "card".
    std::optional<int> one_of(std::span<const std::string> names, std::string_view what,
                              std::span<const Synonym> synonyms = {}) const;
    template <class Enum>
    std::optional<Enum> one_of(const std::vector<std::string>& names, std::string_view what,
                               const std::vector<Synonym>& synonyms = {}) const {
        const auto found = one_of(std::span(names), what, synonyms);
        return found ? std::optional(static_cast<Enum>(*found)) : std::nullopt;
    }
    // Yes or no, and no when left out.
    bool flag() const;

    // Checks this map's optional `format:`, whose absence means 1.
    void check_format(int newest) const;

private:
    Field(Source* source, const Node* node) : source_(source), node_(node) {}

    bool is(Node::Kind kind) const { return node_ != nullptr && node_->kind == kind; }

    Source* source_;
    const Node* node_;
};

}  // namespace inquest::content
