#include "core/rng.hpp"

#include <sodium.h>

#include "core/crypto.hpp"

namespace inquest {
namespace {

std::array<unsigned char, 8> little_endian(std::uint64_t number) {
    std::array<unsigned char, 8> bytes{};
    for (auto& byte : bytes) byte = std::exchange(number, number >> 8) & 0xff;
    return bytes;
}

}  // namespace

Seed Seed::from_system() {
    Seed seed;
    fill_randomly(seed.bytes);
    return seed;
}

Seed Seed::from_number(std::uint64_t number) { return Seed{}.branch("number", number); }

std::optional<Seed> Seed::from_hex(std::string_view hex) {
    Seed seed;
    if (hex.size() != seed.bytes.size() * 2) return std::nullopt;
    const int failed = sodium_hex2bin(seed.bytes.data(), seed.bytes.size(), hex.data(), hex.size(), nullptr,
                                      nullptr, nullptr);
    return failed != 0 ? std::nullopt : std::optional(seed);
}

std::string Seed::hex() const { return to_hex(bytes); }

Seed Seed::branch(std::string_view purpose, std::uint64_t index) const {
    const auto number = little_endian(index);
    std::string label(number.begin(), number.end());
    label += purpose;
    Seed child;
    crypto_generichash(child.bytes.data(), child.bytes.size(), reinterpret_cast<unsigned char*>(label.data()),
                       label.size(), bytes.data(), bytes.size());
    return child;
}

std::uint64_t Rng::next() {
    if (used_ == block_.size()) {
        crypto_stream_chacha20(block_.data(), block_.size(), little_endian(blocks_++).data(),
                               key_.bytes.data());
        used_ = 0;
    }
    std::uint64_t number = 0;
    for (int shift = 0; shift < 64; shift += 8) number |= std::uint64_t{block_[used_++]} << shift;
    return number;
}

int Rng::below(int bound) {
    assert(bound > 0);
    const auto range = static_cast<std::uint64_t>(bound);
    const std::uint64_t uneven = -range % range;
    std::uint64_t number = next();
    while (number < uneven) number = next();
    return static_cast<int>(number % range);
}

}  // namespace inquest
