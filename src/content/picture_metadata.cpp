// Each format is a run of labelled parts. Only the parts that are known to be needed for drawing are kept.

#include "content/picture_metadata.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>

#include "core/crypto.hpp"

namespace inquest::content {
namespace {

using namespace std::string_view_literals;
constexpr auto npos = std::string_view::npos;

constexpr auto jpeg_start = "\xFF\xD8"sv;
constexpr auto png_start = "\x89PNG\r\n\x1A\n"sv;
constexpr auto exif_start = "Exif\0\0"sv;

// Wide enough that no sum of lengths from a file wraps round, even in WebAssembly.
using Number = std::uint64_t;

enum class Order { big_first, little_first };

// Zero if it lies past the end.
Number number_at(std::string_view bytes, Number at, std::size_t size, Order order) {
    if (at + size > bytes.size()) return 0;
    Number number = 0;
    for (std::size_t place = 0; place < size; ++place) {
        const char byte = bytes[at + (order == Order::big_first ? place : size - 1 - place)];
        number = number << 8U | static_cast<unsigned char>(byte);
    }
    return number;
}

std::string_view take(std::string_view& bytes, Number count) {
    const std::string_view taken = bytes.substr(0, std::min<Number>(count, bytes.size()));
    bytes.remove_prefix(taken.size());
    return taken;
}

// A phone stores a photo as its sensor saw it, and notes which way up it goes. This is a segment with that
// alone.
std::string orientation_segment(std::string_view tiff) {
    constexpr std::size_t orientation_tag = 0x112;
    constexpr std::size_t entry_size = 12;
    const Order order = tiff.starts_with("II") ? Order::little_first : Order::big_first;
    const Number directory = number_at(tiff, 4, 4, order);
    const Number end = directory + 2 + entry_size * number_at(tiff, directory, 2, order);
    for (Number entry = directory + 2; entry < std::min<Number>(end, tiff.size()); entry += entry_size) {
        const std::size_t way_up = number_at(tiff, entry + 8, 2, order);
        if (number_at(tiff, entry, 2, order) != orientation_tag || way_up < 2 || way_up > 8) continue;
        std::string segment("\xFF\xE1\0\x22"sv);
        segment.append(exif_start).append("MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"sv);
        return segment.append(1, static_cast<char>(way_up)).append(6, '\0');
    }
    return "";
}

std::string kept_of_jpeg_segment(std::string_view segment) {
    constexpr std::size_t jfif_without_thumbnail = 18;
    const auto marker = static_cast<unsigned char>(segment[1]);
    const std::string_view body = segment.substr(std::min<std::size_t>(4, segment.size()));
    if (marker == 0xE1 && body.starts_with(exif_start))
        return orientation_segment(body.substr(exif_start.size()));
    const bool is_note = (marker >= 0xE0 && marker <= 0xEF) || marker == 0xFE;
    const bool gives_colours = (body.starts_with("JFIF") && segment.size() == jfif_without_thumbnail) ||
                               (marker == 0xE2 && body.starts_with("ICC_PROFILE")) ||
                               (marker == 0xEE && body.starts_with("Adobe"));
    return std::string(!is_note || gives_colours ? segment : "");
}

std::string stripped_jpeg(std::string_view rest) {
    constexpr std::size_t end_marker = 0xD9;
    std::string kept;
    while (!rest.empty()) {
        kept += take(rest, rest.find('\xFF'));
        const std::size_t marker = number_at(rest, 1, 1, Order::big_first);
        if (marker == end_marker) return kept.append(take(rest, 2));
        // Inside the pixels the byte is escaped, padding or a restart, none of which has a length.
        if (marker < 0xC0 || marker == 0xFF || (marker >= 0xD0 && marker < end_marker)) {
            kept += take(rest, 1);
        } else {
            kept += kept_of_jpeg_segment(take(rest, 2 + number_at(rest, 2, 2, Order::big_first)));
        }
    }
    return kept;
}

bool is_among(std::string_view label, std::string_view labels) {
    while (!labels.empty()) {
        if (take(labels, 5).substr(0, 4) == label) return true;
    }
    return false;
}

std::string stripped_png(std::string_view rest) {
    constexpr auto needed = "IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT bKGD pHYs acTL fcTL fdAT";
    std::string kept(take(rest, png_start.size()));
    for (std::string_view label; rest.size() >= 8 && label != "IEND";) {
        label = rest.substr(4, 4);
        const std::string_view chunk = take(rest, 12 + number_at(rest, 0, 4, Order::big_first));
        if (is_among(label, needed)) kept += chunk;
    }
    return kept;
}

std::string stripped_webp(std::string_view rest) {
    constexpr auto needed = "VP8  VP8L VP8X ALPH ANIM ANMF ICCP";
    constexpr std::size_t flags_at = 20;
    constexpr unsigned has_exif_or_xmp = 0x0C;
    std::string kept(take(rest, 12));
    while (rest.size() >= 8) {
        const Number size = number_at(rest, 4, 4, Order::little_first);
        const std::string_view chunk = take(rest, 8 + size + size % 2);
        if (is_among(chunk.substr(0, 4), needed)) kept += chunk;
    }
    if (kept.size() > flags_at && kept.substr(12, 4) == "VP8X")
        kept[flags_at] = static_cast<char>(static_cast<unsigned char>(kept[flags_at]) & ~has_exif_or_xmp);
    for (std::size_t place = 0; place < 4; ++place)
        kept[4 + place] = static_cast<char>((kept.size() - 8) >> (8 * place));
    return kept;
}

std::optional<std::string> stripped_pixels(std::string_view picture) {
    if (picture.starts_with(jpeg_start)) return stripped_jpeg(picture);
    if (picture.starts_with(png_start)) return stripped_png(picture);
    if (picture.starts_with("RIFF") && picture.size() >= 12) return stripped_webp(picture);
    return std::nullopt;
}

std::string without_spans(std::string_view text, std::string_view opening, std::string_view closing) {
    std::string kept;
    for (std::size_t start = text.find(opening); start != npos; start = text.find(opening)) {
        const std::size_t end = text.find(closing, start + opening.size());
        if (end == npos) break;
        kept += take(text, end + closing.size()).substr(0, start);
    }
    return kept.append(text);
}

// Drawing programs embed photos whole, and some break the encoded lines with character references.
std::string with_photos_stripped(std::string_view svg) {
    constexpr auto opening = ";base64,"sv;
    std::string kept;
    for (std::size_t start = svg.find(opening); start != npos; start = svg.find(opening)) {
        kept += take(svg, start + opening.size());
        const std::string_view encoded = take(svg, svg.find_first_of("\"')<"));
        const auto photo = stripped_pixels(from_base64(without_spans(encoded, "&#", ";")));
        kept += photo ? to_base64(*photo) : encoded;
    }
    return kept.append(svg);
}

std::string stripped_svg(std::string_view svg) {
    std::string kept = without_spans(svg, "<metadata", "</metadata>");
    // These hold paths on the artist's computer.
    for (const auto* attribute : {"sodipodi:docname=\"", "sodipodi:absref=\"", "inkscape:export-filename=\""})
        kept = without_spans(kept, attribute, "\"");
    return with_photos_stripped(kept);
}

}  // namespace

std::string without_metadata(std::string_view picture) {
    auto pixels = stripped_pixels(picture);
    return pixels ? *std::move(pixels) : stripped_svg(picture);
}

}  // namespace inquest::content
