#include "content/yaml_writing.hpp"

#include <gtest/gtest.h>

#include "content/field.hpp"

namespace inquest::content {
namespace {

TEST(YamlWriting, AwkwardTextReadsBackTheSame) {
    for (const std::string words : {"Smith, Jr", "Room #9", "a: b", "*star", "[x]", "null", "Who?", "4:00",
                                    "- a", "'Tis", R"(say "no" \ twice)", "two\nlines", "Zoë’s"}) {
        Source source("f",
                      yaml::write(yaml::map({{words, yaml::text(words)}, {"list", yaml::texts({words})}})));
        ASSERT_TRUE(source.ok()) << words;
        const auto entries = Field(source).entries();
        EXPECT_EQ(entries.at(0).first.text(), words);
        EXPECT_EQ(entries.at(0).second.text(), words);
        EXPECT_EQ(entries.at(1).second.list().at(0).text(), words);
    }
}

TEST(YamlWriting, KeepsBracketsAndBlocksAndSetsSectionsApart) {
    Node root = *Source("f", "title: T\nsets:\n  a: [b, c]").root();
    yaml::add(root, "page", yaml::map({{"text", yaml::block("One.\n\nTwo.")}}));
    EXPECT_EQ(yaml::write(root, yaml::Sections::apart),
              "title: T\n\nsets:\n  a: [b, c]\n\npage:\n  text: |\n    One.\n\n    Two.\n");
}

}  // namespace
}  // namespace inquest::content
