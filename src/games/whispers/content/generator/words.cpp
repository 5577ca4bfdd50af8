#include "games/whispers/content/generator/words.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "core/text.hpp"
#include "core/wording.hpp"

namespace inquest::whispers::generator {
namespace {

std::string capitalised_past_stars(const std::string& text) {
    const std::size_t first = std::min(text.find_first_not_of('*'), text.size());
    return text.substr(0, first) + capitalised(text.substr(first));
}

}  // namespace

std::string fill(std::string_view text, const Words& words) {
    const auto is_of_a_name = [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; };
    std::string filled;
    for (auto sign = text.find('$'); sign != std::string_view::npos; sign = text.find('$')) {
        filled += text.substr(0, sign);
        text.remove_prefix(sign + 1);
        const std::string written(text.begin(), std::ranges::find_if_not(text, is_of_a_name));
        text.remove_prefix(written.size());

        std::string name = written;
        if (!name.empty()) name[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(name[0])));
        const auto word = words.find(name);
        if (word == words.end()) throw std::logic_error(fmt::format("Nothing stands for ${}.", written));
        filled +=
            name == written ? fill(word->second, words) : capitalised_past_stars(fill(word->second, words));
    }
    return filled.append(text);
}

void add_list(Words& words, const std::string& name, std::span<const std::string> members) {
    for (std::size_t at = 0; at < members.size(); ++at) words[name + std::to_string(at + 1)] = members[at];
    words[name + "_list"] = listed(members);
}

}  // namespace inquest::whispers::generator
