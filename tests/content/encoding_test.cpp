#include "content/encoding.hpp"

#include <gmock/gmock.h>

#include "content/migration.hpp"

namespace inquest::content {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::HasSubstr;

std::string read_or_refused(std::string_view bytes) {
    const auto text = decode_text(bytes);
    return text ? *text : to_string(text.error());
}

TEST(Encoding, Utf8AndMarkedUtf16ReadAlike) {
    for (const std::string& saved : {"a: é\n"s, "\uFEFFa: é\r\n"s, "a: é\r"s,
                                     "\xFF\xFE"
                                     "a\0:\0 \0\xE9\0\r\0\n\0"s,
                                     "\xFE\xFF\0a\0:\0 \0\xE9\0\n"s}) {
        EXPECT_EQ(read_or_refused(saved), "a: é\n") << testing::PrintToString(saved);
    }
}

TEST(Encoding, AnythingElseIsRefusedAtItsPlace) {
    EXPECT_THAT(read_or_refused("é\r\nb\r\né\x92s\n"),
                AllOf(HasSubstr(":3:2: Line 3 is not UTF-8."), HasSubstr("Save the file as UTF-8")));
    EXPECT_THAT(read_or_refused("a\rCaf\x8E"), HasSubstr(":2:4: Line 2 is not UTF-8."));
    EXPECT_THAT(read_or_refused("a\n\xE2\x80"), HasSubstr(":2:1: Line 2 is not UTF-8."));
    for (const std::string& unmarked : {"a\0:\0"s, "\0a\0:"s, "\xFF\xFE\0\0a\0\0\0"s})
        EXPECT_THAT(read_or_refused(unmarked), HasSubstr("Line 1 is not UTF-8."));
    EXPECT_THAT(read_or_refused("\xFE\xFF\0a\0\n\xDC\x01"s), HasSubstr("Line 2 is not UTF-16."));
    EXPECT_THAT(read_or_refused("{\\rtf1\\ansi a: \x92}"),
                AllOf(HasSubstr("rich text"), HasSubstr("as plain text")));
    EXPECT_THAT(read_or_refused("PK\x03\x04"), HasSubstr("word processor's document"));
}

TEST(Migration, StoredTextReadsAsItDidWhenItWasStored) {
    const auto stored = [](const std::string& bytes) {
        const File once = migrate_file("a.md", make_file("a.md", bytes), first_syntax);
        // A new table stores an old import's files again.
        const File twice = migrate_file("a.md", once, first_syntax);
        EXPECT_EQ(once.id, twice.id);
        return decode_text(*twice.bytes, twice.syntax).value();
    };
    EXPECT_EQ(stored("Caf\xE9 \x80\x81\r\n"), "Café €?\n");
    EXPECT_EQ(stored("é\x92"), "Ã©’");
    EXPECT_EQ(stored("a\0\xE9\0"s), "aé");
    EXPECT_EQ(stored("\0a\0\xE9"s), "aé");
    EXPECT_EQ(stored("\xFE\xFF\xDC\x01\0a\0"s), "?a");
    EXPECT_EQ(stored("{\\rtf1 é"), "{\\rtf1 é");
    std::string wide = "\xFE\xFF";
    std::string faces;
    for (int count = 0; count < 3000; ++count) {
        wide += "\xD8\x3D\xDE\x01";
        faces += "\U0001F601";
    }
    EXPECT_TRUE(stored(wide) == faces);
}

TEST(Migration, PicturesKeepTheirBytesAndIds) {
    const File picture = make_file("a.PNG", "\x89PNG\xE9");
    EXPECT_EQ(migrate_file("a.PNG", picture, first_syntax).id, picture.id);
}

}  // namespace
}  // namespace inquest::content
