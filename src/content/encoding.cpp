#include "content/encoding.hpp"

#include <iconv.h>

#include "core/text.hpp"

namespace inquest::content {
namespace {

using namespace std::string_view_literals;

// Bytes that mean nothing in the encoding become question marks, so that line numbers stay true.
std::string convert(std::string_view bytes, const char* encoding, std::size_t unit) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return valid_utf8(bytes);
    std::string input(bytes);
    std::string output(3 * input.size() + 1, '\0');
    char* from = input.data();
    char* to = output.data();
    std::size_t unread = input.size();
    std::size_t room = output.size();
    while (iconv(converter, &from, &unread, &to, &room) == static_cast<std::size_t>(-1) && unread >= unit) {
        from += unit;
        unread -= unit;
        *to++ = '?';
        --room;
    }
    iconv_close(converter);
    output.resize(output.size() - room);
    return output;
}

std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE"sv)) return convert(bytes, "UTF-16LE", 2);
    if (bytes.starts_with("\xFE\xFF"sv)) return convert(bytes, "UTF-16BE", 2);
    if (bytes.size() >= 2 && bytes[1] == '\0') return convert(bytes, "UTF-16LE", 2);
    if (bytes.size() >= 2 && bytes[0] == '\0') return convert(bytes, "UTF-16BE", 2);
    std::string text = valid_utf8(bytes);
    return text == bytes ? text : convert(bytes, "WINDOWS-1252", 1);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    const std::string utf8 = to_utf8(bytes);
    std::string_view rest = utf8;
    while (rest.starts_with("\xEF\xBB\xBF")) rest.remove_prefix(3);
    if (rest.ends_with('\x1A')) rest.remove_suffix(1);
    std::string text;
    for (std::size_t at = 0; at < rest.size(); ++at) {
        if (rest[at] != '\r') {
            text += rest[at];
        } else if (!rest.substr(at).starts_with("\r\n")) {
            text += '\n';
        }
    }
    return text;
}

}  // namespace inquest::content
