#include "core/reflect.hpp"

#include <cctype>

namespace inquest::reflect {

std::string unqualified(std::string_view name) { return std::string(name.substr(name.rfind(':') + 1)); }

std::string snake_case(std::string_view name) {
    std::string snake;
    for (const unsigned char letter : name) {
        if (std::isupper(letter) != 0 && !snake.empty()) snake += '_';
        snake += static_cast<char>(std::tolower(letter));
    }
    return snake;
}

}  // namespace inquest::reflect
