#pragma once

#include <functional>
#include <list>
#include <map>

#include "server/address.hpp"
#include "server/address_quota.hpp"
#include "server/metrics.hpp"

namespace inquest::server {

struct Policy {
    // The origin that pages have behind a proxy, or empty.
    std::string public_origin;
    // What comes before each route there, as in /games, or empty.
    std::string public_path;
    // Whose X-Forwarded-For is believed.
    std::vector<Network> proxies;
    // Who may read /metrics.
    std::vector<Network> monitors;
    // Multiplies the limits for one address. 0 lifts them.
    int per_address = 1;
    std::size_t most_connections = 50'000;
};

// What a request can show to be wrong with a proxy.
enum class Mistake : std::uint8_t { wrong_origin, lost_upgrade };

class Connection {
public:
    virtual ~Connection() = default;
    // Takes no more requests, answers those that it has, and closes. It ends nothing before it returns.
    virtual void wind_up() = 0;
};

// Knows every connection, and the address that each is from. It lives on the loop.
class Gate : public std::enable_shared_from_this<Gate> {
public:
    // A connection's place, which it keeps until its socket is closed.
    class Ticket {
    public:
        Ticket(std::shared_ptr<Gate> gate, const Address& peer);
        Ticket(const Ticket&) = delete;
        Ticket& operator=(const Ticket&) = delete;
        ~Ticket();

        void give_to(Connection& holder) { *place_ = &holder; }
        // A proxy's connection may carry a request from a different address each time.
        Refusable<> identify(std::string_view forwarded_for);
        // Logs each kind at most once a minute, since anyone can send such a request.
        void warn_of(Mistake mistake, std::string_view advice);

        const Gate& gate() const { return *gate_; }
        const Address& peer() const { return peer_; }
        // Null for a proxy's connection until it has been identified.
        const AddressQuotaPtr& quota() const { return quota_; }

    private:
        std::shared_ptr<Gate> gate_;
        Address peer_;
        std::list<Connection*>::iterator place_;
        AddressQuotaPtr quota_;
        Counted counted_{metrics().connections};
    };

    explicit Gate(Policy policy) : policy_(std::move(policy)) {}

    const Policy& policy() const { return policy_; }
    Refusable<std::unique_ptr<Ticket>> admit(const Address& peer);

    // Winds up every connection, and calls back when the last has gone.
    void close(std::function<void()> emptied);
    bool is_closing() const { return closing_; }

private:
    AddressQuotaPtr quota_at(const Address& address);

    Policy policy_;
    std::list<Connection*> connections_;
    std::map<Address, AddressQuotaPtr> quotas_;
    std::size_t sweep_at_ = 1024;
    bool warned_of_proxy_ = false;
    std::map<Mistake, AddressQuota::Clock::time_point> warned_at_;
    bool closing_ = false;
    std::function<void()> emptied_;
};

// Raises the process's limit on open files as far as it may, and gives how many connections that allows.
std::size_t claim_descriptors();

}  // namespace inquest::server
