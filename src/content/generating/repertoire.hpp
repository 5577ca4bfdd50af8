#pragma once

// The parts from which a generator may choose for one request. Each is a YAML file, and goes by its path, as
// in "settings/theatre". A fault in one throws FaultyPart.

#include <span>

#include "content/bundle.hpp"
#include "content/generating/templates.hpp"
#include "core/authoring.hpp"

namespace inquest::content {

using Names = std::vector<std::string>;

// The last step of a part's path.
std::string short_name(const std::string& part);

class Repertoire {
public:
    // The request must outlive it.
    Repertoire(std::span<const BundledFile> files, const GeneratorRequest& request);

    // The parts in a folder and below it, in order.
    Names in(std::string_view folder) const;

    // Those of the parts that the request wants, or all of them if it wants none.
    Names wanted_of(Names parts) const;
    // The same, and then those that its players have not met lately, or else the half that they met longest
    // ago.
    Names freshest_of(Names parts) const;
    // The same, or for a day's case the one whose turn it is, so that none recurs before all have been used.
    Names due_of(Names parts) const;

    Node read(const std::string& part) const;
    // Reads a part, and notes that the case is made of it.
    Node take(const std::string& part);
    const Names& taken() const { return taken_; }

    // A work of one file, which is made of the parts taken.
    Work work_of(std::string text) const;

private:
    const GeneratorRequest& request_;
    std::map<std::string, std::string_view> files_;
    Names taken_;
};

// Runs a generator. A fault in its parts becomes a refusal, which names the parts that had been taken.
Refusable<Work> generate_from(std::span<const BundledFile> files, const GeneratorRequest& request,
                              int hardest, Refusable<Work> (&generate)(const GeneratorRequest&, Repertoire&));

}  // namespace inquest::content
