#include "server/health.hpp"

#include <boost/asio/ip/tcp.hpp>

namespace inquest::server {

Refusable<> check_health(int port) {
    using boost::asio::ip::tcp;
    tcp::iostream server;
    server.expires_after(std::chrono::seconds(3));
    server.connect(tcp::endpoint(boost::asio::ip::address_v4::loopback(), port));
    server << "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n" << std::flush;
    std::string version;
    int status = 0;
    if (!(server >> version >> status))
        return refuse("No server answered on port {}: {}.", port, server.error().message());
    if (status != 200) return refuse("The server on port {} is not ready. It answered {}.", port, status);
    return {};
}

}  // namespace inquest::server
