#include "server/gate.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

namespace inquest::server {
namespace {

constexpr std::size_t most_connections_for_one = 512;
// For the database, content files, and telling a connection that it is one too many.
constexpr rlim_t spare_descriptors = 64;

}  // namespace

Gate::Ticket::Ticket(std::shared_ptr<Gate> gate, const Address& peer)
    : gate_(std::move(gate)),
      peer_(peer),
      place_(gate_->connections_.insert(gate_->connections_.end(), nullptr)) {}

Gate::Ticket::~Ticket() {
    if (quota_) --quota_->connections;
    gate_->connections_.erase(place_);
    if (gate_->connections_.empty() && gate_->emptied_) std::exchange(gate_->emptied_, {})();
}

Refusable<> Gate::Ticket::identify(std::string_view forwarded_for) {
    const std::vector<Network>& proxies = gate_->policy_.proxies;
    if (!forwarded_for.empty() && proxies.empty() && !std::exchange(gate_->warned_of_proxy_, true))
        spdlog::warn(
            "A request came by a proxy. Name it with --proxy, or its players share one address's limits.");
    const AddressQuotaPtr quota = gate_->quota_at(client_behind(peer_, forwarded_for, proxies));
    if (quota == quota_) return {};
    if (!quota->has_space(quota->connections, most_connections_for_one)) {
        metrics().count_refusal(service::Limit::connections);
        return refuse("Too many connections are open from your address. Close some, and try again.");
    }
    if (quota_) --quota_->connections;
    quota_ = quota;
    ++quota_->connections;
    return {};
}

void Gate::Ticket::warn_of(Mistake mistake, std::string_view advice) {
    const auto now = AddressQuota::Clock::now();
    const auto [last, first_time] = gate_->warned_at_.try_emplace(mistake, now);
    if (!first_time && now - last->second < std::chrono::minutes(1)) return;
    last->second = now;
    spdlog::warn("{}", advice);
}

Refusable<std::unique_ptr<Gate::Ticket>> Gate::admit(const Address& peer) {
    if (connections_.size() >= policy_.most_connections) {
        metrics().count_refusal(service::Limit::connections);
        return refuse("The server is full. Try again later.");
    }
    auto ticket = std::make_unique<Ticket>(shared_from_this(), peer);
    if (is_among(peer, policy_.proxies)) return ticket;
    if (auto known = ticket->identify(""); !known) return refusal_of(known);
    return ticket;
}

void Gate::close(std::function<void()> emptied) {
    closing_ = true;
    if (connections_.empty()) return emptied();
    emptied_ = std::move(emptied);
    for (Connection* connection : connections_) connection->wind_up();
}

AddressQuotaPtr Gate::quota_at(const Address& address) {
    if (quotas_.size() >= sweep_at_) {
        std::erase_if(quotas_, [now = AddressQuota::Clock::now()](const auto& entry) {
            return entry.second.use_count() == 1 && entry.second->is_rested(now);
        });
        sweep_at_ = 2 * quotas_.size() + 1024;
    }
    AddressQuotaPtr& quota = quotas_[household_of(address)];
    if (!quota) quota = std::make_shared<AddressQuota>(policy_.per_address);
    return quota;
}

std::size_t claim_descriptors() {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    if (const rlimit raised{files.rlim_max, files.rlim_max}; setrlimit(RLIMIT_NOFILE, &raised) == 0)
        files = raised;
    return files.rlim_cur - std::min(spare_descriptors, files.rlim_cur / 2);
}

}  // namespace inquest::server
