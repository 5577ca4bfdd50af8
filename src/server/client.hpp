#pragma once

#include "content/bundle.hpp"
#include "server/http.hpp"

namespace inquest::server {

// The built browser client.
std::span<const content::BundledFile> bundled_client();

// One of its files. A path with no extension is a page, and every page is the same document.
HttpResponse client_file(std::string_view path);

}  // namespace inquest::server
