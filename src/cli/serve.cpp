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
#include "server/health.hpp"
#include "server/listener.hpp"
#include "server/runtime.hpp"
#include "server/server_routes.hpp"
#include "server/work_queue.hpp"
#include "service/clearing.hpp"

namespace inquest::cli {
namespace {

constexpr int usual_port = 4747;

struct ServeFlags {
    int port = usual_port;
    bool lan = false;
    bool container = false;
    std::string public_url;
    std::string data;
    std::string content;
    std::optional<int> idle_days;
    int most_rooms = service::RoomRegistry::usual_most_rooms;
    std::vector<std::string> proxies;
    std::vector<std::string> monitors;
    int per_address = 1;
};

// The origin, and the path without its last slash.
Refusable<std::pair<std::string, std::string>> split_public_url(std::string url) {
    if (url.empty()) return {};
    if (url.ends_with('/')) url.pop_back();
    const std::size_t host = url.starts_with("https://") ? 8 : 7;
    const std::size_t slash = std::min(url.find('/', host), url.size());
    const std::string path = url.substr(slash);
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("/-_~").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if ((host == 8 || url.starts_with("http://")) && slash > host &&
        url.find_first_of("?# ") == std::string::npos && std::ranges::all_of(path, is_plain) &&
        (path + '/').find("//") == std::string::npos)
        return std::pair(url.substr(0, slash), path);
    return refuse(
        "--public-url must be like https://games.example.org or https://example.org/games/. "
        "Its path may hold letters, digits, hyphens and underscores.");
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
    const auto url = split_public_url(flags.public_url);
    if (!url) return refusal_of(url);
    const auto proxies = networks_in(flags.proxies, "--proxy");
    if (!proxies) return refusal_of(proxies);
    const auto monitors = networks_in(flags.monitors, "--monitor");
    if (!monitors) return refusal_of(monitors);
    if (flags.per_address < 0 || flags.per_address > 1000)
        return refuse("--per-address must be from 1 to 1000, or 0 for no limits.");
    server::Policy policy{url->first, url->second, *proxies, *monitors, flags.per_address};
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
    } else if (flags.container) {
        fmt::print("  To invite friends, open it by the network address of the container's host.\n");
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

    std::optional<server::Runtime> runtime;
    std::optional<share::ImportStore> imports;
    try {
        runtime.emplace(all_games(), *data, flags.content);
        runtime->loader.follow(imports.emplace(all_games(), *data));
    } catch (const store::DatabaseError& error) {
        return fail(Exit::environment_failed,
                    fmt::format("Cannot use {}: {}.", store::name_of_place(*data), error.what()));
    }
    const auto library = runtime->loader.current();
    for (const content::Listing& listing : library->listings()) {
        for (const Problem& problem : listing.problems) spdlog::warn("{}", to_string(problem));
    }

    runtime->loop.work_queue().after_long_tasks(release_free_memory);
    service::RoomRegistry registry(runtime->context, flags.most_rooms);
    service::Api api(registry, *imports);
    server::add_server_routes(api, bundled_client());
    server::Listener listener(runtime->loop, api, *policy);
    const auto port = listener.listen(flags.lan || flags.container, flags.port);
    if (!port) return fail(Exit::environment_failed, port.error().reason);

    std::optional<std::string> address;
    if (!policy->public_origin.empty()) {
        address = policy->public_origin + policy->public_path;
    } else if (const auto host = flags.lan ? lan_address() : std::nullopt) {
        address = fmt::format("http://{}:{}", *host, *port);
    }
    api.public_address = address;
    const std::string origin =
        policy->public_origin.empty() ? fmt::format("http://localhost:{}", *port) : *address;
    runtime->context.commit({store::ServerAddress{address.value_or(origin)}}, [](const auto& /*failure*/) {});
    greet(flags, *port, address, how_to_unlock(origin, *imports, *data));
    if (!flags.idle_days) service::keep_clearing(registry, {});
    if (flags.idle_days > 0) service::keep_clearing(registry, {std::chrono::days(*flags.idle_days), true});
    runtime->loop.run();
    listener.drain();
    runtime->loop.dismiss_workers();
    return Exit::done;
}

}  // namespace

Command serve_command() {
    auto flags = std::make_shared<ServeFlags>();
    return {
        "serve",
        "Serve the games to browsers",
        {{"--port", &flags->port, "The port to listen on; 0 takes any that is free (4747)"},
         {"--lan", &flags->lan, "Let other devices on the network connect, and print a QR code"},
         {"--container", &flags->container, "Let other devices connect, but give out no address of its own"},
         {"--public-url", &flags->public_url, "The server's address behind a proxy, which may have a path"},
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

Command health_command() {
    auto port = std::make_shared<int>(usual_port);
    return {"health",
            "Say whether a server on this machine is ready",
            {{"--port", port.get(), "The server's port (4747)"}},
            [port] {
                if (*port < 1 || *port > 65535)
                    return fail(Exit::wrong_usage, "--port must be from 1 to 65535.");
                if (const auto ready = server::check_health(*port); !ready)
                    return fail(Exit::environment_failed, ready.error().reason);
                fmt::print("Ready.\n");
                return Exit::done;
            }};
}

}  // namespace inquest::cli
