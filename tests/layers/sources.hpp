#pragma once

#include <map>
#include <string>
#include <vector>

namespace inquest::layers {

// What each file includes or imports. The project's own files go by their paths from the tree's root, and
// other headers keep their angle brackets.
using Sources = std::map<std::string, std::vector<std::string>>;

Sources read_includes(const std::string& root);

// From TypeScript and CSS. Packages are left out.
Sources read_imports(const std::string& root);

}  // namespace inquest::layers
