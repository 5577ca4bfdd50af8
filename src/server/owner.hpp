#pragma once

#include "server/http.hpp"
#include "share/import_store.hpp"
#include "table/loop.hpp"

namespace inquest::server {

// Decides whether a request is from the server's owner. Only a host key shows that: behind a proxy, every
// stranger has a local address.
class OwnerCheck {
public:
    OwnerCheck(table::Loop& loop, share::ImportStore& keys) : loop_(loop), keys_(keys) {}

    // Call this on the loop. It calls `granted` there for the owner, and refuses anyone else by `respond`.
    void require(const HttpRequest& request, const Respond& respond, std::function<void()> granted);

    // For an errand whose answer depends on who asks. It blocks, and throws DatabaseError.
    bool accepts(const std::string& host_key) { return keys_.is_host_key(host_key); }

private:
    table::Loop& loop_;
    share::ImportStore& keys_;
};

}  // namespace inquest::server
