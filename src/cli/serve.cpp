#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "assistant/api.hpp"
#include "cli/data.hpp"
#include "cli/games.hpp"
#include "cli/network.hpp"
#include "server/listener.hpp"
#include "server/routes.hpp"
#include "table/clearing.hpp"

namespace inquest::cli {
namespace {

struct ServeFlags {
    int port = 4747;
    bool lan = false;
    std::string public_url;
    std::string data;
    std::string content;
    int idle_days = 180;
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

void greet(const ServeFlags& flags, int port, const std::optional<std::string>& address) {
    fmt::print("\n  Inquest is ready at http://localhost:{}\n", port);
    if (address) {
        fmt::print("  Friends can join at {}\n", *address);
        if (flags.lan) fmt::print("\n{}", terminal_qr_code(*address));
    } else {
        fmt::print("  {}\n", flags.lan ? "This machine is on no network that friends could join from."
                                       : "To let phones on your network join, start it with --lan.");
    }
    fmt::print("\n  Games are saved as they are played. Press Ctrl+C to stop.\n\n");
    std::fflush(stdout);
}

Exit serve(const ServeFlags& flags) {
    if (flags.port < 0 || flags.port > 65535)
        return fail(Exit::wrong_usage, "--port must be from 0 to 65535.");
    if (flags.idle_days < 0) return fail(Exit::wrong_usage, "--idle-days must be 0 or more.");
    const auto data = data_place(flags.data);
    if (!data) return fail(Exit::wrong_usage, data.error().reason);
    const auto origin = origin_of(flags.public_url);
    if (!origin) return fail(Exit::wrong_usage, origin.error().reason);
    if (auto folder = check_content_folder(flags.content); !folder)
        return fail(Exit::wrong_input, folder.error().reason);
    spdlog::set_default_logger(spdlog::stderr_color_mt("inquest"));

    std::optional<table::Services> services;
    try {
        services.emplace(all_games(), *data, flags.content);
    } catch (const store::DatabaseError& error) {
        return fail(Exit::environment_failed,
                    fmt::format("Cannot use {}: {}.", store::name_of_place(*data), error.what()));
    }
    const auto library = services->shelves.current();
    for (const content::Listing& listing : library->listings()) {
        for (const Problem& problem : listing.problems) spdlog::warn("{}", to_string(problem));
    }

    table::Hub hub(*services);
    server::Routes routes(hub);
    for (const auto& [path, answer] : assistant::routes()) routes.add(path, answer);
    const auto port = server::listen({hub, std::bind_front(&server::Routes::answer, &routes), *origin},
                                     flags.lan, flags.port);
    if (!port) return fail(Exit::environment_failed, port.error().reason);

    std::optional<std::string> address;
    if (!origin->empty()) {
        address = *origin;
    } else if (const auto host = flags.lan ? lan_address() : std::nullopt) {
        address = fmt::format("http://{}:{}", *host, *port);
    }
    routes.set_public_address(address);
    greet(flags, *port, address);
    if (flags.idle_days > 0) table::keep_clearing(hub, std::chrono::days(flags.idle_days));
    services->loop.run();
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
             data_flag(flags->data),
             {"--idle-days", &flags->idle_days,
              "Clear rooms with no campaign after this many idle days; 0 never does (180)"},
             {"--content", &flags->content, "A folder of your own card sets, boards and cases"}},
            [flags] { return serve(*flags); }};
}

}  // namespace inquest::cli
