#pragma once

// A draft's files as the studio's pages hold them, and as works.

#include "content/library.hpp"
#include "share/archive.hpp"

namespace inquest::studio {

struct DraftFile {
    std::string path;
    // Text, or for a picture its bytes in base64.
    std::string content;
};
INQUEST_DESCRIBE(DraftFile, (path, content))

using Files = std::vector<DraftFile>;

// Whatever is neither text that a work can use nor a picture is left out.
Refusable<Files> files_of(const share::Archive& archive);
Refusable<File> stored_form(const DraftFile& file);

// A work with its files, whether or not it passes. A campaign takes its cases along.
Refusable<share::Archive> copy_of(const content::Library& library, std::string_view game,
                                  const WorkName& name);
Refusable<share::Archive> generated(const Game& game, int difficulty);

// The work in the file `entry` is the last to be listed, after any cases that it orders.
content::Library read_work(Games games, const share::Archive& archive, const std::string& entry,
                           content::FileScan::Proofs proofs);

// The library with the draft's works too, each as "draft/" and its path. A campaign's cases stand alone.
content::Library with_draft(content::Library library, const share::Archive& archive);

}  // namespace inquest::studio
