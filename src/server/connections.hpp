#pragma once

// The two kinds of connection. Only the files that include this use Beast.

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/gate.hpp"
#include "server/http.hpp"
#include "service/api/api.hpp"

namespace inquest::server {

// Naming the executor saves a virtual call and an allocation in each read and write.
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;
using BeastRequest = boost::beast::http::request<boost::beast::http::string_body>;
using TicketPtr = std::unique_ptr<Gate::Ticket>;

inline constexpr auto page_policy =
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

void serve_http(Socket socket, TicketPtr ticket, service::Api& api);

// Completes the upgrade, and joins the socket to a new session.
void accept_websocket(Socket socket, TicketPtr ticket, const BeastRequest& upgrade,
                      service::RoomRegistry& registry);

}  // namespace inquest::server
