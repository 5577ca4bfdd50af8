#include "server/owner.hpp"

#include "table/run_errand.hpp"

namespace inquest::server {

void OwnerCheck::require(const HttpRequest& request, const Respond& respond, std::function<void()> granted) {
    if (const auto space = loop_.errands().check_space(request.visitor); !space)
        return respond(error_response(too_many_requests, space.error().reason));
    table::run_errand<bool>(
        loop_, request.visitor, [this, key = request.host_key] { return accepts(key); },
        [respond, granted = std::move(granted)](const Refusable<bool>& is_owner) {
            if (!is_owner) return respond(error_response(unavailable, is_owner.error().reason));
            if (*is_owner) return granted();
            respond(error_response(
                forbidden,
                "Only the server's host can do that, with a host key. `inquest host-key` makes one."));
        },
        request.stop);
}

}  // namespace inquest::server
