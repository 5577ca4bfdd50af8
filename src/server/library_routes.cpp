#include "server/library_routes.hpp"

#include <algorithm>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "server/api_types.hpp"
#include "share/unpack.hpp"
#include "table/metrics.hpp"
#include "table/run_errand.hpp"

namespace inquest::server {
namespace {

using share::Change;
using share::Replacing;

// One request, on an errand's thread.
struct Errand {
    std::string body;
    share::ImportStore& imports;
    content::LibraryLoader& loader;
};

HttpResponse report(int status, const ImportReport& made) {
    return {.status = status, .body = encode(made).text};
}

template <Replacing Whether>
HttpResponse import_file(const Errand& errand) {
    const share::Checked checked = share::check_file(errand.loader.games(), errand.body, "");
    if (auto problems = checked.problems(); !problems.empty()) {
        std::string first = to_string(problems.front());
        // An upload has no name to put before the colon.
        if (problems.front().file.empty()) first.erase(0, first.find_first_not_of(": "));
        return report(unusable, {.problems = std::move(problems), .error = std::move(first)});
    }
    const auto works = errand.imports.add(checked.packs, Whether);
    if (!works) return report(out_of_space, {.error = works.error().reason});
    if (const auto other = std::ranges::find(*works, Change::differs, &share::Imported::change);
        other != works->end()) {
        return report(conflict, {.works = *works,
                                 .error = fmt::format("Another version of {} is here already.",
                                                      in_quotes(other->title))});
    }
    errand.loader.complete();
    return report(200, {.works = *works});
}

HttpResponse export_work(const Errand& errand) {
    const auto library = errand.loader.complete();
    auto pack =
        decode<ExportQuery>(errand.body, "request")
            .and_then([&](const ExportQuery& query) {
                return library->listing(query.game, {query.kind, query.id});
            })
            .and_then([&](const content::Listing* listing) { return share::pack_work(*library, *listing); });
    if (!pack) return error_response(bad_request, pack.error().reason);
    return {.type = "application/zip", .body = std::move(pack->zip)};
}

HttpResponse remove_import(const Errand& errand) {
    const auto removed = decode<Removal>(errand.body, "request").and_then([&](const Removal& removal) {
        return errand.imports.remove(removal.id);
    });
    if (!removed) return error_response(bad_request, removed.error().reason);
    errand.loader.complete();
    return {.body = "{}"};
}

HttpResponse make_key(const Errand& errand) {
    return {.body = encode(HostKey{errand.imports.make_host_key()}).text};
}

struct Route {
    std::string_view path;
    HttpResponse (*answer)(const Errand&);
};

constexpr std::array routes{
    Route{upload_paths[0], import_file<Replacing::forbidden>},
    Route{upload_paths[1], import_file<Replacing::allowed>},
    Route{"/api/library/export", export_work},
    Route{"/api/library/remove", remove_import},
    Route{"/api/library/key", make_key},
};

}  // namespace

void LibraryRoutes::answer(const HttpRequest& request, const Respond& respond) {
    if (request.path == prefix) {
        if (request.method != "GET") return respond(method_must_be("GET"));
        return work_out(request, respond, [this, key = request.host_key] {
            const LibraryAccess access{owner_.accepts(key), static_cast<int>(share::largest_upload)};
            return HttpResponse{.body = encode(access).text};
        });
    }
    const auto* route = std::ranges::find(routes, request.path, &Route::path);
    if (route == routes.end()) return respond(no_such_route());
    if (request.method != "POST") return respond(method_must_be("POST"));
    if (request.unread > share::largest_upload) {
        table::metrics().count_refusal(table::Limit::size);
        return respond(error_response(body_too_large, share::too_large().reason));
    }
    owner_.require(request, respond, [this, route, request = request, respond]() mutable {
        if (request.unread > 0) return respond({.status = send_the_body});
        work_out(request, respond, [this, route, body = std::move(request.body)]() mutable {
            return route->answer({std::move(body), imports_, services_.loader});
        });
    });
}

void LibraryRoutes::work_out(const HttpRequest& request, const Respond& respond,
                             std::function<Refusable<HttpResponse>()> task) {
    if (const auto space = services_.loop.errands().check_space(request.visitor); !space)
        return respond(error_response(too_many_requests, space.error().reason));
    table::run_errand<HttpResponse>(
        services_.loop, request.visitor, std::move(task),
        [respond](Refusable<HttpResponse> answer) {
            respond(answer ? *std::move(answer) : error_response(unavailable, answer.error().reason));
        },
        request.stop);
}

}  // namespace inquest::server
