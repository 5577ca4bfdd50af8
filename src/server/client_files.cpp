#include "server/client_files.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "content/picture.hpp"
#include "core/crypto.hpp"

namespace inquest::server {
namespace {

std::string_view media_type(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> types{{
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".woff2", "font/woff2"},
        {".woff", "font/woff"},
        {".webmanifest", "application/manifest+json"},
    }};
    for (const auto& [extension, type] : types) {
        if (name.ends_with(extension)) return type;
    }
    return content::picture_type(name).value_or("application/octet-stream");
}

std::optional<std::string_view> bytes_of(ClientFiles files, std::string_view name) {
    const auto file = std::ranges::find(files, name, &content::BundledFile::path);
    return file == files.end() ? std::nullopt : std::optional(file->bytes);
}

}  // namespace

HttpResponse client_file(ClientFiles files, std::string_view path, const std::string& root) {
    const std::string_view name = path.find('.') == std::string_view::npos ? "index.html" : path.substr(1);
    const auto bytes = bytes_of(files, name);
    if (!bytes) return error_response(Status::not_found, "There is no such file.");
    if (name == "index.html") {
        // The build names its files relative to the page, which is served at many depths.
        const std::string page = boost::replace_all_copy(std::string(*bytes), "=\"./", "=\"" + root + '/');
        return {.type = std::string(media_type(name)), .body = page, .tag = digest(page)};
    }
    const bool named_by_content = name.starts_with("assets/");
    return {.type = std::string(media_type(name)),
            .body = std::string(*bytes),
            .immutable = named_by_content,
            .gzipped = bytes_of(files, std::string(name) + ".gz").value_or(""),
            .tag = named_by_content ? "" : digest(*bytes)};
}

}  // namespace inquest::server
