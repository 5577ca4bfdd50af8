#pragma once

// A client on a bare socket, which can be as slow or as wrong as a test likes.

#include <string>

#include "room/requests.hpp"

namespace inquest::server {

struct Answer {
    int status = 0;
    std::string headers;
    std::string body;
};

class Wire {
public:
    // Any address in 127.0.0.0/8 is this machine's, so a test can be several households.
    explicit Wire(int port, const std::string& from = "127.0.0.1");
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;
    ~Wire();

    void send_bytes(std::string_view bytes) const;
    void send_http(std::string_view method_and_path, std::string_view body = "",
                   std::string_view headers = "") const;
    Answer read_answer();
    Answer http(std::string_view method_and_path, std::string_view body = "", std::string_view headers = "");

    Answer upgrade(std::string_view headers = "");
    void send_message(std::string_view text) const;
    void send(const std::string& id, const room::Request& request) const;
    // A message, or "closed" and the code of the closing frame if there was one.
    std::string read_message();
    // Skips to the first message that holds these words, or to a dismissal or the close.
    std::string read_until(std::string_view words);
    std::string ask(const room::Request& request);

private:
    bool fill(std::size_t size);
    std::string take(std::size_t size);

    int socket_;
    std::string unread_;
    int asked_ = 0;
};

}  // namespace inquest::server
