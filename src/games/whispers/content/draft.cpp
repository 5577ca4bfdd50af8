#include "games/whispers/content/draft.hpp"

namespace inquest::whispers {

std::vector<std::string> Draft::set_names() const {
    std::vector<std::string> names;
    for (const WordList& set : language().sets) names.push_back(set.name);
    return names;
}

int Draft::add_function(std::string name, Type type, logic::Function function) {
    function_names.push_back(std::move(name));
    function_types.push_back(type);
    language().world.functions.push_back(std::move(function));
    return std::ssize(function_names) - 1;
}

}  // namespace inquest::whispers
