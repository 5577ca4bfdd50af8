#pragma once

// What `inquest check` says of cases and campaigns written in a test.

#include "content/library.hpp"
#include "games/casefile/cases.hpp"
#include "games/casefile/game.hpp"
#include "support/temp_folder.hpp"

namespace inquest::casefile {

using Keys = std::map<std::string, std::string>;

// A case with one thing wrong, and words from its report.
struct Fault {
    const char* name;
    Keys keys;
    const char* report;
};

class CheckReports : public testing::TestWithParam<Fault> {};

inline std::vector<std::string> lines_of(const std::vector<Problem>& problems) {
    std::vector<std::string> lines;
    lines.reserve(problems.size());
    for (const Problem& problem : problems) lines.push_back(to_string(problem));
    return lines;
}

inline const ContentFormat& case_format() { return *game().authoring().format("case"); }

inline Refusable<std::string> report(std::string_view name, const Work& work) {
    return std::ranges::find(case_format().reports, name, &WorkReport::name)->write(work);
}

inline std::vector<std::string> problems_in(const Written& written) {
    const Work work = written.work();
    const Inspection found = case_format().inspect(work.folder(), work.entry);
    return lines_of(found.problems.empty() ? case_format().prove(work.folder(), work.entry) : found.problems);
}

inline content::Library library_at(const std::filesystem::path& folder) {
    static const std::array<const Game*, 1> just_casefile{&game()};
    content::Library library(just_casefile);
    library.add(folder);
    return library;
}

inline void write(const TempFolder& temp, const std::string& folder, const Written& written) {
    for (const auto& [path, file] : written.work().files)
        temp.write(fmt::format("{}/{}", folder, path), *file.bytes);
}

// The cases are in the folders z and a. The story is a file of the campaign's own.
inline std::vector<std::string> campaign_problems(const Keys& first, const Keys& second,
                                                  const std::string& story = "cast:",
                                                  const std::string& settings = "") {
    const TempFolder temp;
    write(temp, "z", {first});
    write(temp, "a", {second});
    temp.write("story.yaml", story);
    temp.write("campaign.yaml", "game: casefile\ntitle: T\ncases: [z, a]\nfiles: story.yaml\n" + settings);
    const auto library = library_at(temp.path());
    EXPECT_EQ(library.listings().size(), 3);
    return lines_of(library.listings().back().problems);
}

}  // namespace inquest::casefile
