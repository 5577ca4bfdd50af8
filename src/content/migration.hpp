#pragma once

#include "core/work.hpp"

namespace inquest::content {

// A file of a stored table or import, made to read as it did when it was stored in this syntax.
File migrate_file(const std::string& path, File file, int syntax);

}  // namespace inquest::content
