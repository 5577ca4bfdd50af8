#pragma once

// What a request's headers say about who sent it.

#include "server/connections.hpp"

namespace inquest::server {

// Browsers name the page's origin; other programs name none.
bool from_our_pages(const BeastRequest& request, const Policy& policy);

// Every X-Forwarded-For as one list.
std::string forwarded_for(const BeastRequest& request);

// Whether it is from an address named with --monitor, and was not merely passed on by one.
bool from_monitor(const BeastRequest& request, const Address& peer, const Policy& policy);

}  // namespace inquest::server
