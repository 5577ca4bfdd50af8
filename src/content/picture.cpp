#include "content/picture.hpp"

#include <algorithm>
#include <array>

#include "content/names.hpp"
#include "core/text.hpp"

namespace inquest::content {
namespace {

struct PictureFormat {
    std::string_view extension;
    std::string_view type;
    std::string_view signature;
};

constexpr std::array formats{
    PictureFormat{".svg", "image/svg+xml", "<svg"},      PictureFormat{".png", "image/png", "\x89PNG"},
    PictureFormat{".jpg", "image/jpeg", "\xFF\xD8\xFF"}, PictureFormat{".jpeg", "image/jpeg", "\xFF\xD8\xFF"},
    PictureFormat{".webp", "image/webp", "RIFF"},
};

const PictureFormat* format_of(std::string_view name) {
    const std::string key = name_key(name);
    const auto found =
        std::ranges::find_if(formats, [&](const auto& format) { return key.ends_with(format.extension); });
    return found != formats.end() ? &*found : nullptr;
}

bool looks_like(const PictureFormat& format, const std::string& bytes) {
    if (format.extension == ".svg") {
        // A drawing states its own encoding, and in UTF-16 a zero stands beside each of these letters.
        std::string letters = bytes;
        std::erase(letters, '\0');
        return letters.find(format.signature) != std::string::npos;
    }
    // Browsers go by the bytes, so a PNG that was saved as .jpg still shows.
    return std::ranges::any_of(formats, [&](const auto& other) {
        return other.extension != ".svg" && bytes.starts_with(other.signature);
    });
}

// HEIC and its relatives are in an MP4 container, whatever the file is called.
bool is_heic(const std::string& path, const Refusable<File>& file) {
    const std::string key = name_key(path);
    if (key.ends_with(".heic") || key.ends_with(".heif")) return true;
    return file && file->bytes->size() >= 12 && file->bytes->compare(4, 4, "ftyp") == 0;
}

}  // namespace

std::optional<std::string_view> picture_type(std::string_view name) {
    const PictureFormat* format = format_of(name);
    return format != nullptr ? std::optional(format->type) : std::nullopt;
}

std::optional<std::string> read_picture(const Field& given, const Folder& folder) {
    const std::string path = given.line(200);
    if (path.empty()) return std::nullopt;
    if (path.find("://") != std::string::npos || path.find(":\\") == 1) {
        given.report(fmt::format("The picture {} is not in this file's folder.", in_quotes(path)),
                     "Save a copy there, and give its name alone.");
        return std::nullopt;
    }
    const PictureFormat* format = format_of(path);
    const auto file = format != nullptr ? folder(path) : Refusable<File>(refuse("It is not a picture."));
    if (is_heic(path, file)) {
        given.report(
            fmt::format("{} is a HEIC photo, which most browsers cannot show.", in_quotes(path)),
            "Export it as a JPEG from your photo program, because a new name does not convert it. On an "
            "iPhone, use Convert Image in the Files app.");
        return std::nullopt;
    }
    if (format == nullptr) {
        given.report(fmt::format("{} is not a picture.", in_quotes(path)),
                     "Use an SVG, PNG, JPEG or WebP file.");
        return std::nullopt;
    }
    if (!file) {
        given.report(fmt::format("The picture {} cannot be read.", in_quotes(path)), file.error().reason);
        return std::nullopt;
    }
    if (!looks_like(*format, *file->bytes)) {
        given.report(fmt::format("{} does not hold the picture that its name promises.", in_quotes(path)),
                     "Export it again from your drawing program.");
    }
    return file->id;
}

std::optional<std::string> read_colour(const Field& given) {
    std::string digits = name_key(given.line(40));
    if (digits.empty()) return std::nullopt;
    if (digits.starts_with('#')) digits.erase(0, 1);
    if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6 && digits.find_first_not_of("0123456789abcdef") == std::string::npos)
        return '#' + digits;
    given.report(fmt::format("{} is not a colour.", in_quotes(given.text())),
                 R"(Write one such as "#7a1f2b", with the quotation marks.)");
    return std::nullopt;
}

}  // namespace inquest::content
