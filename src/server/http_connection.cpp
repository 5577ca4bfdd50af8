#include <fmt/chrono.h>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/connections.hpp"
#include "server/delivery.hpp"
#include "server/sender.hpp"

namespace inquest::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;

constexpr std::size_t largest_headers = 16 << 10;
constexpr std::size_t largest_body = 1 << 20;
constexpr auto longest_upload = 5min;

constexpr auto picture_policy =
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

HttpResponse past(Limit limit, Status status, const std::string& reason) {
    metrics().count_refusal(limit);
    return error_response(status, reason);
}

// Nothing if the client has gone, or was too slow.
std::optional<HttpResponse> complaint_about(beast::error_code error) {
    if (error == http::error::body_limit)
        return past(Limit::size, Status::payload_too_large, "The request is larger than 1 MB.");
    if (error == http::error::header_limit || error == http::error::buffer_overflow)
        return past(Limit::size, Status::request_header_fields_too_large,
                    "The request's headers are larger than 16 kB.");
    if (error == http::error::end_of_stream || error == http::error::partial_message ||
        error.category() != make_error_code(http::error::bad_method).category())
        return std::nullopt;
    return error_response(Status::bad_request,
                          fmt::format("That is not an HTTP request ({}).", error.message()));
}

class HttpConnection final : public Connection, public std::enable_shared_from_this<HttpConnection> {
public:
    HttpConnection(Socket socket, TicketPtr ticket, service::Api& api)
        : ticket_(std::move(ticket)), stream_(std::move(socket)), api_(api) {
        ticket_->give_to(*this);
    }

    void read() {
        // The limit on the body depends on the headers.
        parser_.emplace().body_limit(std::numeric_limits<std::uint64_t>::max());
        parser_->header_limit(largest_headers);
        stream_.expires_after(30s);
        http::async_read_header(stream_, buffer_, *parser_,
                                [self = shared_from_this()](beast::error_code error, std::size_t size) {
                                    error ? self->complain(error) : self->after_headers(size);
                                });
    }

    void wind_up() override {
        beast::error_code ignored;
        if (!parser_->got_some() && stream_.socket().available(ignored) == 0) stream_.close();
    }

private:
    // A proxy may pass the public path on, or take it off.
    std::string_view path_of(const BeastRequest& request) const {
        std::string_view path = request.target();
        path = path.substr(0, path.find('?'));
        const std::string& root = ticket_->gate().policy().public_path;
        if (path == root) return "/";
        return path.starts_with(root + '/') ? path.substr(root.size()) : path;
    }

    void complain(beast::error_code error) {
        if (auto complaint = complaint_about(error)) write(*complaint);
    }

    void after_headers(std::size_t size) {
        if (parser_->is_done()) return dispatch(parser_->get(), size);
        if (parser_->content_length().value_or(0) <= largest_body) {
            parser_->body_limit(largest_body);
            return ask_for_body(size);
        }
        if (std::ranges::count(service::upload_paths, path_of(parser_->get())) == 0)
            return complain(http::error::body_limit);
        dispatch(parser_->get(), size);
    }

    void ask_for_body(std::size_t size_so_far) {
        const BeastRequest& request = parser_->get();
        if (request.version() < 11 || !beast::iequals(request[http::field::expect], "100-continue"))
            return read_body(size_so_far);
        response_ = {Status::continue_, request.version()};
        http::async_write(stream_, response_,
                          [self = shared_from_this(), size_so_far](beast::error_code error, std::size_t) {
                              if (!error) self->read_body(size_so_far);
                          });
    }

    void read_body(std::size_t size_so_far) {
        http::async_read(stream_, buffer_, *parser_,
                         [self = shared_from_this(), size_so_far](beast::error_code error, std::size_t size) {
                             error ? self->complain(error)
                                   : self->dispatch(self->parser_->get(), size_so_far + size);
                         });
    }

    void take_answer(const HttpResponse& answer) {
        unanswered_.reset();
        // This ends the watch.
        if (beast::error_code error; stream_.socket().cancel(error)) return;
        if (answer.status != Status::continue_) return write(answer);
        stream_.expires_after(longest_upload);
        ask_for_body(0);
    }

    void dispatch(BeastRequest& request, std::size_t size) {
        ++metrics().http_requests;
        const auto allowed = ticket_->identify(forwarded_for(request)).and_then([&] {
            return ticket_->quota()->request(size);
        });
        if (!allowed) return write(error_response(Status::too_many_requests, allowed.error().reason));
        if (!from_our_pages(request, ticket_->gate().policy())) return write(refuse_origin(request));
        if (path_of(request) == "/ws" && beast::websocket::is_upgrade(request)) {
            if (ticket_->gate().is_closing())
                return write(error_response(Status::service_unavailable, "The server is stopping."));
            return accept_websocket(stream_.release_socket(), std::move(ticket_), request, api_.registry);
        }
        // A browser sends this key with every upgrade, and a proxy passes it on even if it drops the rest.
        if (path_of(request) == "/ws" && request.count(http::field::sec_websocket_key) > 0)
            return write(refuse_lost_upgrade());
        unanswered_.emplace();
        api_.answer(for_routes(request), [self = shared_from_this()](const HttpResponse& response) {
            self->take_answer(response);
        });
        if (unanswered_ && parser_->is_done()) watch_for_close();
    }

    HttpResponse refuse_origin(const BeastRequest& request) {
        const auto quoted = [&](http::field field) { return std::string(request[field].substr(0, 100)); };
        ticket_->warn_of(
            Mistake::wrong_origin,
            fmt::format(
                "Refused a request from a page at {:?}, because it was addressed to {:?}. If that page is "
                "yours, have the proxy pass on the Host header, or give its address to --public-url.",
                quoted(http::field::origin), quoted(http::field::host)));
        return past(
            Limit::origin, Status::forbidden,
            "That request came from another site, or through a proxy that changes the Host header. If you "
            "run the server, have the proxy pass Host on, or set --public-url.");
    }

    HttpResponse refuse_lost_upgrade() {
        const std::string advice =
            "A WebSocket request arrived without its upgrade, so nobody can enter a room that way. Have the "
            "proxy "
            "use HTTP/1.1 and pass on the Upgrade and Connection headers.";
        ticket_->warn_of(Mistake::lost_upgrade, advice);
        return error_response(Status::bad_request, advice);
    }

    // Only reading shows that a client has gone. Whatever it sends meanwhile is kept as its next request.
    void watch_for_close() {
        stream_.socket().async_wait(Socket::wait_read, [self = shared_from_this()](beast::error_code error) {
            if (!error && self->unanswered_) self->read_ahead();
        });
    }

    void read_ahead() {
        const std::size_t space = std::min(largest_headers, buffer_.max_size() - buffer_.size());
        if (space == 0) return;
        beast::error_code error;
        if (!stream_.socket().non_blocking(true, error))
            buffer_.commit(stream_.socket().read_some(buffer_.prepare(space), error));
        if (!error || error == boost::asio::error::would_block) return watch_for_close();
        unanswered_->request_stop();
    }

    HttpRequest for_routes(BeastRequest& request) const {
        const Policy& policy = ticket_->gate().policy();
        return {.method = request.method() == http::verb::head ? "GET" : std::string(request.method_string()),
                .path = std::string(path_of(request)),
                .body = std::move(request.body()),
                .quota = ticket_->quota(),
                .from_monitor = from_monitor(request, ticket_->peer(), policy),
                .host_key = request["Inquest-Host-Key"],
                .cookie = request[http::field::cookie],
                .root = policy.public_path,
                .secure = policy.public_origin.starts_with("https://"),
                .unread = parser_->is_done() ? 0 : parser_->content_length().value_or(0),
                .stop = unanswered_->get_token()};
    }

    void write(const HttpResponse& answer) {
        const BeastRequest& request = parser_->get();
        if (const auto& quota = ticket_->quota()) quota->charge_for_answer(answer.body.size());
        Delivery sent =
            deliver(answer, {request[http::field::accept_encoding], request[http::field::if_none_match]});
        response_ = {sent.status, request.version(), std::move(sent.body)};
        response_.set(http::field::content_type, answer.type);
        response_.set(http::field::date,
                      fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))));
        if (!answer.allow.empty()) response_.set(http::field::allow, answer.allow);
        if (sent.gzipped) response_.set(http::field::content_encoding, "gzip");
        response_.set(http::field::vary, "Accept-Encoding");
        // The tag is weak because both encodings share it.
        if (!answer.tag.empty()) response_.set(http::field::etag, fmt::format(R"(W/"{}")", answer.tag));
        response_.set(http::field::cache_control,
                      answer.immutable ? "max-age=31536000, immutable" : "no-cache");
        response_.set("Content-Security-Policy", answer.untrusted ? picture_policy : page_policy);
        response_.set("X-Content-Type-Options", "nosniff");
        // A page's path holds its room's code, and proxies log referrers. Under no-referrer some browsers
        // would also withhold the Origin of our own pages.
        response_.set("Referrer-Policy", "strict-origin");
        if (!answer.set_cookie.empty()) response_.set(http::field::set_cookie, answer.set_cookie);
        response_.keep_alive(parser_->is_done() && request.keep_alive() &&
                             answer.status != Status::too_many_requests && !ticket_->gate().is_closing());
        if (sent.status != Status::not_modified) response_.prepare_payload();
        if (request.method() == http::verb::head) response_.body().clear();
        stream_.expires_after(60s);
        http::async_write(stream_, response_,
                          [self = shared_from_this()](beast::error_code error, std::size_t) {
                              if (!error) self->carry_on();
                          });
    }

    void carry_on() {
        const bool keep_alive = std::exchange(response_, {}).keep_alive();
        if (keep_alive && !ticket_->gate().is_closing()) return read();
        if (beast::error_code error; stream_.socket().shutdown(Socket::shutdown_send, error)) return;
        stream_.expires_after(2s);
        linger();
    }

    // Closing on unread bytes resets the connection, and the client might never see its answer.
    void linger() {
        buffer_.clear();
        stream_.async_read_some(buffer_.prepare(largest_headers),
                                [self = shared_from_this()](beast::error_code error, std::size_t) {
                                    if (!error) self->linger();
                                });
    }

    TicketPtr ticket_;
    beast::basic_stream<Socket::protocol_type, Socket::executor_type> stream_;
    service::Api& api_;
    // The cap is for a chunk's header, which the parser would collect without end.
    beast::flat_buffer buffer_{4 * largest_headers};
    std::optional<http::request_parser<http::string_body>> parser_;
    // Present while the routes have a request.
    std::optional<std::stop_source> unanswered_;
    http::response<http::string_body> response_;
};

}  // namespace

void serve_http(Socket socket, TicketPtr ticket, service::Api& api) {
    std::make_shared<HttpConnection>(std::move(socket), std::move(ticket), api)->read();
}

}  // namespace inquest::server
