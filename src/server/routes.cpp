#include "server/routes.hpp"

#include <algorithm>

#include "content/picture.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "server/api_types.hpp"
#include "table/edits.hpp"
#include "table/metrics.hpp"
#include "table/run_errand.hpp"

namespace inquest::server {
namespace {

Json list_scores(store::Store& store, const table::Device& device) {
    std::vector<Score> scores;
    for (const store::ScoreRow& row : store.scores(device)) {
        scores.push_back({row.name, row.game, row.level, row.wins, row.losses, row.wrong_accusations});
    }
    return encode(scores);
}

// A player who could read the counts could tell from them which room codes are right.
HttpResponse metrics_for(const HttpRequest& request) {
    if (!request.from_monitor)
        return error_response(forbidden,
                              "The metrics are for addresses named with --monitor. Behind a proxy, name that "
                              "with --proxy too.");
    return {.type = "text/plain; version=0.0.4", .body = table::metrics().text()};
}

bool is_file_id(std::string_view id) {
    return id.size() <= 64 && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.") == id.npos;
}

}  // namespace

void Routes::answer(const HttpRequest& request, const Respond& respond) {
    struct Route {
        std::string_view method;
        std::string_view path;
        void (Routes::*handler)(const HttpRequest&, const Respond&);
    };
    static constexpr std::array api{
        Route{"GET", "/api/catalog", &Routes::catalog},
        Route{"POST", "/api/scene", &Routes::scene},
        Route{"POST", "/api/rooms", &Routes::rooms},
        Route{"POST", "/api/scores", &Routes::scores},
    };
    for (const auto& [prefix, router] : mounted_) {
        if (request.path.starts_with(prefix)) return router(request, respond);
    }
    if (added_.contains(request.path)) return calculate(request, respond);
    const auto* route = std::ranges::find(api, request.path, &Route::path);
    if (route == api.end() && request.path.starts_with("/api/")) return respond(no_such_route());
    const std::string_view method = route != api.end() ? route->method : "GET";
    if (request.method != method) return respond(method_must_be(method));
    if (route != api.end()) return (this->*route->handler)(request, respond);
    if (request.path == "/healthz") return health(respond);
    if (request.path == "/metrics") return respond(metrics_for(request));
    if (request.path.starts_with("/art/")) return art(request, respond);
    respond(client_file(client_, request.path));
}

void Routes::health(const Respond& respond) {
    services_.read<store::Head>(
        [](store::Store& store) { return store.head(""); },
        [respond](const Refusable<store::Head>& read) {
            respond(read ? HttpResponse{.type = "text/plain", .body = "ok\n"}
                         : error_response(unavailable, "The database cannot be read."));
        });
}

void Routes::work_out(const HttpRequest& request, const Respond& respond,
                      std::function<Refusable<Json>()> task) {
    if (const auto space = services_.loop.errands().check_space(request.visitor); !space)
        return respond(error_response(too_many_requests, space.error().reason));
    table::run_errand<Json>(services_.loop, request.visitor, std::move(task), as_json(respond), request.stop);
}

void Routes::catalog(const HttpRequest& request, const Respond& respond) {
    work_out(request, respond,
             [&loader = services_.loader, &owner = owner_, address = address_, key = request.host_key] {
                 Catalog catalog{.works = loader.current()->listings(), .address = address};
                 // Rooms need the catalog even while the database, and so the key, cannot be read.
                 if (!table::guarded([&]() -> Refusable<bool> { return owner.accepts(key); }).value_or(false))
                     std::ranges::transform(catalog.works, catalog.works.begin(), content::without_spoilers);
                 for (const Game* game : loader.games())
                     catalog.games.push_back({game->info(), game->bots(), *game->complete_options({})});
                 return encode(catalog);
             });
}

void Routes::scene(const HttpRequest& request, const Respond& respond) {
    work_out(request, respond, [&loader = services_.loader, body = request.body]() -> Refusable<Json> {
        const auto query = decode<SceneQuery>(body, "request");
        if (!query) return refusal_of(query);
        const auto game = find_game(loader.games(), query->game);
        if (!game) return refusal_of(game);
        return loader.current()->gather(**game, query->options).and_then([&](const std::vector<Work>& works) {
            return (*game)->scene(query->options, works);
        });
    });
}

void Routes::rooms(const HttpRequest& request, const Respond& respond) {
    const auto order = decode<table::NewRoom>(request.body, "request");
    if (!order) return as_json(respond)(refusal_of(order));
    const auto allowed = services_.loop.errands().check_space(request.visitor).and_then([&] {
        return request.visitor->found_room();
    });
    if (!allowed) return respond(error_response(too_many_requests, allowed.error().reason));
    hub_.found(*order, request.visitor, [respond](const Refusable<std::string>& code) {
        as_json(respond)(code.map([](const std::string& founded) { return encode(Founded{founded}); }));
    });
}

void Routes::scores(const HttpRequest& request, const Respond& respond) {
    const auto query = decode<ScoresQuery>(request.body, "request");
    const auto device = query.and_then([](const ScoresQuery& asked) { return table::device_of(asked.key); });
    if (!device) return as_json(respond)(refusal_of(device));
    for (const auto& name : {query->reset, query->remove}) {
        if (name && table::tidy_name(*name) != *name)
            return respond(error_response(bad_request, "No player can have that name."));
    }
    const auto list = [this, respond, device = *device](const std::optional<store::Failure>& failure) {
        if (failure) return respond(response_to(table::report_fault(failure->cause).value()));
        services_.read<Json>([device](store::Store& store) { return list_scores(store, device); },
                             as_json(respond));
    };
    store::Batch clearing;
    if (query->reset) clearing.emplace_back(store::ClearScores{*device, *query->reset, true});
    if (query->remove) clearing.emplace_back(store::ClearScores{*device, *query->remove, false});
    clearing.empty() ? list(std::nullopt) : services_.commit(std::move(clearing), list);
}

void Routes::calculate(const HttpRequest& request, const Respond& respond) {
    if (request.method != "POST") return respond(method_must_be("POST"));
    work_out(request, respond,
             [&loader = services_.loader, calculation = added_.at(request.path), body = request.body] {
                 return calculation(body, loader);
             });
}

// A table keeps its own copy of each picture, which is served even after the original has changed.
void Routes::art(const HttpRequest& request, const Respond& respond) {
    const std::string id = request.path.substr(5);
    using Bytes = std::shared_ptr<const std::string>;
    const auto type = is_file_id(id) ? content::picture_type(id) : std::nullopt;
    const auto send = [respond, type](const Refusable<Bytes>& bytes) {
        if (!bytes) return respond(response_to(bytes.error()));
        if (!type || !*bytes) return respond(error_response(not_found, "There is no such picture."));
        respond({.type = std::string(*type), .body = **bytes, .immutable = true, .untrusted = true});
    };
    if (!type) return send(nullptr);
    if (const auto file = services_.loader.latest()->find_file(id)) return send(file->bytes);
    // On PostgreSQL it may belong to an import that only another node has seen so far.
    const auto look_again = [this, id, send, visitor = request.visitor,
                             stop = request.stop](const Refusable<Bytes>& stored) {
        if (!stored || *stored || !services_.cluster) return send(stored);
        table::run_errand<Bytes>(
            services_.loop, visitor,
            [&loader = services_.loader, id] {
                return loader.complete()->find_file(id).value_or(File{}).bytes;
            },
            send, stop);
    };
    services_.read<Bytes>(
        [id](store::Store& store) { return store.file(id).value_or(store::FileRow{}).bytes; }, look_again);
}

}  // namespace inquest::server
