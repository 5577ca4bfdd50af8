#include "core/crypto.hpp"

#include <sodium.h>
#include <array>
#include <stdexcept>

namespace inquest {

std::string digest(std::string_view bytes) {
    std::array<unsigned char, 20> hash{};
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                       bytes.size(), nullptr, 0);
    return to_hex(hash);
}

std::string random_token() {
    std::array<unsigned char, 16> token{};
    fill_randomly(token);
    return to_hex(token);
}

void fill_randomly(std::span<unsigned char> bytes) {
    static const bool ready = sodium_init() >= 0;
    if (!ready) throw std::runtime_error("the system's source of randomness is not available");
    randombytes_buf(bytes.data(), bytes.size());
}

std::string to_hex(std::span<const unsigned char> bytes) {
    std::string hex(bytes.size() * 2, '\0');
    sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
    return hex;
}

std::string to_base64(std::string_view bytes) {
    std::string text(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL) - 1, '\0');
    sodium_bin2base64(text.data(), text.size() + 1, reinterpret_cast<const unsigned char*>(bytes.data()),
                      bytes.size(), sodium_base64_VARIANT_ORIGINAL);
    return text;
}

std::string from_base64(std::string_view text) {
    std::string bytes(text.size(), '\0');
    std::size_t size = 0;
    const char* end = nullptr;
    const int failed =
        sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                          text.size(), " \t\r\n=", &size, &end, sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
    bytes.resize(failed == 0 ? size : 0);
    return bytes;
}

}  // namespace inquest
