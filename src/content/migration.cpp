#include "content/migration.hpp"

#include "content/encoding.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

// What Inquest 1.0.0 took the bytes to be. Null for UTF-8.
const char* encoding_in_first_syntax(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    if (bytes.size() >= 2 && bytes[1] == '\0') return "UTF-16LE";
    if (bytes.size() >= 2 && bytes[0] == '\0') return "UTF-16BE";
    return valid_utf8(bytes) == bytes ? nullptr : "WINDOWS-1252";
}

// It read a question mark for whatever meant nothing in that encoding.
std::string as_first_read(std::string_view bytes, const char* encoding) {
    const std::size_t unit = std::string_view(encoding).starts_with("UTF-16") ? 2 : 1;
    // A piece at a time, so that a file with many such marks is not copied once for each.
    constexpr std::size_t piece_size = 4096;
    std::string text;
    while (bytes.size() >= unit) {
        const std::size_t offered = std::min(bytes.size(), piece_size);
        std::string_view piece = bytes.substr(0, offered);
        text += convert_to_utf8(piece, encoding);
        if (piece.size() == offered) text += '?';
        bytes.remove_prefix(piece.size() == offered ? unit : offered - piece.size());
    }
    return text;
}

}  // namespace

File migrate_file(const std::string& path, File file, int syntax) {
    if (syntax == first_syntax && !picture_type(path)) {
        if (const char* encoding = encoding_in_first_syntax(*file.bytes))
            file = make_file(path, as_first_read(*file.bytes, encoding));
    }
    file.syntax = syntax;
    return file;
}

}  // namespace inquest::content
