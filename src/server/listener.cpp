#include "server/listener.hpp"

#include "server/connections.hpp"

namespace inquest::server {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using Clock = EventLoop::Clock;

constexpr auto longest_drain = 10s;

// It does not wait for the request, so that a flood of connections holds no descriptors.
void turn_away(Socket socket, const Refusal& refusal) {
    const std::string body = error_response(Status::service_unavailable, refusal.reason).body;
    const std::string response = fmt::format(
        "HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nContent-Security-Policy: "
        "{}\r\n"
        "Content-Length: {}\r\nConnection: close\r\n\r\n{}",
        page_policy, body.size(), body);
    ::send(socket.native_handle(), response.data(), response.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

}  // namespace

struct Listener::Acceptor : std::enable_shared_from_this<Acceptor> {
    Acceptor(EventLoop& loop, service::Api& api, Policy policy)
        : loop(loop), api(api), gate(std::make_shared<Gate>(std::move(policy))) {}

    void accept() {
        socket.async_accept(
            loop.context(), peer, [self = shared_from_this()](const auto& error, Socket accepted) {
                if (!self->socket.is_open()) return;
                // Out of descriptors, most likely: trying again at once would spin.
                if (error) return self->loop.post_at(Clock::now() + 100ms, [self] { self->accept(); });
                self->admit(std::move(accepted));
                self->accept();
            });
    }

    void admit(Socket socket) const {
        auto ticket = gate->admit(make_address_v6(asio::ip::v4_mapped, peer.address().to_v4()).to_bytes());
        if (!ticket) return turn_away(std::move(socket), ticket.error());
        if (boost::system::error_code error; !socket.set_option(asio::ip::tcp::no_delay(true), error))
            serve_http(std::move(socket), *std::move(ticket), api);
    }

    EventLoop& loop;
    service::Api& api;
    std::shared_ptr<Gate> gate;
    asio::ip::tcp::acceptor socket{loop.context()};
    asio::ip::tcp::endpoint peer;
};

Listener::Listener(EventLoop& loop, service::Api& api, Policy policy)
    : acceptor_(std::make_shared<Acceptor>(loop, api, std::move(policy))) {}

Listener::~Listener() = default;

Refusable<int> Listener::listen(bool whole_network, int port) {
    const asio::ip::tcp::endpoint where(
        whole_network ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback(), port);
    try {
        acceptor_->socket = asio::ip::tcp::acceptor(acceptor_->loop.context(), where);
        acceptor_->accept();
        return acceptor_->socket.local_endpoint().port();
    } catch (const boost::system::system_error& error) {
        return refuse("Cannot listen on port {}: {}. Choose another with --port.", port,
                      error.code().message());
    }
}

void Listener::drain() {
    EventLoop& loop = acceptor_->loop;
    // A connection that outlasts the wait is destroyed with the loop, and must not call it then.
    const auto waiting = std::make_shared<bool>(true);
    const auto stop = [&loop, waiting] {
        if (*waiting) loop.stop();
    };
    acceptor_->socket.close();
    loop.post([gate = acceptor_->gate, stop] { gate->close(stop); });
    loop.post_at(Clock::now() + longest_drain, stop);
    loop.run();
    *waiting = false;
}

}  // namespace inquest::server
