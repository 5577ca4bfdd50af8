#include "layers/sources.hpp"

#include <filesystem>
#include <fstream>
#include <set>

namespace inquest::layers {
namespace {

namespace fs = std::filesystem;

using Names = std::vector<std::string>;

std::string beside(const fs::path& file, const std::string& relative) {
    return (file.parent_path() / relative).lexically_normal();
}

Names included_by(const std::string& line, const fs::path& file) {
    if (!line.starts_with("#include")) return {};
    const std::size_t open = line.find_first_of("<\"");
    const std::string name = line.substr(open + 1, line.find_first_of(">\"", open + 1) - open - 1);
    if (line[open] == '<') return {'<' + name + '>'};
    return {name.starts_with('.') ? beside(file, name) : name};
}

// Any quoted relative path counts, so that lazy imports, pictures and `composes` are not missed.
Names imported_by(const std::string& line, const fs::path& file) {
    Names names;
    for (auto open = line.find("\"."); open != std::string::npos; open = line.find("\".", open + 1)) {
        const std::string path = line.substr(open + 1, line.find('"', open + 1) - open - 1);
        if (path.starts_with("./") || path.starts_with("../")) names.push_back(beside(file, path));
    }
    return names;
}

Sources read_tree(const fs::path& root, const std::set<std::string>& extensions,
                  Names (*read_line)(const std::string&, const fs::path&)) {
    Sources sources;
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
        if (!extensions.contains(entry.path().extension())) continue;
        const fs::path file = entry.path().lexically_relative(root);
        Names& names = sources[file];
        std::ifstream text(entry.path());
        for (std::string line; std::getline(text, line);) {
            for (std::string& name : read_line(line, file)) names.push_back(std::move(name));
        }
    }
    return sources;
}

}  // namespace

Sources read_includes(const std::string& root) { return read_tree(root, {".cpp", ".hpp"}, included_by); }

Sources read_imports(const std::string& root) {
    return read_tree(root, {".ts", ".tsx", ".css"}, imported_by);
}

}  // namespace inquest::layers
