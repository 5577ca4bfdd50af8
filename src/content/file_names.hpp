#pragma once

// What the name and the place of a work's file say about it.

#include <filesystem>
#include <optional>
#include <vector>

#include "core/game.hpp"

namespace inquest::content {

// A work whose file has a stock name, such as set.yaml, goes by the name of its folder.
std::string id_from(const std::filesystem::path& path, Games games);

// Whether its name is the stock name of a format that may be spread over several files.
bool may_have_parts(const std::filesystem::path& path, Games games);

bool is_named(const std::filesystem::path& path, std::string_view stem);

// The nearest of these files that is a campaign's, in a folder above this case's.
std::optional<std::filesystem::path> campaign_around(const std::filesystem::path& path,
                                                     const std::vector<std::filesystem::path>& files);

}  // namespace inquest::content
