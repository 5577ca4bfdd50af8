#include "core/work.hpp"

#include <algorithm>
#include <cctype>

#include "core/crypto.hpp"

namespace inquest {

std::string to_string(const Problem& problem) {
    std::string text = problem.file;
    if (problem.line > 0) text += fmt::format(":{}:{}", problem.line, problem.column);
    text += ": " + problem.cause;
    if (!problem.fix.empty()) text += " " + problem.fix;
    return text;
}

File make_file(std::string_view path, std::string bytes) {
    std::string extension(path.substr(std::min(path.rfind('.'), path.size())));
    std::ranges::transform(extension, extension.begin(), [](unsigned char c) { return std::tolower(c); });
    std::string id = digest(bytes) + extension;
    return File{std::move(id), std::make_shared<const std::string>(std::move(bytes))};
}

Folder Work::folder() const {
    return [this](const std::string& path) -> Refusable<File> {
        const auto found = files.find(path);
        if (found == files.end()) return refuse("There is no such file.");
        return found->second;
    };
}

}  // namespace inquest
