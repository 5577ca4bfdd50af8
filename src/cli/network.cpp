#include "cli/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <algorithm>
#include <array>
#include <memory>
#include <qrcodegen/qrcodegen.hpp>

namespace inquest::cli {
namespace {

// Bridges and tunnels have addresses too, but a phone cannot reach them.
bool is_virtual(std::string_view interface) {
    constexpr std::array prefixes{"docker", "br-", "veth", "virbr", "tun", "tap", "wg"};
    return std::ranges::any_of(prefixes, [&](const char* prefix) { return interface.starts_with(prefix); });
}

}  // namespace

std::optional<std::string> lan_address() {
    ifaddrs* list = nullptr;
    if (getifaddrs(&list) != 0) return std::nullopt;
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(list, freeifaddrs);
    std::optional<std::string> fallback;
    for (const ifaddrs* entry = list; entry != nullptr; entry = entry->ifa_next) {
        if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
        if ((entry->ifa_flags & IFF_LOOPBACK) != 0 || (entry->ifa_flags & IFF_UP) == 0) continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(),
                  text.size());
        if (!is_virtual(entry->ifa_name)) return text.data();
        fallback = text.data();
    }
    return fallback;
}

std::string terminal_qr_code(const std::string& text) {
    constexpr int margin = 2;
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
    std::string drawing;
    for (int y = -margin; y < code.getSize() + margin; y += 2) {
        drawing += "  \x1b[30;107m";
        for (int x = -margin; x < code.getSize() + margin; ++x) {
            drawing += blocks[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
        }
        drawing += "\x1b[0m\n";
    }
    return drawing;
}

}  // namespace inquest::cli
