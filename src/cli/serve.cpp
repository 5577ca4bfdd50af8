#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "catalogue/games.hpp"
#include "cli/client.hpp"
#include "cli/data.hpp"
#include "cli/library.hpp"
#include "cli/memory.hpp"
#include "cli/network.hpp"
#include "cli/owner_key.hpp"
#include "server/library_routes.hpp"
#include "server/listener.hpp"
#include "server/recovery_routes.hpp"
#include "server/routes.hpp"
#include "solver/assistant/api.hpp"
#include "table/clearing.hpp"
#include "table/errands.hpp"

namespace inquest::cli {
namespace {

struct ServeFlags {
    int port = 4747;
    bool lan = false;
    std::string public_url;
    std::string data;
    std::string content;
    std::optional<int> idle_days;
    int most_rooms = table::Hub::usual_most_rooms;
    std::vector<std::string> proxies;
    std::vector<std::string> monitors;
    int per_address = 1;
};

Refusable<std::string> origin_of(std::string url) {
    if (url.empty()) return url;
    if (url.ends_with('/')) url.pop_back();
    const std::size_t host = url.starts_with("https://") ? 8 : 7;
    if ((host == 8 || url.starts_with("http://")) && url.size() > host &&
        url.find_first_of("/?# ", host) == std::string::npos)
        return url;
    return refuse(
        "--public-url must be a scheme and a host with no path, such as https://games.example.org.");
}

Refusable<std::vector<server::Network>> networks_in(const std::vector<std::string>& texts,
                                                    std::string_view flag) {
    std::vector<server::Network> networks;
    for (const std::string& text : texts) {
        const auto network = server::Network::read(text);
        if (!network)
            return refuse("{} must be an address or a range, such as 127.0.0.1 or 10.0.0.0/8.", flag);
        networks.push_back(*network);
    }
    return networks;
}

Refusable<server::Policy> policy_of(const ServeFlags& flags) {
    const auto origin = origin_of(flags.public_url);
    if (!origin) return refusal_of(origin);
    const auto proxies = networks_in(flags.proxies, "--proxy");
    if (!proxies) return refusal_of(proxies);
    const auto monitors = networks_in(flags.monitors, "--monitor");
    if (!monitors) return refusal_of(monitors);
    if (flags.per_address < 0 || flags.per_address > 1000)
        return refuse("--per-address must be from 1 to 1000, or 0 for no limits.");
    server::Policy policy{*origin, *proxies, *monitors, flags.per_address};
    policy.most_connections = std::min(policy.most_connections, server::claim_descriptors());
    return policy;
}

// Whatever is not a terminal may be a log, which must hold no key.
std::string how_to_unlock(const std::string& origin, share::ImportStore& keys, const std::string& data) {
    if (isatty(STDOUT_FILENO) != 0) {
        const auto key = owner_key(keys, data);
        if (key)
            return fmt::format(
                "This link unlocks the library and every room. Keep it from players:\n  {}/library#host={}",
                origin, *key);
        spdlog::warn("{}", key.error().reason);
    }
    return fmt::format(
        "To unlock the library, run `inquest host-key` with this server's --data,\n  and enter the key at "
        "{}/library",
        origin);
}

void greet(const ServeFlags& flags, int port, const std::optional<std::string>& address,
           const std::string& unlocking) {
    fmt::print("\n  Inquest is ready at http://localhost:{}\n", port);
    if (address) {
        fmt::print("  Friends can join at {}\n", *address);
        if (flags.lan) fmt::print("\n{}", terminal_qr_code(*address));
    } else {
        fmt::print("  {}\n", flags.lan ? "This machine is on no network that friends could join from."
                                       : "To let phones on your network join, start it with --lan.");
    }
    fmt::print("\n  {}\n", unlocking);
    fmt::print("\n  Games are saved as they are played. Press Ctrl+C to stop.\n\n");
    std::fflush(stdout);
}

Exit serve(const ServeFlags& flags) {
    if (flags.port < 0 || flags.port > 65535)
        return fail(Exit::wrong_usage, "--port must be from 0 to 65535.");
    if (flags.idle_days.value_or(0) < 0) return fail(Exit::wrong_usage, "--idle-days must be 0 or more.");
    if (flags.most_rooms < 1 || flags.most_rooms > 1'000'000)
        return fail(Exit::wrong_usage, "--max-rooms must be from 1 to 1000000.");
    const auto data = data_place(flags.data);
    if (!data) return fail(Exit::wrong_usage, data.error().reason);
    const auto policy = policy_of(flags);
    if (!policy) return fail(Exit::wrong_usage, policy.error().reason);
    if (auto folder = check_content_folder(flags.content); !folder)
        return fail(Exit::wrong_input, folder.error().reason);
    spdlog::set_default_logger(spdlog::stderr_color_mt("inquest"));

    std::optional<table::Services> services;
    std::optional<share::ImportStore> imports;
    try {
        services.emplace(all_games(), *data, flags.content);
        services->loader.follow(imports.emplace(all_games(), *data));
    } catch (const store::DatabaseError& error) {
        return fail(Exit::environment_failed,
                    fmt::format("Cannot use {}: {}.", store::name_of_place(*data), error.what()));
    }
    const auto library = services->loader.current();
    for (const content::Listing& listing : library->listings()) {
        for (const Problem& problem : listing.problems) spdlog::warn("{}", to_string(problem));
    }

    services->loop.errands().after_long_errands(release_free_memory);
    table::Hub hub(*services, flags.most_rooms);
    server::OwnerCheck owner(services->loop, *imports);
    server::LibraryRoutes sharing(*services, *imports, owner);
    server::Routes routes(hub, owner, bundled_client());
    for (const auto& [path, answer] : solver::assistant::routes()) routes.add(path, answer);
    routes.mount(server::LibraryRoutes::prefix, std::bind_front(&server::LibraryRoutes::answer, &sharing));
    server::RecoveryRoutes recovery(hub, owner, *data);
    for (const std::string_view prefix : server::RecoveryRoutes::prefixes)
        routes.mount(prefix, std::bind_front(&server::RecoveryRoutes::answer, &recovery));
    server::Listener listener(hub, std::bind_front(&server::Routes::answer, &routes), *policy);
    const auto port = listener.listen(flags.lan, flags.port);
    if (!port) return fail(Exit::environment_failed, port.error().reason);

    std::optional<std::string> address;
    if (!policy->public_origin.empty()) {
        address = policy->public_origin;
    } else if (const auto host = flags.lan ? lan_address() : std::nullopt) {
        address = fmt::format("http://{}:{}", *host, *port);
    }
    routes.set_public_address(address);
    const std::string origin =
        policy->public_origin.empty() ? fmt::format("http://localhost:{}", *port) : policy->public_origin;
    services->commit({store::ServerAddress{address.value_or(origin)}}, [](const auto& /*failure*/) {});
    greet(flags, *port, address, how_to_unlock(origin, *imports, *data));
    if (!flags.idle_days) table::keep_clearing(hub, {});
    if (flags.idle_days > 0) table::keep_clearing(hub, {std::chrono::days(*flags.idle_days), true});
    services->loop.run();
    listener.drain();
    services->loop.dismiss_workers();
    return Exit::done;
}

}  // namespace

Command serve_command() {
    auto flags = std::make_shared<ServeFlags>();
    return {"serve",
            "Serve the games to browsers",
            {{"--port", &flags->port, "The port to listen on; 0 takes any that is free (4747)"},
             {"--lan", &flags->lan, "Let other devices on the network connect, and print a QR code"},
             {"--public-url", &flags->public_url, "The server's address behind a proxy"},
             {"--proxy", &flags->proxies, "An address or range whose X-Forwarded-For is believed"},
             {"--monitor", &flags->monitors, "An address or range that may read /metrics"},
             {"--per-address", &flags->per_address, "Multiply the limits for one address; 0 lifts them (1)"},
             data_flag(flags->data),
             {"--idle-days", &flags->idle_days,
              "Clear played rooms too, but no campaign, after this many idle days; 0 clears no room at all"},
             {"--max-rooms", &flags->most_rooms, "Open no new room while this many are stored (100000)"},
             content_flag(flags->content)},
            [flags] { return serve(*flags); }};
}

}  // namespace inquest::cli
