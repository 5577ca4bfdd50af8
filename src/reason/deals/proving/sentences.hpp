#pragma once

#include <string>

#include "reason/deals/explain.hpp"

namespace inquest::deals {

std::string sentence_for(const Step& step, const Position& position, const Wording& wording);

}  // namespace inquest::deals
