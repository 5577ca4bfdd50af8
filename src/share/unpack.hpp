#pragma once

#include "share/archive.hpp"
#include "share/limits.hpp"
#include "share/pack.hpp"

namespace inquest::share {

// What a file that is offered for import turns out to hold.
struct Checked {
    // Its works, proved as those in a folder are. A fault of the whole file is a listing with no game.
    content::Library works;
    // One for each work that is not part of a campaign, or none if anything has a problem.
    std::vector<Pack> packs;

    // The first hundred.
    std::vector<Problem> problems() const;
};

// The bytes are a zip, or one work's YAML. `name` is the file's, for the problems. `time` is processor time,
// so that a busy machine accepts what an idle one does.
Checked check_file(Games games, std::string_view bytes, const std::string& name,
                   std::chrono::nanoseconds time = longest_check);
Checked check_file_at(Games games, const std::filesystem::path& path);

// The files in a zip, or one work's YAML as a file of its own. No work is read.
Refusable<Archive> open_file(std::string_view bytes);

// The scan refers to the archive, and must not outlive it.
content::FileScan scan_of(const Archive& archive, content::FileScan::Proofs proofs);

// Whether `check` should take this path for a shared file.
bool is_zip_file(const std::filesystem::path& path);

// For a file past `largest_upload`, which need not be read.
Refusal too_large();

// The works of a pack that was checked when it was stored, under the ids that follow from its own.
content::Library open_pack(Games games, std::string_view zip, const std::string& id,
                           int syntax = newest_syntax);

}  // namespace inquest::share
