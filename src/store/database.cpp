#include "store/database.hpp"

namespace inquest::store {

bool is_postgres(std::string_view place) {
    return place.starts_with("postgres://") || place.starts_with("postgresql://");
}

std::string name_of_place(std::string_view place) {
    return is_postgres(place) ? name_of_postgres(std::string(place)) : std::string(place);
}

}  // namespace inquest::store
