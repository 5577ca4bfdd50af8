#pragma once

// The assistant's HTTP routes, as functions from a body to JSON. docs/assistant.md describes each.

#include <span>

#include "content/library_loader.hpp"
#include "solver/assistant/pad.hpp"

namespace inquest::solver::assistant {

struct CardSet {
    std::string title;
    std::vector<Category> categories;
    // Those that a game may be played without.
    std::vector<Category> extras;
};
INQUEST_DESCRIBE(CardSet, (title, categories, extras))

struct Exported {
    std::string text;
};
INQUEST_DESCRIBE(Exported, (text))

// There is a pad exactly when there are no problems.
struct Imported {
    std::optional<Pad> pad;
    std::vector<Problem> problems;
};
INQUEST_DESCRIBE(Imported, (pad, problems))

struct Route {
    std::string_view path;
    // It keeps no state, and may be slow.
    Refusable<Json> (*answer)(std::string_view body, content::LibraryLoader& loader);
};

std::span<const Route> routes();

// The TypeScript for their requests and replies.
std::string typescript();

}  // namespace inquest::solver::assistant
