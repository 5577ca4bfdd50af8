#pragma once

// A work as one file. docs/hosts/sharing.md describes the format.

#include "content/library.hpp"

namespace inquest::share {

inline constexpr int newest_format = 1;
// It gives the format. A zip without one is in format 1.
inline constexpr auto manifest_name = "inquest.json";
inline constexpr auto import_prefix = "imported/";

struct Pack {
    std::string game;
    std::string kind;
    // What it is called once imported, unless another title has that id. No work in a folder can have it.
    std::string id;
    std::string title;
    std::string file_name;
    // Of its files and their paths.
    std::string digest;
    std::size_t unpacked_size = 0;
    std::string zip;
};

// One of the library's works, with every file that it uses and no other. A campaign takes its cases along.
Refusable<Pack> pack_work(const content::Library& library, const content::Listing& listing);

// The listings that are not cases of one of the library's campaigns.
std::vector<const content::Listing*> whole_works(const content::Library& library);

}  // namespace inquest::share
