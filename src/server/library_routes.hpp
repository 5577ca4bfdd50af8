#pragma once

#include "server/http.hpp"
#include "share/collection.hpp"
#include "table/services.hpp"

namespace inquest::server {

// Export, import and removal, which are for the server's host alone: a case's file holds its answers.
// It lives on the loop, and does all its work as errands.
class LibraryRoutes {
public:
    static constexpr std::string_view prefix = "/api/library";

    // From now on the shelves hold the imports in `data` too, so dismiss the workers before destroying this.
    LibraryRoutes(table::Services& services, const std::string& data);

    void answer(const HttpRequest& request, const Respond& respond);

private:
    table::Services& services_;
    share::Collection collection_;
};

}  // namespace inquest::server
