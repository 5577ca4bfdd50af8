#include "server/wire.hpp"

#include <arpa/inet.h>
#include <unistd.h>
#include <array>

#include "core/encode.hpp"

namespace inquest::server {
namespace {

sockaddr_in place(const std::string& address, int port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {inet_addr(address.c_str())}};
}

std::size_t big_endian(std::string_view bytes) {
    std::size_t number = 0;
    for (const unsigned char byte : bytes) number = number * 256 + byte;
    return number;
}

}  // namespace

Wire::Wire(int port, const std::string& from) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const timeval patience{.tv_sec = 120};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const sockaddr_in here = place(from, 0);
    const sockaddr_in there = place("127.0.0.1", port);
    if (bind(socket_, reinterpret_cast<const sockaddr*>(&here), sizeof here) == 0 &&
        connect(socket_, reinterpret_cast<const sockaddr*>(&there), sizeof there) == 0)
        return;
    close(socket_);
    throw std::runtime_error("cannot connect");
}

Wire::~Wire() { close(socket_); }

void Wire::send_bytes(std::string_view bytes) const {
    ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

bool Wire::fill(std::size_t size) {
    while (unread_.size() < size) {
        std::array<char, 16'384> bytes{};
        const ssize_t count = recv(socket_, bytes.data(), bytes.size(), 0);
        if (count < 0 && errno == EAGAIN) throw std::runtime_error("no answer came");
        if (count <= 0) return false;
        unread_.append(bytes.data(), count);
    }
    return true;
}

std::string Wire::take(std::size_t size) {
    fill(size);
    std::string taken = unread_.substr(0, size);
    unread_.erase(0, size);
    return taken;
}

void Wire::send_http(std::string_view method_and_path, std::string_view body,
                     std::string_view headers) const {
    send_bytes(fmt::format("{} HTTP/1.1\r\nHost: inquest.test\r\nContent-Length: {}\r\n{}\r\n{}",
                           method_and_path, body.size(), headers, body));
}

Answer Wire::read_answer() {
    while (unread_.find("\r\n\r\n") == std::string::npos) {
        if (!fill(unread_.size() + 1)) return {};
    }
    const std::string headers = take(unread_.find("\r\n\r\n") + 4);
    const std::size_t length = headers.find("Content-Length: ");
    return {std::stoi(headers.substr(9)), headers,
            length == std::string::npos ? "" : take(std::stoi(headers.substr(length + 16)))};
}

Answer Wire::http(std::string_view method_and_path, std::string_view body, std::string_view headers) {
    send_http(method_and_path, body, headers);
    return read_answer();
}

Answer Wire::upgrade(std::string_view headers) {
    return http("GET /ws", "",
                fmt::format("Upgrade: websocket\r\nConnection: upgrade\r\nSec-WebSocket-Version: 13\r\n"
                            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n{}",
                            headers));
}

void Wire::send_message(std::string_view text) const {
    const int length_bytes = text.size() < 126 ? 0 : text.size() < 65'536 ? 2 : 8;
    std::string frame{'\x81',
                      static_cast<char>(0x80 + (length_bytes == 0 ? text.size() : 126 + length_bytes / 8))};
    for (int byte = length_bytes - 1; byte >= 0; --byte) frame += static_cast<char>(text.size() >> 8 * byte);
    // A mask of zeros leaves the text as it is.
    send_bytes(frame.append(4, '\0').append(text));
}

void Wire::send(const std::string& id, const room::Request& request) const {
    send_message(encode(room::ClientMessage{id, request}).text);
}

std::string Wire::read_message() {
    while (fill(2)) {
        const char kind = take(1).front();
        std::size_t size = big_endian(take(1));
        if (size >= 126) size = big_endian(take(size == 126 ? 2 : 8));
        std::string payload = take(size);
        if (kind == '\x81') return payload;
        if (kind != '\x88') continue;
        send_bytes({"\x88\x80\0\0\0\0", 6});
        shutdown(socket_, SHUT_WR);
        return fmt::format("closed {}", big_endian(payload.substr(0, 2)));
    }
    return "closed";
}

std::string Wire::read_until(std::string_view words) {
    for (;;) {
        std::string message = read_message();
        if (message.find(words) != std::string::npos || message.starts_with("closed") ||
            message.starts_with(R"([{"type":"dismissed")"))
            return message;
    }
}

std::string Wire::ask(const room::Request& request) {
    const std::string id = fmt::format("ask {}", ++asked_);
    send(id, request);
    return read_until('"' + id + '"');
}

}  // namespace inquest::server
