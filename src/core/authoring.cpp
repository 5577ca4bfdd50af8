#include "core/authoring.hpp"

#include <algorithm>

namespace inquest {

const ContentFormat* Authoring::format(std::string_view kind) const {
    const auto found = std::ranges::find(formats, kind, &ContentFormat::kind);
    return found != formats.end() ? &*found : nullptr;
}

const Generator* Authoring::generator(std::string_view name) const {
    const auto found = std::ranges::find(generators, name, &Generator::name);
    return found != generators.end() ? &*found : nullptr;
}

}  // namespace inquest
