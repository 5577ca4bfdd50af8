#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "table/hub.hpp"

namespace inquest::server {

using Socket = boost::asio::ip::tcp::socket;
using BeastRequest = boost::beast::http::request<boost::beast::http::string_body>;

// Completes the upgrade, and joins the socket to a new session.
void accept_websocket(Socket socket, const BeastRequest& upgrade, table::Hub& hub);

}  // namespace inquest::server
