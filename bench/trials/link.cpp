#include "trials/link.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

namespace inquest::trials {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Socket = asio::ip::tcp::socket;

asio::ip::tcp::endpoint loopback(int port) {
    return {asio::ip::address_v4::loopback(), static_cast<unsigned short>(port)};
}

class WebSocketLink final : public Link, public std::enable_shared_from_this<WebSocketLink> {
public:
    WebSocketLink(asio::io_context& context, Handlers handlers)
        : stream_(context), handlers_(std::move(handlers)) {}

    void connect(int port) {
        stream_.next_layer().async_connect(
            loopback(port), [self = shared_from_this()](beast::error_code error) {
                if (error) return self->handlers_.on_close();
                self->stream_.next_layer().set_option(asio::ip::tcp::no_delay(true));
                self->stream_.async_handshake("localhost", "/ws", [self](beast::error_code refused) {
                    if (refused) return self->handlers_.on_close();
                    self->open_ = true;
                    self->write();
                    self->read();
                });
            });
    }

    void send(std::string message) override {
        outbox_.push_back(std::move(message));
        if (open_ && outbox_.size() == 1) write();
    }

private:
    void read() {
        stream_.async_read(inbox_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
            if (error) return self->handlers_.on_close();
            self->handlers_.on_message({static_cast<const char*>(self->inbox_.data().data()), size});
            self->inbox_.clear();
            self->read();
        });
    }

    void write() {
        if (outbox_.empty()) return;
        stream_.async_write(asio::buffer(outbox_.front()),
                            [self = shared_from_this()](beast::error_code error, std::size_t) {
                                if (error) return;
                                self->outbox_.pop_front();
                                self->write();
                            });
    }

    beast::websocket::stream<Socket, false> stream_;
    Handlers handlers_;
    beast::flat_buffer inbox_;
    std::deque<std::string> outbox_;
    bool open_ = false;
};

}  // namespace

std::string post(int port, const std::string& path, std::string body) {
    namespace http = beast::http;
    asio::io_context context;
    Socket socket(context);
    socket.connect(loopback(port));
    http::request<http::string_body> request{http::verb::post, path, 11, std::move(body)};
    request.set(http::field::host, "localhost");
    request.set(http::field::content_type, "application/json");
    request.prepare_payload();
    http::write(socket, request);
    beast::flat_buffer buffer;
    http::response<http::string_body> response;
    http::read(socket, buffer, response);
    if (response.result() != http::status::ok) throw std::runtime_error(path + ": " + response.body());
    return std::move(response.body());
}

std::shared_ptr<Link> Link::open(server::EventLoop& loop, int port, Handlers handlers) {
    auto link = std::make_shared<WebSocketLink>(loop.context(), std::move(handlers));
    link->connect(port);
    return link;
}

}  // namespace inquest::trials
