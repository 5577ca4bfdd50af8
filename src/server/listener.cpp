#include "server/listener.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/websocket.hpp"

namespace inquest::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;

constexpr std::size_t largest_body = 1 << 20;

constexpr auto page_policy =
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; object-src 'none'; "
    "base-uri 'none'; frame-ancestors 'none'";
constexpr auto picture_policy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

// Browsers name the page's origin; other programs name none.
bool from_our_pages(const BeastRequest& request, const Site& site) {
    const std::string origin = request[http::field::origin];
    const std::string host = request[http::field::host];
    return origin.empty() || origin == "http://" + host || origin == "https://" + host ||
           origin == site.public_origin;
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
public:
    HttpConnection(Socket socket, std::shared_ptr<const Site> site)
        : stream_(std::move(socket)), site_(std::move(site)) {}

    void read() {
        parser_.emplace().body_limit(largest_body);
        stream_.expires_after(30s);
        http::async_read(stream_, buffer_, *parser_,
                         [self = shared_from_this()](beast::error_code error, std::size_t) {
                             if (error == http::error::body_limit)
                                 return self->write(error_response(413, "The request is larger than 1 MB."));
                             if (!error) self->dispatch(self->parser_->get());
                         });
    }

private:
    void dispatch(BeastRequest& request) {
        if (!from_our_pages(request, *site_)) {
            return write(error_response(
                403, "That request came from another site. Behind a proxy, set --public-url."));
        }
        const std::string_view target = request.target();
        const std::string path(target.substr(0, target.find('?')));
        if (path == "/ws" && beast::websocket::is_upgrade(request))
            return accept_websocket(stream_.release_socket(), request, site_->hub);
        const std::string method =
            request.method() == http::verb::head ? "GET" : std::string(request.method_string());
        site_->router(
            {method, path, std::move(request.body())},
            [self = shared_from_this()](HttpResponse response) { self->write(std::move(response)); });
    }

    void write(HttpResponse answer) {
        const BeastRequest& request = parser_->get();
        response_ = {static_cast<http::status>(answer.status), request.version(), std::move(answer.body)};
        response_.set(http::field::content_type, answer.type);
        response_.set(http::field::cache_control,
                      answer.immutable ? "max-age=31536000, immutable" : "no-cache");
        response_.set("Content-Security-Policy", answer.untrusted ? picture_policy : page_policy);
        response_.set("X-Content-Type-Options", "nosniff");
        response_.set("Referrer-Policy", "same-origin");
        response_.keep_alive(parser_->is_done() && request.keep_alive());
        response_.prepare_payload();
        if (request.method() == http::verb::head) response_.body().clear();
        stream_.expires_after(60s);
        http::async_write(stream_, response_,
                          [self = shared_from_this()](beast::error_code error, std::size_t) {
                              if (!error && self->response_.keep_alive()) self->read();
                          });
    }

    beast::tcp_stream stream_;
    std::shared_ptr<const Site> site_;
    beast::flat_buffer buffer_;
    std::optional<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> response_;
};

void accept(const std::shared_ptr<asio::ip::tcp::acceptor>& acceptor,
            const std::shared_ptr<const Site>& site) {
    acceptor->async_accept([=](beast::error_code error, Socket socket) {
        // Out of descriptors, most likely: trying again at once would spin.
        if (error)
            return site->hub.services().loop.post_at(table::Loop::Clock::now() + 100ms,
                                                     [=] { accept(acceptor, site); });
        if (!socket.set_option(asio::ip::tcp::no_delay(true), error))
            std::make_shared<HttpConnection>(std::move(socket), site)->read();
        accept(acceptor, site);
    });
}

}  // namespace

Refusable<int> listen(const Site& site, bool whole_network, int port) {
    const asio::ip::tcp::endpoint where(
        whole_network ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback(), port);
    try {
        const auto acceptor =
            std::make_shared<asio::ip::tcp::acceptor>(site.hub.services().loop.context(), where);
        accept(acceptor, std::make_shared<const Site>(site));
        return acceptor->local_endpoint().port();
    } catch (const boost::system::system_error& error) {
        return refuse("Cannot listen on port {}: {}. Choose another with --port.", port,
                      error.code().message());
    }
}

}  // namespace inquest::server
