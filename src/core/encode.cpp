#include "core/encode.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "core/text.hpp"

namespace inquest::encoding {

void write_text(std::string& out, std::string_view text) {
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, plain)) {
        out.append(1, '"').append(text).append(1, '"');
    } else {
        // One stray byte, from a file's name say, would make a browser drop its WebSocket.
        out += boost::json::serialize(boost::json::string_view(valid_utf8(text)));
    }
}

}  // namespace inquest::encoding
