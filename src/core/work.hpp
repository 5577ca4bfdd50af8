#pragma once

// Content as games and tables see it: a card set, a board or a case is a "work", made of files.

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/describe.hpp"
#include "core/refusal.hpp"

namespace inquest {

// Something wrong in a file that a user wrote. Lines and columns count from 1; 0 means the whole file.
struct Problem {
    std::string file;
    int line = 0;
    int column = 0;
    std::string cause;
    std::string fix;
};
INQUEST_DESCRIBE(Problem, (file, line, column, cause, fix))

// "file:line:column: Cause. Fix."
std::string to_string(const Problem& problem);

// The version of the rules by which YAML and prose are read. A stored table or import keeps the one that it
// was checked by, so that stricter or cleverer reading can neither stop it nor change it.
inline constexpr int first_syntax = 1;
inline constexpr int newest_syntax = 2;

struct File {
    // The digest of the bytes and the extension, as in "5d41….svg". Only someone who has been told it can
    // ask the server for a picture.
    std::string id;
    std::shared_ptr<const std::string> bytes;
    int syntax = newest_syntax;
};
File make_file(std::string_view path, std::string bytes);

// Reads a file by its path from a work's folder, or says why not.
using Folder = std::function<Refusable<File>(const std::string& path)>;

struct WorkName {
    std::string kind;
    // When empty, the first of its kind: in the order of a campaign if there is one.
    std::string id;
};

// A work with a copy of every file that it uses, so that editing the originals cannot change it.
struct Work {
    std::string entry;
    std::map<std::string, File> files;
    // If it has just been generated: the tricks, settings and so on of which it was made.
    std::vector<std::string> parts;

    // The folder refers to this work, and must not outlive it.
    Folder folder() const;
};

// What is known of a case once its proof has passed. Both texts are whole sentences, for players too.
struct Assurance {
    // Its logic forces every main answer.
    bool proved = false;
    std::string checked;
    std::string unchecked;
};
INQUEST_DESCRIBE(Assurance, (proved, checked, unchecked))

// What a game makes of a work.
struct Inspection {
    std::string title;
    std::vector<Problem> problems;
    std::optional<std::string> blurb;
    // A picture's file id.
    std::optional<std::string> cover;
    // The works that this one puts in order, as a campaign does its cases, by their paths from its folder.
    std::vector<std::string> contents;
    std::optional<int> difficulty;
    // A campaign's opening words, with a blank line between paragraphs.
    std::optional<std::string> introduction;
    // Likely slips, which do not stop the work from being played or shared.
    std::vector<Problem> warnings;
    std::optional<Assurance> assurance;
};

}  // namespace inquest
