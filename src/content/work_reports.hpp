#pragma once

#include "content/library.hpp"

namespace inquest::content {

// A report on the library's last work, from among those that its format offers.
Refusable<std::string> write_report(const Library& library, const std::string& name);

}  // namespace inquest::content
