#pragma once

#include "content/bundle.hpp"
#include "server/http.hpp"

namespace inquest::server {

// The built browser client.
using ClientFiles = std::span<const content::BundledFile>;

// One of its files. A path with no extension is a page, and every page is the same document.
HttpResponse client_file(ClientFiles files, std::string_view path, const std::string& root);

}  // namespace inquest::server
