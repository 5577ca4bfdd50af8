#include "catalogue/outlines.hpp"

#include "core/typescript.hpp"
#include "games/casefile/content/check/outline.hpp"
#include "games/whispers/content/check/outline.hpp"

namespace inquest {

std::string outline_typescript() {
    TypeScript types;
    types.declare<casefile::CaseMap>().declare<casefile::Approach>().declare<whispers::CaseGrid>();
    return types.source();
}

}  // namespace inquest
