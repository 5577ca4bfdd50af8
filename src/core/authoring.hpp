#pragma once

// What a game offers to those who write for it. It is plain data and functions, and needs no match.
// The functions are held by reference, so that leaving one out is a compile error.

#include "core/rng.hpp"
#include "core/work.hpp"

namespace inquest {

// Something worked out about a work for its writer. `inquest check` has a flag of the same name.
struct WorkReport {
    std::string name;
    // It follows "Write" in the flag's help.
    std::string about;
    Refusable<std::string> (&write)(const Work& work);
};

// One kind of file that a game reads.
struct ContentFormat {
    std::string kind;
    // A work in a file of this name, as in set.yaml, goes by the name of its folder. The ids of stored
    // imports hold it, so it cannot change.
    std::string stock_name;
    // A file that states no `kind` is of the format whose key it has, or else of the game's first format.
    std::optional<std::string> marker_key;
    // Whether the YAML files in its folder that name no game belong to it.
    bool has_parts = false;
    Inspection (&inspect)(const Folder& folder, const std::string& entry);
    // Checks that are too slow for every start of the program, for a work that passed inspection.
    std::vector<Problem> (&prove)(const Folder& folder, const std::string& entry);
    // Likely slips in such a work, which do not fail it.
    std::vector<Problem> (&warn)(const Folder& folder, const std::string& entry);
    std::vector<WorkReport> reports;
};

inline std::vector<Problem> nothing_to_check(const Folder& /*folder*/, const std::string& /*entry*/) {
    return {};
}

// A work that is wanted from one of a game's generators.
struct GeneratorRequest {
    std::string generator;
    Seed seed;
    int difficulty = 0;
    // For the case of one day, such as "2031-01-31".
    std::optional<std::string> day;
    // The parts of the works that these players have met lately, the latest last.
    std::vector<std::string> recent;
    // For a writer: parts to use, by name, and files of their own, by their paths among the generator's.
    std::vector<std::string> wanted;
    std::map<std::string, std::string> own_files;
};

// It makes a work that passes its proof, and always the same one from the same request.
struct Generator {
    std::string name;
    Refusable<Work> (&generate)(const GeneratorRequest& request);
};

struct Authoring {
    std::vector<ContentFormat> formats;
    std::vector<Generator> generators;

    // These give null if there is none.
    const ContentFormat* format(std::string_view kind) const;
    const Generator* generator(std::string_view name) const;
};

}  // namespace inquest
