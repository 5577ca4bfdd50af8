#include "content/emphasis.hpp"

#include <gtest/gtest.h>

namespace inquest::content {
namespace {

TEST(Emphasis, ThreeStarsOpenBoldAndThenItalic) {
    std::string_view text = "***both";
    Emphasis emphasis;
    ASSERT_TRUE(emphasis.take_mark(text));
    EXPECT_TRUE(emphasis.bold && !emphasis.italic);
    ASSERT_TRUE(emphasis.take_mark(text));
    EXPECT_TRUE(emphasis.bold && emphasis.italic);
    EXPECT_FALSE(emphasis.take_mark(text));
    EXPECT_EQ(text, "both");
}

TEST(Emphasis, BackslashEscapesOnlyPunctuation) {
    std::string_view text = R"(\*\\\n)";
    EXPECT_EQ(take_escaped(text), '*');
    EXPECT_EQ(take_escaped(text), '\\');
    EXPECT_EQ(take_escaped(text), std::nullopt);
    EXPECT_EQ(text, R"(\n)");
}

}  // namespace
}  // namespace inquest::content
