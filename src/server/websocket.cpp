#include "server/websocket.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "table/session.hpp"

namespace inquest::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;

constexpr std::size_t largest_message = 64 << 10;
// A reader this far behind is cut off. It catches up in one message when it returns.
constexpr std::size_t most_unsent = 4 << 20;

class WebSocketPeer final : public table::Peer, public std::enable_shared_from_this<WebSocketPeer> {
public:
    explicit WebSocketPeer(Socket socket) : stream_(std::move(socket)) {}

    void accept(const BeastRequest& upgrade, table::Hub& hub) {
        session_ = std::make_shared<table::Session>(hub, weak_from_this());
        stream_.set_option(websocket::stream_base::timeout{
            .handshake_timeout = 10s, .idle_timeout = 40s, .keep_alive_pings = true});
        stream_.read_message_max(largest_message);
        stream_.auto_fragment(false);
        stream_.async_accept(upgrade, [self = shared_from_this()](beast::error_code error) {
            if (!error) self->read();
        });
    }

    void send(std::string message) override {
        if (closing_) return;
        if (unsent_ > most_unsent) return cut_off();
        unsent_ += message.size();
        outbox_.push_back(std::move(message));
        if (outbox_.size() == 1) write();
    }

    void close() override {
        if (!std::exchange(closing_, true) && outbox_.empty()) write();
    }

private:
    void read() {
        stream_.async_read(inbox_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
            if (error) return self->session_->end();
            self->session_->receive({static_cast<const char*>(self->inbox_.data().data()), size});
            self->inbox_.clear();
            self->read();
        });
    }

    void write() {
        if (outbox_.empty()) {
            if (closing_)
                stream_.async_close(websocket::close_code::normal,
                                    [self = shared_from_this()](beast::error_code) {});
            return;
        }
        stream_.async_write(boost::asio::buffer(outbox_.front()),
                            [self = shared_from_this()](beast::error_code error, std::size_t) {
                                if (error) return self->cut_off();
                                self->unsent_ -= self->outbox_.front().size();
                                self->outbox_.pop_front();
                                self->write();
                            });
    }

    void cut_off() {
        closing_ = true;
        beast::close_socket(stream_.next_layer());
    }

    websocket::stream<Socket, false> stream_;
    beast::flat_buffer inbox_;
    std::deque<std::string> outbox_;
    std::size_t unsent_ = 0;
    bool closing_ = false;
    std::shared_ptr<table::Session> session_;
};

}  // namespace

void accept_websocket(Socket socket, const BeastRequest& upgrade, table::Hub& hub) {
    std::make_shared<WebSocketPeer>(std::move(socket))->accept(upgrade, hub);
}

}  // namespace inquest::server
