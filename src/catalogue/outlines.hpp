#pragma once

#include <string>

namespace inquest {

// The TypeScript for the reports that the studio draws.
std::string outline_typescript();

}  // namespace inquest
