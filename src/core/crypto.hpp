#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace inquest {

// A 160-bit BLAKE2b digest, in hex. It names content, and stands in for secrets in the database.
std::string digest(std::string_view bytes);

// 128 bits from the operating system, in hex.
std::string random_token();

void fill_randomly(std::span<unsigned char> bytes);

std::string to_hex(std::span<const unsigned char> bytes);

std::string to_base64(std::string_view bytes);
// White space is skipped. It gives nothing for text that is not base64.
std::string from_base64(std::string_view text);

}  // namespace inquest
