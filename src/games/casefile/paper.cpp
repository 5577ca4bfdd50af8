#include "games/casefile/paper.hpp"

#include <algorithm>

namespace inquest::casefile {
namespace {

std::string words_in(const Spans& spans) {
    std::string words;
    for (const Span& span : spans) {
        std::visit(
            [&](const auto& part) {
                if constexpr (requires { part.text; }) words += part.text;
            },
            span);
    }
    return words + '\n';
}

}  // namespace

std::string words_in(const Block& block) {
    std::string words;
    const auto add_all = [&](const std::vector<Spans>& parts) {
        for (const Spans& part : parts) words += words_in(part);
    };
    std::visit(
        [&](const auto& part) {
            if constexpr (requires { part.speaker; }) words += part.speaker + '\n';
            if constexpr (requires { part.caption; }) words += part.caption + '\n';
            if constexpr (requires { part.spans; }) words += words_in(part.spans);
            if constexpr (requires { part.items; }) add_all(part.items);
            if constexpr (requires { part.rows; }) std::ranges::for_each(part.rows, add_all);
        },
        block);
    return words;
}

std::string words_in(const Paper& paper) {
    std::string words = paper.title + '\n';
    for (const Fact& fact : paper.facts) words += fact.value + '\n';
    for (const Block& block : paper.text) words += words_in(block);
    return words;
}

}  // namespace inquest::casefile
