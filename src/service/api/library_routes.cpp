// Export, import and removal, which are for the server's owner alone: a case's file holds its answers.

#include <algorithm>

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "service/api/api.hpp"
#include "service/api/types.hpp"
#include "share/unpack.hpp"

namespace inquest::service {
namespace {

using share::Change;
using share::Replacing;

HttpResponse report(Status status, const ImportReport& made) {
    return {.status = status, .body = encode(made).text};
}

template <Replacing Whether>
HttpResponse import_file(Api& api, const std::string& body) {
    const share::Checked checked = share::check_file(api.context.loader.games(), body, "");
    if (auto problems = checked.problems(); !problems.empty()) {
        std::string first = to_string(problems.front());
        // An upload has no name to put before the colon.
        if (problems.front().file.empty()) first.erase(0, first.find_first_not_of(": "));
        return report(Status::unprocessable_entity,
                      {.problems = std::move(problems), .error = std::move(first)});
    }
    const auto works = api.imports.add(checked.packs, Whether);
    if (!works) return report(Status::insufficient_storage, {.error = works.error().reason});
    if (const auto other = std::ranges::find(*works, Change::differs, &share::Imported::change);
        other != works->end()) {
        return report(Status::conflict, {.works = *works,
                                         .error = fmt::format("Another version of {} is here already.",
                                                              in_quotes(*other->replaces))});
    }
    api.context.loader.complete();
    return report(Status::ok, {.works = *works});
}

HttpResponse export_work(Api& api, const std::string& body) {
    const auto library = api.context.loader.complete();
    auto pack =
        decode<ExportQuery>(body, "request")
            .and_then([&](const ExportQuery& query) {
                return library->listing(query.game, {query.kind, query.id});
            })
            .and_then([&](const content::Listing* listing) { return share::pack_work(*library, *listing); });
    if (!pack) return error_response(Status::bad_request, pack.error().reason);
    return {.type = "application/zip", .body = std::move(pack->zip)};
}

HttpResponse remove_import(Api& api, const std::string& body) {
    const auto removed = decode<Removal>(body, "request").and_then([&](const Removal& removal) {
        return api.imports.remove(removal.id);
    });
    if (!removed) return error_response(Status::bad_request, removed.error().reason);
    api.context.loader.complete();
    return {.body = "{}"};
}

HttpResponse make_key(Api& api, const std::string& /*body*/) {
    return {.body = encode(HostKey{api.imports.make_host_key()}).text};
}

void access(Api& api, const HttpRequest& request, const Respond& respond) {
    api.work_out(request, respond, [is_owner = api.owner_check(request)] {
        return json_response(encode(LibraryAccess{is_owner(), static_cast<int>(share::largest_upload)}));
    });
}

}  // namespace

void add_library_routes(Api& api) {
    api.get("/api/library", access);
    api.post_for_owner(upload_paths[0], import_file<Replacing::forbidden>);
    api.post_for_owner(upload_paths[1], import_file<Replacing::allowed>);
    api.post_for_owner("/api/library/export", export_work);
    api.post_for_owner("/api/library/remove", remove_import);
    api.post_for_owner("/api/library/key", make_key);
}

}  // namespace inquest::service
