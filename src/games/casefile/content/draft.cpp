#include "games/casefile/content/draft.hpp"

#include <algorithm>

#include "content/characters.hpp"
#include "content/names.hpp"
#include "content/spellings.hpp"
#include "core/text.hpp"

namespace inquest::casefile {

Draft::Draft(const Folder& files, const std::string& entry, std::string shown_in)
    : folder(files), shown_in_(std::move(shown_in)) {
    const auto first = folder(entry);
    sources_.emplace_back(shown(entry), first.value_or(make_file(entry, "")));
    if (!first) report({entry}, "The file cannot be read.", first.error().reason);
}

void Draft::add_file(const Field& path) {
    constexpr std::size_t most_files = 120;
    const std::string name = path.line(longest_line);
    if (name.empty()) return;
    const auto same = [&](const Source& source) {
        return content::name_key(source.file()) == content::name_key(shown(name));
    };
    if (std::ranges::any_of(sources_, same))
        return path.report(fmt::format("{} is named twice.", in_quotes(name)), "Keep one.");
    if (sources_.size() > most_files)
        return path.report(fmt::format("A case has {} files at most.", most_files), "Join some.");
    const auto part = folder(name);
    if (!part) return path.report(fmt::format("{} cannot be read.", in_quotes(name)), part.error().reason);
    sources_.emplace_back(shown(name), *part);
}

std::vector<Field> Draft::sections(std::string_view key) {
    std::vector<Field> found;
    for (Source& source : sources_) {
        if (const Field section = key.empty() ? Field(source) : Field(source)[key]) found.push_back(section);
    }
    return found;
}

std::vector<std::pair<Field, Field>> Draft::entries(std::string_view key) {
    std::vector<std::pair<Field, Field>> found;
    for (const Field& section : sections(key))
        std::ranges::copy(section.entries(), std::back_inserter(found));
    return found;
}

Field Draft::only(std::string_view key) {
    const std::vector<Field> found = sections(key);
    if (found.size() > 1) {
        found[1].report(fmt::format("{} is also in {}.", in_quotes(key), found[0].origin().file),
                        "Keep one of them.");
    }
    return found.empty() ? root()[key] : found.front();
}

Field Draft::required(std::string_view key) {
    const Field found = only(key);
    return found ? found : root().required(key);
}

std::optional<PageId> Draft::declare(const Field& at, Paper paper) {
    if (paper.name.empty()) return std::nullopt;
    if (file.page_count() == most_pages) {
        at.report(fmt::format("A case holds {} papers at most.", most_pages), "Join some, or cut some.");
        return std::nullopt;
    }
    const auto [other, fresh] = pages_by_key_.emplace(content::name_key(paper.name), file.page_count());
    if (!fresh) {
        const Origin& first = file.pages[other->second].origin;
        at.report(fmt::format("{} is also the name of the paper at {}:{}.", in_quotes(paper.name), first.file,
                              first.line),
                  "Rename one of them.");
        return std::nullopt;
    }
    if (paper.title.empty()) paper.title = paper.name;
    file.pages.push_back({std::move(paper), at.origin()});
    return other->second;
}

std::optional<PageId> Draft::find(std::string_view name, const Wanted& wanted, const Origin& at) {
    if (name.starts_with('#')) name.remove_prefix(1);
    while (name.size() > 1 && name.starts_with('0') && !pages_by_key_.contains(content::name_key(name)))
        name.remove_prefix(1);
    const auto found = pages_by_key_.find(content::name_key(name));
    if (found != pages_by_key_.end() && wanted.accepts(file.paper(found->second).kind)) return found->second;
    if (name.empty() || full()) return std::nullopt;
    std::vector<std::string> names;
    for (const Page& page : file.pages) {
        if (wanted.accepts(page.paper.kind)) names.push_back(page.paper.name);
    }
    const auto meant = find_among(name, names, wanted.what, at);
    return meant ? std::optional(pages_by_key_.at(content::name_key(names[*meant]))) : std::nullopt;
}

std::vector<PageId> Draft::find_all(const Field& names, const Wanted& wanted) {
    std::vector<PageId> found;
    for (const Field& name : names.items()) {
        const auto page = find(name.line(longest_name), wanted, name.origin());
        if (page && std::ranges::count(found, *page) == 0) found.push_back(*page);
    }
    return found;
}

Pages Draft::find_set(const Field& names) {
    Pages set;
    for (const PageId page : find_all(names, a_paper)) set.set(page);
    return set;
}

std::optional<int> Draft::find_among(std::string_view name, std::span<const std::string> names,
                                     std::string_view what, const Origin& at) {
    if (full()) return std::nullopt;
    if (const auto found = content::find_meant(name, names)) return found;
    report(at, fmt::format("There is no {} called {}.", what, in_quotes(name)),
           content::remark_on_characters(name) +
               (names.empty() ? "Write one, or take this out." : content::suggest_name(name, names)));
    return std::nullopt;
}

void Draft::report(const Origin& at, std::string cause, std::string fix) {
    if (!full()) problems_.push_back(problem_at(at, std::move(cause), std::move(fix)));
}

std::vector<Problem> Draft::problems() const {
    std::vector<Problem> all = problems_;
    for (const Source& source : sources_) std::ranges::copy(source.problems(), std::back_inserter(all));
    std::ranges::stable_sort(all, {},
                             [](const Problem& problem) { return std::tie(problem.file, problem.line); });
    if (all.size() > content::most_problems) {
        all.resize(content::most_problems);
        all.push_back({sources_.front().file(), 0, 0, "There are more problems than these.",
                       "Fix these and check again."});
    }
    return all;
}

std::vector<Problem> Draft::warnings() const {
    std::vector<Problem> all;
    for (const Source& source : sources_) std::ranges::copy(source.warnings(), std::back_inserter(all));
    return all;
}

}  // namespace inquest::casefile
