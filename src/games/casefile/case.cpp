#include "games/casefile/case.hpp"

#include <algorithm>

namespace inquest::casefile {

const Lead* Case::find_lead(int number) const {
    const auto found = std::ranges::find(leads, number, &Lead::number);
    return found != leads.end() ? &*found : nullptr;
}

const OwnAction* Case::find_action(std::string_view name) const {
    const auto found =
        std::ranges::find_if(actions, [&](const OwnAction& own) { return paper(own.page).name == name; });
    return found != actions.end() ? &*found : nullptr;
}

const Confrontation* Case::find_confrontation(const Line& line) const {
    const auto found = std::ranges::find_if(
        confrontations, [&](const Confrontation& one) { return std::ranges::count(one.lines, line) > 0; });
    return found != confrontations.end() ? &*found : nullptr;
}

std::optional<PageId> Case::find_page(std::string_view name) const {
    const auto found = std::ranges::find_if(pages, [&](const Page& page) { return page.paper.name == name; });
    return found != pages.end() ? std::optional<PageId>(found - pages.begin()) : std::nullopt;
}

std::vector<PageId> Case::list(const Pages& set) const {
    std::vector<PageId> members;
    for (PageId page = 0; page < page_count(); ++page) {
        if (set[page]) members.push_back(page);
    }
    return members;
}

std::vector<Amount> Case::amounts(const Tokens& tokens) const {
    std::vector<Amount> named;
    for (Token token = 0; token < std::ssize(scene.tokens); ++token) {
        if (tokens[token] != 0) named.push_back({scene.tokens[token].name, tokens[token]});
    }
    return named;
}

}  // namespace inquest::casefile
