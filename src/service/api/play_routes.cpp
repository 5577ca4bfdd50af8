// The routes that playing needs besides a room's messages.

#include <algorithm>
#include <mutex>

#include "content/generating/requests.hpp"
#include "content/picture.hpp"
#include "content/picture_metadata.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "room/documents.hpp"
#include "service/api/api.hpp"
#include "service/api/types.hpp"
#include "solver/daily_puzzle.hpp"

namespace inquest::service {
namespace {

void health(Api& api, const HttpRequest& /*request*/, const Respond& respond) {
    api.context.read<store::Head>(
        [](store::Store& store) { return store.head(""); },
        [respond](const Refusable<store::Head>& read) {
            respond(read ? HttpResponse{.type = "text/plain", .body = "ok\n"}
                         : error_response(Status::service_unavailable, "The database cannot be read."));
        });
}

void catalog(Api& api, const HttpRequest& request, const Respond& respond) {
    api.work_out(request, respond, [&api, is_owner = api.owner_check(request)] {
        Catalog catalog{.works = api.context.loader.current()->listings(), .address = api.public_address};
        // Rooms need the catalog even while the database, and so the key, cannot be read.
        if (!guarded([&]() -> Refusable<bool> { return is_owner(); }).value_or(false))
            std::ranges::transform(catalog.works, catalog.works.begin(), content::without_spoilers);
        for (const Game* game : api.context.loader.games())
            catalog.games.push_back({game->info(), game->bots(), *game->complete_options({})});
        return json_response(encode(catalog));
    });
}

// Every visitor to a lobby asks for its scene, and a case is slow to generate. So one sample of each
// difficulty stands for all new cases, and the day's case is kept until the next day's is asked for.
class SampleWorks {
public:
    Refusable<std::vector<Work>> gather(const content::Library& library, const Game& game,
                                        const Json& options) {
        const auto requests = game.to_generate(options, {Seed{}, content::today()});
        if (!requests || requests->empty()) return library.gather(game, options);
        const GeneratorRequest& request = requests->front();
        const std::string kind =
            fmt::format("{} {} {}", game.info().id, request.difficulty, request.day.has_value());
        {
            const std::scoped_lock lock(mutex_);
            const auto kept = samples_.find(kind);
            if (kept != samples_.end() && kept->second.day == request.day) return kept->second.works;
        }
        auto works = library.gather(game, options, Seed{});
        const std::scoped_lock lock(mutex_);
        if (works) samples_[kind] = {request.day, *works};
        return works;
    }

private:
    struct Sample {
        std::optional<std::string> day;
        std::vector<Work> works;
    };

    std::mutex mutex_;
    std::map<std::string, Sample> samples_;
};

Refusable<Json> scene_for(content::LibraryLoader& loader, const std::string& body) {
    const auto query = decode<SceneQuery>(body, "request");
    if (!query) return refusal_of(query);
    const auto game = find_game(loader.games(), query->game);
    if (!game) return refusal_of(game);
    static SampleWorks samples;
    return samples.gather(*loader.current(), **game, query->options)
        .and_then([&](const std::vector<Work>& works) { return (*game)->scene(query->options, works); });
}

void scene(Api& api, const HttpRequest& request, const Respond& respond) {
    api.work_out(request, respond,
                 [&api, body = request.body] { return json_response(scene_for(api.context.loader, body)); });
}

void puzzle(Api& api, const HttpRequest& request, const Respond& respond) {
    api.work_out(request, respond, [&api] {
        const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
        return json_response(solver::daily_puzzle(*api.context.loader.current(), today));
    });
}

void create_room(Api& api, const HttpRequest& request, const Respond& respond) {
    const auto order = decode<room::NewRoom>(request.body, "request");
    if (!order) return respond(response_to(order.error()));
    const auto allowed = api.context.executor.check_queue_space(request.quota).and_then([&] {
        return request.quota->pay_for_room(api.context.executor.now());
    });
    if (!allowed) return respond(error_response(Status::too_many_requests, allowed.error().reason));
    api.registry.create_room(*order, request.quota, [respond](const Refusable<std::string>& code) {
        respond(code ? json_response(encode(Founded{*code})) : response_to(code.error()));
    });
}

Json list_scores(store::Store& store, const room::Device& device) {
    std::vector<Score> scores;
    for (const store::ScoreRow& row : store.scores(device))
        scores.push_back({row.name, row.game, row.level, row.wins, row.losses, row.wrong_accusations});
    constexpr int most_games = 500;
    for (const store::ResultRow& row : store.results(device, most_games)) {
        const auto score = std::ranges::find_if(scores, [&](const Score& each) {
            return each.name == row.name && each.game == row.game && each.level == row.level;
        });
        const auto result = decode<room::ResultDocument>(row.document, "result");
        if (score == scores.end() || !result) continue;
        score->games.push_back({timestamp(row.finished_at), result->won, result->score, result->case_title});
    }
    return encode(scores);
}

void scores(Api& api, const HttpRequest& request, const Respond& respond) {
    const auto query = decode<ScoresQuery>(request.body, "request");
    const auto device = query.and_then([](const ScoresQuery& asked) { return room::device_of(asked.key); });
    if (!device) return respond(response_to(device.error()));
    for (const auto& name : {query->reset, query->remove}) {
        if (name && room::tidy_name(*name) != *name)
            return respond(error_response(Status::bad_request, "No player can have that name."));
    }
    const auto list = [&api, respond, device = *device](const std::optional<store::Failure>& failure) {
        if (failure) return respond(response_to(report_fault(failure->cause).value()));
        api.context.read<Json>(
            [device](store::Store& store) { return list_scores(store, device); },
            [respond](Refusable<Json> scores) { respond(json_response(std::move(scores))); });
    };
    store::Batch clearing;
    if (query->reset) clearing.emplace_back(store::ClearScores{*device, *query->reset, true});
    if (query->remove) clearing.emplace_back(store::ClearScores{*device, *query->remove, false});
    clearing.empty() ? list(std::nullopt) : api.context.commit(std::move(clearing), list);
}

bool is_file_id(std::string_view id) {
    return id.size() <= 64 && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.") == id.npos;
}

// A table keeps its own copy of each picture, which is served even after the original has changed.
void art(Api& api, const HttpRequest& request, const Respond& respond) {
    const Context& context = api.context;
    const std::string id = request.path.substr(5);
    using Bytes = std::shared_ptr<const std::string>;
    const auto type = is_file_id(id) ? content::picture_type(id) : std::nullopt;
    const auto send = [respond, type](const Refusable<Bytes>& bytes) {
        if (!bytes) return respond(response_to(bytes.error()));
        if (!type || !*bytes) return respond(error_response(Status::not_found, "There is no such picture."));
        respond({.type = std::string(*type),
                 .body = content::without_metadata(**bytes),
                 .immutable = true,
                 .untrusted = true});
    };
    if (!type) return send(nullptr);
    if (const auto file = context.loader.latest()->find_file(id)) return send(file->bytes);
    // On PostgreSQL it may belong to an import that only another node has seen so far.
    const auto look_again = [&context, id, send, quota = request.quota](const Refusable<Bytes>& stored) {
        if (!stored || *stored || !context.storage.is_shared()) return send(stored);
        context.compute_for<Bytes>(
            quota, [&context, id] { return context.loader.complete()->find_file(id).value_or(File{}).bytes; },
            send);
    };
    context.read<Bytes>([id](store::Store& store) { return store.file(id).value_or(store::FileRow{}).bytes; },
                        look_again);
}

}  // namespace

void add_play_routes(Api& api) {
    api.get("/healthz", health);
    api.get("/api/catalog", catalog);
    api.post("/api/scene", scene);
    api.get("/api/puzzle", puzzle);
    api.post("/api/rooms", create_room);
    api.post("/api/scores", scores);
    api.get("/art/", art);
}

}  // namespace inquest::service
