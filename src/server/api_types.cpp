#include "server/api_types.hpp"

#include "core/typescript.hpp"
#include "table/requests.hpp"
#include "table/updates.hpp"

namespace inquest::server {

std::string protocol_typescript() {
    TypeScript types;
    types.declare<table::Request>("Request").declare<table::ClientMessage>().declare<table::NewRoom>();
    types.declare<table::Update>("Update").declare<table::ServerMessage>("ServerMessage");
    types.declare<Catalog>().declare<SceneQuery>().declare<Founded>().declare<ScoresQuery>().declare<Score>();
    types.declare<DeviceQuery>().declare<DeviceKey>().declare<table::OwnRoom>().declare<HostingClaim>();
    types.declare<RoomSearch>().declare<FoundRooms>().declare<HostingQuery>().declare<HostingLink>();
    types.declare<LibraryAccess>().declare<ImportReport>().declare<ExportQuery>();
    types.declare<Removal>().declare<HostKey>();
    return types.source();
}

}  // namespace inquest::server
