#include "content/encoding.hpp"

#include <iconv.h>
#include <algorithm>
#include <cstdint>

#include "core/text.hpp"

namespace inquest::content {
namespace {

std::string with_plain_line_ends(std::string_view rest) {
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

std::optional<Problem> as_formatted_document(std::string_view bytes) {
    constexpr auto as_plain_text =
        "Save it as plain text, in UTF-8. In TextEdit, choose Make Plain Text from the Format menu first.";
    if (bytes.starts_with("{\\rtf"))
        return Problem{"", 1, 1, "This file is rich text (RTF), not plain text.", as_plain_text};
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0") ||
        bytes.starts_with("%PDF-"))
        return Problem{"", 1, 1, "This is a word processor's document, not a text file.", as_plain_text};
    return std::nullopt;
}

Problem unreadable_after(std::string_view sound, std::string_view encoding) {
    const std::string before = with_plain_line_ends(sound);
    const int line = static_cast<int>(std::ranges::count(before, '\n')) + 1;
    return {
        "", line, length_of(before.substr(before.rfind('\n') + 1)) + 1,
        fmt::format("Line {} is not {}.", line, encoding),
        "Save the file as UTF-8: in Save As, choose that under Encoding. If it is UTF-8 already, type the "
        "character at this place again."};
}

}  // namespace

bool has_utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string convert_to_utf8(std::string_view& bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return "";
    std::string input(bytes);
    std::string output(3 * input.size(), '\0');
    char* from = input.data();
    char* to = output.data();
    std::size_t unread = input.size();
    std::size_t room = output.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    bytes.remove_prefix(bytes.size() - unread);
    output.resize(output.size() - room);
    return output;
}

tl::expected<std::string, Problem> decode_text(std::string_view bytes, int syntax) {
    // It was made UTF-8 when it was taken from the store.
    if (syntax == first_syntax) return with_plain_line_ends(bytes);
    if (auto problem = as_formatted_document(bytes)) return tl::unexpected(*std::move(problem));
    const bool wide = has_utf16_mark(bytes);
    std::string_view unread = bytes;
    std::string text = wide ? convert_to_utf8(unread, "UTF-16") : valid_utf8(bytes);
    if (!wide) {
        text.erase(std::ranges::mismatch(text, bytes).in1, text.end());
        unread.remove_prefix(text.size());
    }
    // Other encodings of Unicode are full of these, and no text has any.
    if (const auto zero = text.find('\0'); zero != std::string::npos)
        return tl::unexpected(unreadable_after(text.substr(0, zero), "UTF-8"));
    if (!unread.empty()) return tl::unexpected(unreadable_after(text, wide ? "UTF-16" : "UTF-8"));
    return with_plain_line_ends(text);
}

}  // namespace inquest::content
