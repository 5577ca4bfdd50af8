#pragma once

#include "content/reader.hpp"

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

struct Source {
    Source(const std::string& path, std::string_view bytes) : file(path), reader(path, bytes) {}

    std::string file;
    Reader reader;
};

// A value in one of a work's files, or the lack of one. As with its reader, a wrong value is noted
// and gives a harmless stand-in.
class Field {
public:
    explicit Field(Source& source) : Field(&source, source.reader.root()) {}

    explicit operator bool() const { return node_ != nullptr; }
    const Node* node() const { return node_; }
    Reader& reader() const { return source_->reader; }
    Origin origin() const;
    void report(std::string cause, std::string fix) const;

    // This if it is a map, with any key that is not one of these reported.
    Field with_keys(const std::vector<std::string>& keys) const {
        return {source_, reader().map(node_, keys)};
    }
    Field operator[](std::string_view key) const { return {source_, Reader::optional(node_, key)}; }
    Field required(std::string_view key) const { return {source_, reader().required(node_, key)}; }

    // A list's items. A lone value is a list of one.
    std::vector<Field> items() const;
    // A map whose keys are the writer's own names.
    std::vector<std::pair<Field, Field>> entries() const;

    std::string line(int longest) const { return reader().line(node_, longest); }
    std::optional<int> number(int least, int most) const { return reader().number(node_, least, most); }
    std::optional<int> one_of(std::span<const std::string> names, std::string_view what) const {
        return reader().one_of(node_, names, what);
    }
    template <class Enum>
    std::optional<Enum> one_of(const std::vector<std::string>& names, std::string_view what) const {
        const auto found = reader().one_of(node_, names, what);
        return found ? std::optional(static_cast<Enum>(*found)) : std::nullopt;
    }
    // Yes or no, and no when left out.
    bool flag() const;

private:
    Field(Source* source, const Node* node) : source_(source), node_(node) {}

    Source* source_;
    const Node* node_;
};

}  // namespace inquest::content
