#include "server/address.hpp"

#include <arpa/inet.h>
#include <algorithm>
#include <charconv>
#include <string>

namespace inquest::server {
namespace {

constexpr int all_bits = 128;
constexpr Network all_of_ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 96};

Address first_bits(Address address, int bits) {
    for (unsigned char& byte : address) {
        byte &= 0xFF00 >> std::clamp(bits, 0, 8);
        bits -= 8;
    }
    return address;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

// Some load balancers write 192.0.2.1:5000 or [2001:db8::1]:5000.
std::string_view without_port(std::string_view hop) {
    if (hop.starts_with('[')) return hop.substr(1, hop.find(']') - 1);
    return std::ranges::count(hop, ':') == 1 ? hop.substr(0, hop.find(':')) : hop;
}

}  // namespace

std::optional<Address> read_address(std::string_view text) {
    const std::string terminated(text);
    Address address = all_of_ipv4.first;
    if (inet_pton(AF_INET, terminated.c_str(), &address[all_of_ipv4.fixed_bits / 8]) == 1 ||
        inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1)
        return address;
    return std::nullopt;
}

std::optional<Network> Network::read(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto address = read_address(text.substr(0, slash));
    if (!address) return std::nullopt;
    if (slash == std::string_view::npos) return Network{*address, all_bits};
    const std::string_view digits = text.substr(slash + 1);
    unsigned char bits = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), bits);
    const int fixed = bits + (text.find(':') == std::string_view::npos ? all_of_ipv4.fixed_bits : 0);
    if (error != std::errc{} || end != digits.end() || fixed > all_bits) return std::nullopt;
    return Network{first_bits(*address, fixed), fixed};
}

bool Network::holds(const Address& address) const { return first_bits(address, fixed_bits) == first; }

bool is_among(const Address& address, std::span<const Network> networks) {
    return std::ranges::any_of(networks, [&](const Network& network) { return network.holds(address); });
}

Address client_behind(Address peer, std::string_view forwarded_for, std::span<const Network> proxies) {
    while (is_among(peer, proxies)) {
        const std::size_t last_hop = forwarded_for.rfind(',') + 1;
        const auto earlier = read_address(without_port(trimmed(forwarded_for.substr(last_hop))));
        if (!earlier) break;
        peer = *earlier;
        forwarded_for = forwarded_for.substr(0, last_hop == 0 ? 0 : last_hop - 1);
    }
    return peer;
}

Address household_of(const Address& address) {
    return all_of_ipv4.holds(address) ? address : first_bits(address, all_bits / 2);
}

}  // namespace inquest::server
