#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>

#include "server/connections.hpp"
#include "service/session.hpp"

namespace inquest::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;

constexpr std::size_t largest_message = 64 << 10;
constexpr std::size_t largest_idle_inbox = 4 << 10;
// A reader this far behind is cut off. It catches up in one message when it returns.
constexpr std::size_t most_unsent = 4 << 20;
constexpr std::size_t most_unsent_to_an_address = 32 << 20;
constexpr auto pause_when_over_rate = 100ms;

class WebSocketPeer final : public service::Peer,
                            public Connection,
                            public std::enable_shared_from_this<WebSocketPeer> {
public:
    WebSocketPeer(Socket socket, TicketPtr ticket, service::Executor& loop)
        : ticket_(std::move(ticket)), quota_(*ticket_->quota()), loop_(loop), stream_(std::move(socket)) {
        ticket_->give_to(*this);
    }
    ~WebSocketPeer() override { quota_.unsent_bytes -= unsent_; }

    void accept(const BeastRequest& upgrade, service::RoomRegistry& registry) {
        session_ = std::make_shared<service::Session>(registry, weak_from_this(), ticket_->quota());
        stream_.set_option(websocket::stream_base::timeout{
            .handshake_timeout = 10s, .idle_timeout = 40s, .keep_alive_pings = true});
        stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
            response.set(beast::http::field::server, "Inquest");
            response.set("Content-Security-Policy", page_policy);
        }));
        stream_.read_message_max(largest_message);
        stream_.auto_fragment(false);
        stream_.async_accept(upgrade, [self = shared_from_this()](beast::error_code error) {
            if (error) return;
            self->accepted_ = true;
            self->read();
            if (self->ticket_->gate().is_closing()) self->wind_up();
        });
    }

    void send(std::string message) override {
        if (closing_) return;
        if (is_too_far_behind()) {
            metrics().count_refusal(Limit::unsent);
            return cut_off();
        }
        unsent_ += message.size();
        quota_.unsent_bytes += message.size();
        quota_.charge_for_answer(message.size());
        outbox_.push_back(std::move(message));
        if (outbox_.size() == 1) write();
    }

    void close() override {
        if (!std::exchange(closing_, true) && outbox_.empty()) write();
    }

    void wind_up() override {
        if (accepted_) session_->wind_up();
    }

private:
    bool is_too_far_behind() const {
        return unsent_ > most_unsent || (unsent_ > largest_message &&
                                         !quota_.has_space(quota_.unsent_bytes, most_unsent_to_an_address));
    }

    void read() {
        stream_.async_read(inbox_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
            if (!error) return self->take({static_cast<const char*>(self->inbox_.data().data()), size});
            if (error == websocket::error::message_too_big) metrics().count_refusal(Limit::size);
            self->session_->end();
        });
    }

    void take(std::string_view message) {
        ++metrics().messages;
        const auto allowed = quota_.request(message.size());
        allowed ? session_->receive(message) : session_->turn_down(message, allowed.error());
        inbox_.clear();
        if (inbox_.capacity() > largest_idle_inbox) inbox_.shrink_to_fit();
        if (allowed) return read();
        // Refusing costs something too, so a flood is left waiting in its own socket.
        loop_.post_at(loop_.now() + pause_when_over_rate, [self = shared_from_this()] { self->read(); });
    }

    void write() {
        if (outbox_.empty()) {
            if (closing_)
                stream_.async_close(ticket_->gate().is_closing() ? websocket::going_away : websocket::normal,
                                    [self = shared_from_this()](beast::error_code) {});
            return;
        }
        stream_.async_write(boost::asio::buffer(outbox_.front()),
                            [self = shared_from_this()](beast::error_code error, std::size_t) {
                                if (error) return self->cut_off();
                                self->unsent_ -= self->outbox_.front().size();
                                self->quota_.unsent_bytes -= self->outbox_.front().size();
                                self->outbox_.pop_front();
                                self->write();
                            });
    }

    void cut_off() {
        closing_ = true;
        beast::close_socket(stream_.next_layer());
    }

    TicketPtr ticket_;
    AddressQuota& quota_;
    service::Executor& loop_;
    websocket::stream<Socket, false> stream_;
    beast::flat_buffer inbox_;
    // Unlike a deque, an empty list takes no memory.
    std::list<std::string> outbox_;
    std::size_t unsent_ = 0;
    bool accepted_ = false;
    bool closing_ = false;
    std::shared_ptr<service::Session> session_;
};

}  // namespace

void accept_websocket(Socket socket, TicketPtr ticket, const BeastRequest& upgrade,
                      service::RoomRegistry& registry) {
    std::make_shared<WebSocketPeer>(std::move(socket), std::move(ticket), registry.context().executor)
        ->accept(upgrade, registry);
}

}  // namespace inquest::server
