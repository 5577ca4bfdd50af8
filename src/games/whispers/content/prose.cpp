#include "content/prose.hpp"

#include "content/picture.hpp"
#include "core/text.hpp"
#include "games/whispers/content/draft.hpp"

namespace inquest::whispers {

Prose read_prose(const Field& text) {
    constexpr int longest_text = 5000;
    if (const std::string whole = text.line(longest_text); whole.empty() || length_of(whole) > longest_text)
        return {};
    const auto document =
        content::prose::parse(text.text(), content::prose::Markup::emphasis, 1, text.source().syntax());
    for (const Problem& problem : document.problems) text.report(problem.cause, problem.fix);
    Prose prose;
    for (const content::prose::Block& block : document.blocks) {
        std::vector<Span>& paragraph = prose.emplace_back();
        for (const content::prose::Span& span : block.spans) {
            const auto& words = std::get<content::prose::Words>(span);
            paragraph.push_back({words.text, words.bold, words.italic});
        }
    }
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
