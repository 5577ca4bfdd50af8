#include "content/picture_metadata.hpp"

#include <gmock/gmock.h>

#include "core/crypto.hpp"

namespace inquest::content {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;

std::string segment(char marker, const std::string& body) {
    return "\xFF"s + marker + '\0' + static_cast<char>(body.size() + 2) + body;
}

std::string png_chunk(const std::string& label, const std::string& body) {
    return "\0\0\0"s + static_cast<char>(body.size()) + label + body + "CRC!";
}

std::string webp(const std::string& chunks) {
    return "RIFF"s + static_cast<char>(chunks.size() + 4) + "\0\0\0WEBP"s + chunks;
}

const std::string jpeg_start = "\xFF\xD8";
const std::string jpeg_pixels =
    segment('\xDB', "tables") + segment('\xDA', "scan") + "a\xFF\0b\xFF\xD0z\xFF\xD9"s;
const std::string png_start = "\x89PNG\r\n\x1A\n" + png_chunk("IHDR", "size");

// Little end first, with a camera's make and then the orientation 6.
const std::string exif = "Exif\0\0II*\0\x08\0\0\0\x02\0"s + "\x0F\x01\x02\0\x04\0\0\0ACME"s +
                         "\x12\x01\x03\0\x01\0\0\0\x06\0\0\0"s + "GPS 51N";

TEST(PictureMetadata, APhotoKeepsItsPixelsColoursAndWayUpAndNothingElse) {
    const std::string colours = segment('\xE2', "ICC_PROFILE");
    const std::string photo =
        jpeg_start + segment('\xE1', exif) + segment('\xE1', "http://ns.adobe.com/xap GPS") + colours +
        segment('\xED', "Photoshop GPS") + segment('\xFE', "GPS") + jpeg_pixels + "a clip with GPS";
    const std::string upright =
        segment('\xE1', "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s);
    const std::string stripped = jpeg_start + upright + colours + jpeg_pixels;
    EXPECT_EQ(without_metadata(photo), stripped);
    EXPECT_EQ(without_metadata(stripped), stripped);
}

TEST(PictureMetadata, APngLosesItsNotes) {
    const std::string pixels = png_chunk("IDAT", "pixels") + png_chunk("IEND", "");
    EXPECT_EQ(without_metadata(png_start + png_chunk("eXIf", "GPS") + png_chunk("iTXt", "GPS") + pixels +
                               "GPS trail"),
              png_start + pixels);
}

TEST(PictureMetadata, AWebpLosesItsNotesAndNoLongerClaimsThem) {
    const std::string pixels = "VP8 \x03\0\0\0pix\0"s;
    EXPECT_EQ(without_metadata(
                  webp("VP8X\x02\0\0\0\x1C\0"s + pixels + "EXIF\x03\0\0\0GPS\0"s + "XMP \x02\0\0\0hi"s)),
              webp("VP8X\x02\0\0\0\x10\0"s + pixels));
}

TEST(PictureMetadata, ADrawingLosesItsNotesAndThoseOfPhotosInIt) {
    std::string encoded = to_base64(jpeg_start + segment('\xFE', "GPS") + jpeg_pixels);
    encoded.insert(8, "&#10;");
    const std::string svg =
        R"(<svg sodipodi:docname="home.svg"><metadata>Ann</metadata><image href="data:image/jpeg;base64,)";
    EXPECT_EQ(without_metadata(svg + encoded + R"("/></svg>)"),
              R"(<svg ><image href="data:image/jpeg;base64,)" + to_base64(jpeg_start + jpeg_pixels) +
                  R"("/></svg>)");
}

TEST(PictureMetadata, APhotoThatIsCutShortAnywhereKeepsNoPlace) {
    const std::string photo = jpeg_start + segment('\xE1', exif) + jpeg_pixels;
    for (std::size_t size = 0; size <= photo.size(); ++size)
        EXPECT_THAT(without_metadata(photo.substr(0, size)), Not(HasSubstr("GPS")));
}

}  // namespace
}  // namespace inquest::content
