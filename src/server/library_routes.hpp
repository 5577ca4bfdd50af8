#pragma once

#include "server/owner.hpp"
#include "table/services.hpp"

namespace inquest::server {

// Export, import and removal, which are for the server's host alone: a case's file holds its answers.
// It lives on the loop, and does all its work as errands.
class LibraryRoutes {
public:
    static constexpr std::string_view prefix = "/api/library";

    LibraryRoutes(table::Services& services, share::ImportStore& imports, OwnerCheck& owner)
        : services_(services), imports_(imports), owner_(owner) {}

    void answer(const HttpRequest& request, const Respond& respond);

private:
    void work_out(const HttpRequest& request, const Respond& respond,
                  std::function<Refusable<HttpResponse>()> task);

    table::Services& services_;
    share::ImportStore& imports_;
    OwnerCheck& owner_;
};

}  // namespace inquest::server
