// The studio, which is for the server's owner alone: a draft holds its answers.

#include <ctime>

#include "content/work_reports.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/text.hpp"
#include "room/documents.hpp"
#include "service/api/api.hpp"
#include "service/api/studio_types.hpp"
#include "service/api/types.hpp"
#include "share/unpack.hpp"
#include "share/zip.hpp"

namespace inquest::service {
namespace {

using Proofs = content::FileScan::Proofs;

template <class Query, Refusable<HttpResponse> (*Answer)(Api&, const Query&)>
HttpResponse decoded(Api& api, const std::string& body) {
    const auto query = decode<Query>(body, "request");
    if (!query) return response_to(query.error());
    auto answer = Answer(api, *query);
    return answer ? *std::move(answer) : response_to(answer.error());
}

HttpResponse as_zip(std::string bytes) { return {.type = "application/zip", .body = std::move(bytes)}; }

HttpResponse as_files(const Refusable<share::Archive>& archive) {
    const auto files = archive.and_then(studio::files_of);
    return files ? json_response(encode(*files)) : response_to(files.error());
}

Refusable<studio::Opened> stored_draft(Api& api, const DraftQuery& query) {
    return studio::open_draft(*api.context.storage.connect(), query.draft, query.version);
}

Refusable<content::Library> drafted_work(Api& api, const WorkQuery& query, Proofs proofs) {
    const auto draft = stored_draft(api, {query.draft});
    if (!draft) return refusal_of(draft);
    auto work = studio::read_work(api.context.loader.games(), draft->files, query.entry, proofs);
    if (work.listings().empty()) return refuse("The draft has no work in {}.", in_quotes(query.entry));
    return work;
}

HttpResponse draft_list(Api& api, const std::string& /*body*/) {
    return json_response(encode(studio::list_drafts(*api.context.storage.connect())));
}

Refusable<HttpResponse> draft_history(Api& api, const DraftQuery& query) {
    return json_response(encode(studio::history_of(*api.context.storage.connect(), query.draft)));
}

Refusable<HttpResponse> draft_open(Api& api, const DraftQuery& query) {
    const auto draft = stored_draft(api, query);
    if (!draft) return refusal_of(draft);
    auto files = studio::files_of(draft->files);
    if (!files) return refusal_of(files);
    return json_response(encode(OpenDraft{draft->version, *std::move(files)}));
}

Refusable<HttpResponse> draft_save(Api& api, const studio::Edit& edit) {
    const auto version = studio::save_draft(*api.context.storage.connect(), edit, std::time(nullptr));
    if (!version) return refusal_of(version);
    return json_response(encode(SavedDraft{*version}));
}

Refusable<HttpResponse> draft_delete(Api& api, const DraftQuery& query) {
    studio::delete_draft(*api.context.storage.connect(), query.draft);
    return HttpResponse{.body = "{}"};
}

Refusable<HttpResponse> draft_zip(Api& api, const DraftQuery& query) {
    const auto draft = stored_draft(api, query);
    if (!draft) return refusal_of(draft);
    return as_zip(share::zip_up(draft->files));
}

HttpResponse unzipped_files(Api& /*api*/, const std::string& body) {
    return as_files(share::open_file(body));
}

Refusable<HttpResponse> copied_files(Api& api, const ExportQuery& query) {
    return as_files(studio::copy_of(*api.context.loader.complete(), query.game, {query.kind, query.id}));
}

Refusable<HttpResponse> generated_files(Api& api, const GeneratorQuery& query) {
    const auto game = find_game(api.context.loader.games(), query.game);
    if (!game) return refusal_of(game);
    return as_files(studio::generated(**game, query.difficulty));
}

Refusable<HttpResponse> work_check(Api& api, const WorkQuery& query) {
    const auto work = drafted_work(api, query, query.prove == true ? Proofs::make : Proofs::skip);
    if (!work) return refusal_of(work);
    return json_response(encode(work->listings()));
}

Refusable<HttpResponse> work_report(Api& api, const WorkQuery& query) {
    const auto work = drafted_work(api, query, Proofs::skip);
    if (!work) return refusal_of(work);
    const auto text = content::write_report(*work, query.report.value_or(""));
    if (!text) return refusal_of(text);
    return json_response(encode(*text));
}

Refusable<HttpResponse> work_pack(Api& api, const WorkQuery& query) {
    const auto work = drafted_work(api, query, Proofs::make);
    if (!work) return refusal_of(work);
    auto pack = share::pack_work(*work, work->listings().back());
    if (!pack) return refusal_of(pack);
    return as_zip(std::move(pack->zip));
}

Refusable<room::Draft> make_trial(Api& api, const TrialOrder& order, const std::string& code) {
    const auto draft = stored_draft(api, {order.draft});
    if (!draft) return refusal_of(draft);
    content::LibraryLoader& loader = api.context.loader;
    auto library =
        std::make_shared<const content::Library>(studio::with_draft(*loader.current(), draft->files));
    return room::create_room(order.room, code, {loader.games(), [library] { return library; }},
                             room::Trial{order.draft, order.moves});
}

// A writer may try a draft dozens of times in an evening, and never goes back to an earlier try.
void clear_earlier_trials(Api& api, const room::Device& device, const std::string& latest) {
    constexpr int most_rooms = 20;
    using Rooms = std::vector<store::ListedRoom>;
    api.context.read<Rooms>(
        [device](store::Store& store) { return store.rooms_of(device, most_rooms); },
        [&api, latest](const Refusable<Rooms>& rooms) {
            store::Batch batch;
            for (const auto& [row, last_played] : rooms.value_or(Rooms{})) {
                const auto room = room::read_room_document(row);
                if (room && room->trial_of && row.code != latest && !api.registry.is_open(row.code))
                    batch.emplace_back(store::ClearRoom{row.code, row.revision});
            }
            if (!batch.empty()) api.context.commit(std::move(batch), [](const auto& /*failure*/) {});
        });
}

void open_trial(Api& api, const HttpRequest& request, const Respond& respond) {
    const auto order = decode<TrialOrder>(request.body, "request");
    if (!order) return respond(response_to(order.error()));
    api.registry.create_room_with(
        [&api, order = *order, is_owner = api.owner_check(request)](const std::string& code) {
            return is_owner() ? make_trial(api, order, code)
                              : refuse("Only the server's host can try a draft.");
        },
        request.quota,
        [&api, respond, key = order->room.key](const Refusable<std::string>& code) {
            if (!code) return respond(response_to(code.error()));
            clear_earlier_trials(api, *room::device_of(key), *code);
            respond(json_response(encode(Founded{*code})));
        });
}

}  // namespace

void add_studio_routes(Api& api) {
    api.post_for_owner("/api/studio/drafts", draft_list);
    api.post_for_owner("/api/studio/history", decoded<DraftQuery, draft_history>);
    api.post_for_owner("/api/studio/open", decoded<DraftQuery, draft_open>);
    api.post_for_owner(upload_paths[2], decoded<studio::Edit, draft_save>);
    api.post_for_owner("/api/studio/delete", decoded<DraftQuery, draft_delete>);
    api.post_for_owner("/api/studio/zip", decoded<DraftQuery, draft_zip>);
    api.post_for_owner(upload_paths[3], unzipped_files);
    api.post_for_owner("/api/studio/copy", decoded<ExportQuery, copied_files>);
    api.post_for_owner("/api/studio/generate", decoded<GeneratorQuery, generated_files>);
    api.post_for_owner("/api/studio/check", decoded<WorkQuery, work_check>);
    api.post_for_owner("/api/studio/report", decoded<WorkQuery, work_report>);
    api.post_for_owner("/api/studio/pack", decoded<WorkQuery, work_pack>);
    api.post("/api/studio/try", open_trial);
}

}  // namespace inquest::service
