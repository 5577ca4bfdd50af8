#include <algorithm>
#include <ranges>

#include "content/emphasis.hpp"
#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/whispers/content/draft.hpp"

namespace inquest::whispers {
namespace {

constexpr int longest_text = 5000;

std::vector<std::string> paragraphs_of(std::string_view text) {
    std::vector<std::string> paragraphs{""};
    for (const auto part : std::views::split(text, '\n')) {
        const std::string line = tidy_line({part.begin(), part.end()});
        if (line.empty()) paragraphs.emplace_back();
        paragraphs.back() += (paragraphs.back().empty() ? "" : " ") + line;
    }
    std::erase(paragraphs, "");
    return paragraphs;
}

std::vector<Span> spans_of(std::string_view rest, const Field& at) {
    std::vector<Span> spans{{}};
    content::Emphasis emphasis;
    while (!rest.empty()) {
        if (emphasis.take_mark(rest)) {
            spans.push_back({"", emphasis.bold, emphasis.italic});
        } else if (const auto sign = content::take_escaped(rest)) {
            spans.back().text += *sign;
        } else {
            spans.back().text += rest.front();
            rest.remove_prefix(1);
        }
    }
    if (emphasis.is_open()) at.report(content::Emphasis::unclosed, content::Emphasis::how_to_close);
    std::erase_if(spans, [](const Span& span) { return span.text.empty(); });
    return spans;
}

}  // namespace

Prose read_prose(const Field& text) {
    if (const std::string whole = text.line(longest_text); whole.empty() || length_of(whole) > longest_text)
        return {};
    Prose prose;
    for (const std::string& paragraph : paragraphs_of(text.text()))
        prose.push_back(spans_of(paragraph, text));
    return prose;
}

std::optional<Picture> read_page_picture(const Field& picture, const Folder& folder) {
    constexpr int longest_description = 1500;
    constexpr int longest_drawing = 100'000;
    if (!picture) return std::nullopt;
    Picture found{.description = picture.required("description").line(longest_description)};
    if (!picture["svg"]) {
        found.file = content::read_picture(picture.required("file"), folder);
        return found;
    }
    found.svg = picture["svg"].line(longest_drawing);
    if (!found.svg->starts_with("<svg"))
        picture["svg"].report("This is not a drawing.", "Start it with `<svg`.");
    picture["file"].report("This picture has both `svg` and `file`.", "Keep one.");
    return found;
}

}  // namespace inquest::whispers
