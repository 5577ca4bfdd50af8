#include "server/sender.hpp"

#include <algorithm>

namespace inquest::server {
namespace {

namespace http = boost::beast::http;

// Unless it is told otherwise nginx adds no header, but it speaks HTTP/1.0, which no monitor does.
bool shows_a_proxy(const BeastRequest& request) {
    constexpr std::array signs{"Forwarded",         "Via",      "X-Forwarded-For", "X-Forwarded-Host",
                               "X-Forwarded-Proto", "X-Real-IP"};
    return request.version() < 11 ||
           std::ranges::any_of(signs, [&](const char* sign) { return request.count(sign) > 0; });
}

// A public URL means that there is a proxy. If nobody has said where, it is likely on this machine.
bool may_be_unnamed_proxy(const Address& peer, const Policy& policy) {
    static const Network loopback = *Network::read("127.0.0.0/8");
    return !policy.public_origin.empty() && policy.proxies.empty() && loopback.holds(peer);
}

}  // namespace

bool from_our_pages(const BeastRequest& request, const Policy& policy) {
    const std::string origin = request[http::field::origin];
    const std::string host = request[http::field::host];
    return origin.empty() || origin == "http://" + host || origin == "https://" + host ||
           origin == policy.public_origin;
}

// A proxy may add a header of its own after the client's, in place of adding to it.
std::string forwarded_for(const BeastRequest& request) {
    std::string hops;
    for (auto [field, end] = request.equal_range("X-Forwarded-For"); field != end; ++field)
        hops.append(",").append(field->value());
    return hops;
}

bool from_monitor(const BeastRequest& request, const Address& peer, const Policy& policy) {
    if (policy.monitors.empty() || may_be_unnamed_proxy(peer, policy)) return false;
    if (!shows_a_proxy(request)) return is_among(peer, policy.monitors);
    const Address client = client_behind(peer, forwarded_for(request), policy.proxies);
    return client != peer && !is_among(client, policy.proxies) && is_among(client, policy.monitors);
}

}  // namespace inquest::server
