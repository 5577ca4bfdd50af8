#include "content/leftover_notes.hpp"

#include <algorithm>
#include <sstream>

#include "content/campaign.hpp"
#include "content/encoding.hpp"
#include "content/picture.hpp"

namespace inquest::content {
namespace {

bool has_word(const std::string& line, std::string_view word) {
    const auto is_letter = [&](std::size_t at) {
        return at < line.size() && std::isalpha(static_cast<unsigned char>(line[at])) != 0;
    };
    for (auto at = line.find(word); at != std::string::npos; at = line.find(word, at + 1)) {
        if (!is_letter(at - 1) && !is_letter(at + word.size())) return true;
    }
    return false;
}

}  // namespace

std::vector<Problem> leftover_notes(const Work& work) {
    std::vector<Problem> warnings;
    for (const auto& [path, file] : work.files) {
        const bool is_another_work = path != work.entry && path.ends_with(fmt::format("/{}", case_entry));
        if (picture_type(path) || is_another_work) continue;
        std::istringstream text(decode_text(*file.bytes, file.syntax).value_or(""));
        std::string line;
        for (int number = 1; std::getline(text, line) && warnings.size() < most_problems; ++number) {
            for (const std::string_view note : {"TODO", "FIXME", "TBD"}) {
                if (!has_word(line, note)) continue;
                warnings.push_back({path, number, static_cast<int>(line.find(note)) + 1,
                                    fmt::format("A {} has been left here.", note),
                                    "Finish it, or delete it."});
            }
        }
    }
    return warnings;
}

}  // namespace inquest::content
