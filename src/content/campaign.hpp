#pragma once

#include "content/field.hpp"

namespace inquest::content {

inline constexpr auto case_kind = "case";
inline constexpr auto campaign_kind = "campaign";
inline constexpr auto case_entry = "case.yaml";

// Reads what every campaign has: its title, blurb, cover and the folders of its cases. The problems are
// left with the field's source.
Inspection read_campaign(const Field& root, const Folder& folder);

}  // namespace inquest::content
