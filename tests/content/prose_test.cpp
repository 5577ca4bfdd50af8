#include "content/prose.hpp"

#include <gmock/gmock.h>

namespace inquest::content::prose {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Such as `plain/b:bold/bi:both/words>target/{tag}`.
std::string shown(const Spans& spans) {
    std::string all;
    for (const Span& span : spans) {
        if (!all.empty()) all += '/';
        if (const auto* link = std::get_if<Link>(&span)) all += link->words + '>' + link->target;
        if (const auto* tag = std::get_if<Tag>(&span)) all += '{' + tag->name + '}';
        if (const auto* words = std::get_if<Words>(&span))
            all += fmt::format("{}{}{}{}", words->bold ? "b" : "", words->italic ? "i" : "",
                               words->bold || words->italic ? ":" : "", words->text);
    }
    return all;
}

std::string only_paragraph(const std::string& text, Markup markup = Markup::all) {
    const Document found = parse(text, markup);
    const bool is_one =
        found.problems.empty() && found.blocks.size() == 1 && found.blocks[0].shape == Shape::paragraph;
    return is_one ? shown(found.blocks[0].spans) : "not one paragraph";
}

TEST(Prose, AStarSwitchesItsStyleWhateverStandsBesideIt) {
    EXPECT_EQ(only_paragraph("**Dot came.**she said"), "b:Dot came./she said");
    EXPECT_EQ(only_paragraph("2 * 3 * 4"), "2 /i: 3 / 4");
    EXPECT_EQ(only_paragraph("**a *b** c*"), "b:a /bi:b/i: c");
    EXPECT_EQ(only_paragraph("***both***"), "bi:both");
}

TEST(Prose, BackslashEscapesOnlyPunctuation) {
    EXPECT_EQ(only_paragraph(R"(\*\\\n\{low}\)"), R"(*\\n{low}\)");
}

TEST(Prose, TheRestOfMarkdownIsPlainText) {
    for (const char* text : {"1984. A year", "+ a", "--", "_a_ `b` <i>c</i> &amp;", "[inaudible]", "#1"})
        EXPECT_EQ(only_paragraph(text), text);
    EXPECT_EQ(only_paragraph("    Indented  \n  and wrapped\n==="), "Indented and wrapped ===");
}

TEST(Prose, LinksAndTagsMayBeWrapped) {
    EXPECT_EQ(only_paragraph("Ask [the\n*carter*](lead\n104). {high}"), "Ask /the carter>lead 104/. /{high}");
}

TEST(Prose, WithEmphasisAloneOtherMarkupIsPlainText) {
    EXPECT_EQ(only_paragraph("# a\n> [b](c) {d} *e*", Markup::emphasis), "# a > [b](c) {d} /i:e");
}

TEST(Prose, TheStartOfALineGivesItsShape) {
    const auto blocks =
        parse("# H\np\n> q\n> r\nTip: t\n**Ada:** s\n- i\n| a | b |\n|--|--|\n![A pit](my pit.svg)",
              Markup::all)
            .blocks;
    std::vector<Shape> shapes(blocks.size());
    std::ranges::transform(blocks, shapes.begin(), &Block::shape);
    using enum Shape;
    ASSERT_THAT(shapes, ElementsAre(heading, paragraph, quote, tip, speech, item, row, picture));
    EXPECT_EQ(shown(blocks[2].spans), "q r");
    EXPECT_EQ(blocks[4].label, "Ada");
    EXPECT_EQ(shown(blocks[6].cells.at(1)), "b");
    EXPECT_EQ(blocks[7].path, "my pit.svg");
}

// A line for each block, with `-` before an item, `>` before a quotation and `~` for a scene break.
std::vector<std::string> outline(const std::string& text, Markup markup = Markup::all,
                                 int syntax = newest_syntax) {
    const Document document = parse(text, markup, 1, syntax);
    EXPECT_TRUE(document.problems.empty()) << text;
    std::vector<std::string> lines;
    for (const Block& block : document.blocks) {
        const char* mark = block.shape == Shape::item ? "-" : block.shape == Shape::quote ? ">" : "";
        lines.push_back(block.shape == Shape::scene_break ? "~" : mark + shown(block.spans));
    }
    return lines;
}

TEST(Prose, PastedListsKeepALineForEachItem) {
    EXPECT_THAT(outline("Her bag\n•\ta key\n◦ a torn\nticket\n– a knife"),
                ElementsAre("Her bag", "-a key", "-a torn ticket", "-a knife"));
    EXPECT_THAT(outline("Steps\n1. Knock\ntwice\n2) Wait\n(c) Run"),
                ElementsAre("Steps", "1. Knock twice", "2) Wait", "(c) Run"));
    EXPECT_THAT(outline("— Who?\n— Me.\n\n– Ann"), ElementsAre("— Who?", "— Me.", "– Ann"));
    EXPECT_THAT(outline("> Bring:\n> • rope\n> • a lamp"), ElementsAre(">Bring:", ">• rope", ">• a lamp"));
    EXPECT_THAT(outline("Seen:\n- **a**\n* b\n• c\n1. d", Markup::emphasis),
                ElementsAre("Seen:", "- /b:a", "• b", "• c", "1. d"));
}

TEST(Prose, AWrappedSentenceIsNoList) {
    EXPECT_EQ(only_paragraph("She took room\n12. Then she left\n– or so he says."),
              "She took room 12. Then she left – or so he says.");
    EXPECT_EQ(only_paragraph("*Come soon.\n— Ann*"), "i:Come soon. — Ann");
    EXPECT_THAT(outline("1. Ask [him](lead\n104) now"), ElementsAre("1. Ask /him>lead 104/ now"));
}

TEST(Prose, EveryUsualSceneBreakIsOne) {
    for (const std::string mark :
         {"* * *", "***", "---", "- - -", "___", "~~~", "#", "# # #", "⁂", "• • •", "———"}) {
        EXPECT_THAT(outline("a\n" + mark + "\nb"), ElementsAre("a", "~", "b")) << mark;
        EXPECT_THAT(outline("a\n\n" + mark + "\n\nb", Markup::emphasis), ElementsAre("a", "* * *", "b"))
            << mark;
    }
}

TEST(Prose, StoredTextIsSetAsItWas) {
    EXPECT_THAT(outline("• a\n• b\n\n1. c\n2. d\n\n---", Markup::all, first_syntax),
                ElementsAre("• a • b", "1. c 2. d", "---"));
}

TEST(Prose, EachProblemHasItsLine) {
    std::vector<std::string> told;
    for (const Problem& problem : parse("a *b\n\nc\n[d](e\n\n![f]", Markup::all, 10).problems)
        told.push_back(fmt::format("{} {}", problem.line, problem.cause));
    EXPECT_THAT(told,
                ElementsAre(HasSubstr("10 A *"), HasSubstr("13 The link"), HasSubstr("15 This picture")));
}

}  // namespace
}  // namespace inquest::content::prose
