#include "core/encode.hpp"

#include <algorithm>
#include <boost/json/serialize.hpp>

#include "core/text.hpp"

namespace inquest::encoding {

void write_key(Output& out, std::string_view name) {
    out.separate();
    out.put('"');
    out.put(name);
    out.put("\":");
}

void write_text(Output& out, std::string_view text) {
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, plain)) {
        out.put('"');
        out.put(text);
        out.put('"');
    } else {
        // One stray byte, from a file's name say, would make a browser drop its WebSocket.
        out.put(boost::json::serialize(boost::json::string_view(valid_utf8(text))));
    }
}

}  // namespace inquest::encoding
