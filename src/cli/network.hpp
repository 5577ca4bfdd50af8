#pragma once

#include <optional>
#include <string>

namespace inquest::cli {

// This machine's likeliest address on the home network.
std::optional<std::string> lan_address();

// A QR code drawn in half blocks, black on white whatever the terminal's colours.
std::string terminal_qr_code(const std::string& text);

}  // namespace inquest::cli
