#pragma once

#include <gmock/gmock.h>
#include <thread>

#include "server/library_routes.hpp"
#include "server/listener.hpp"
#include "server/recovery_routes.hpp"
#include "server/routes.hpp"
#include "server/wire.hpp"
#include "support/temp_folder.hpp"

namespace inquest::server {

using testing::HasSubstr;
using testing::Not;

inline const auto is_done = HasSubstr(R"("type":"done")");

inline std::string key_of(std::string device) { return device.append(32, '.'); }

// A server of Foxtrail on loopback, with its loop on another thread. POST /slow is a calculation that
// lasts until `finish_slow_work`, or until it is cancelled.
class Sockets : public testing::Test {
protected:
    Sockets();
    ~Sockets() override;

    void serve(Policy policy = {});
    // As SIGTERM does. It returns at once.
    void stop();
    void finish_slow_work();

    // Ann's room, with its game begun. Gives the code.
    std::string found() const;
    std::unique_ptr<Wire> connect(const std::string& from = "127.0.0.1", std::string_view headers = "") const;
    // Gives the table's id.
    static std::string enter_as_ann(Wire& wire, const std::string& code);
    void save(store::Batch rows);
    // No row can be added to it from now on.
    void break_table(std::string_view name) const;
    // A header line with a new host key.
    std::string owner_header() { return "Inquest-Host-Key: " + imports_.make_host_key() + "\r\n"; }
    void revoke_host_keys() { imports_.revoke_host_keys(); }
    void mount(std::string_view prefix, Router router) { routes_.mount(prefix, std::move(router)); }
    double metric(const std::string& name) const;
    static void wait_until(const std::function<bool()>& condition);

    // Every server lets this address read its metrics.
    static constexpr auto monitor = "127.0.0.8";

    int port = 0;
    std::atomic<int> slow_begun = 0;

private:
    TempFolder data_;
    table::Services services_;
    table::Hub hub_{services_};
    share::ImportStore imports_{services_.loader.games(), data_.path()};
    OwnerCheck owner_{services_.loop, imports_};
    Routes routes_;
    LibraryRoutes library_{services_, imports_, owner_};
    RecoveryRoutes recovery_{hub_, owner_, data_.path()};
    std::optional<Listener> listener_;
    std::atomic<bool> slow_may_end_ = false;
    std::thread loop_;
    bool stopped_ = false;
};

}  // namespace inquest::server
