#include "service/api/types.hpp"

#include "core/typescript.hpp"
#include "room/requests.hpp"
#include "room/updates.hpp"
#include "service/api/studio_types.hpp"

namespace inquest::service {

std::string protocol_typescript() {
    TypeScript types;
    types.declare<room::Request>("Request").declare<room::ClientMessage>().declare<room::NewRoom>();
    types.declare<room::Update>("Update").declare<room::ServerMessage>("ServerMessage");
    types.declare<Catalog>()
        .declare<SceneQuery>()
        .declare<Founded>()
        .declare<ScoresQuery>()
        .declare<Score>()
        .declare<Restored>();
    types.declare<DeviceQuery>().declare<DeviceKey>().declare<OwnRoom>().declare<HostingClaim>();
    types.declare<RoomSearch>().declare<FoundRooms>().declare<HostingQuery>().declare<HostingLink>();
    types.declare<LibraryAccess>().declare<ImportReport>().declare<ExportQuery>();
    types.declare<Removal>().declare<HostKey>();
    return types.source();
}

std::string studio_typescript() {
    TypeScript types;
    types.declare<studio::Version>().declare<studio::Edit>().declare<DraftQuery>().declare<OpenDraft>();
    types.declare<SavedDraft>().declare<WorkQuery>().declare<GeneratorQuery>().declare<TrialOrder>();
    return types.source();
}

}  // namespace inquest::service
