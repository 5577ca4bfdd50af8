#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace inquest::server {

// An IPv6 address, or an IPv4 one mapped into IPv6.
using Address = std::array<unsigned char, 16>;

std::optional<Address> read_address(std::string_view text);

// One address, or a range such as 10.0.0.0/8.
struct Network {
    Address first{};
    int fixed_bits = 0;

    static std::optional<Network> read(std::string_view text);
    bool holds(const Address& address) const;
};

bool is_among(const Address& address, std::span<const Network> networks);

// Follows X-Forwarded-For back for as long as each hop is a named proxy. Whatever lies before that was
// written by the client.
Address client_behind(Address peer, std::string_view forwarded_for, std::span<const Network> proxies);

// An IPv6 household has a whole /64 to choose from, which therefore counts as one address.
Address household_of(const Address& address);

}  // namespace inquest::server
