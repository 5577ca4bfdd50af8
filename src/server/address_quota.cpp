#include "server/address_quota.hpp"

#include <algorithm>

#include "server/metrics.hpp"

namespace inquest::server {
namespace {

constexpr std::size_t bytes_worth_a_request = 16 << 10;
constexpr std::size_t most_familiar_codes = 64;

}  // namespace

bool AddressQuota::spend(Allowance& allowance, std::size_t count, Time now) const {
    if (unlimited()) return true;
    const Time full_at =
        std::max(allowance.full_at, now) + allowance.each * static_cast<std::int64_t>(count) / scale_;
    if (full_at - now > allowance.each * allowance.at_once) return false;
    allowance.full_at = full_at;
    return true;
}

Refusable<> AddressQuota::request(std::size_t bytes, Time now) {
    if (spend(requests_, 1 + bytes / bytes_worth_a_request, now)) return {};
    metrics().count_refusal(Limit::requests);
    return refuse("Too many requests have come from your address. Wait a moment, and try again.");
}

void AddressQuota::charge_for_answer(std::size_t bytes) {
    const auto count = static_cast<std::int64_t>(bytes / bytes_worth_a_request);
    if (count == 0 || unlimited()) return;
    // The debt is capped, so that nobody is silenced for long by what others send to their room.
    const Time now = Clock::now();
    requests_.full_at = std::min(std::max(requests_.full_at, now) + requests_.each * count / scale_,
                                 now + requests_.each * requests_.at_once + std::chrono::seconds(1));
}

Refusable<> AddressQuota::pay_for_room(Time now) {
    if (spend(rooms_, 1, now)) return {};
    metrics().count_refusal(Limit::rooms);
    return refuse("Too many rooms have been opened from your address. Wait a minute, and try again.");
}

AddressQuota::Attempt AddressQuota::try_code(const std::string& code, Time now) {
    if (unlimited() || std::ranges::count(codes_, code) > 0) return Attempt::familiar;
    if (!spend(guesses_, 1, now)) return Attempt::throttled;
    codes_.push_back(code);
    return Attempt::paid;
}

void AddressQuota::settle_code(const std::string& code, Attempt attempt, Verdict verdict) {
    if (verdict == Verdict::wrong) ++metrics().wrong_codes;
    if (unlimited()) return;
    if (attempt == Attempt::paid && verdict != Verdict::wrong) guesses_.full_at -= guesses_.each / scale_;
    std::erase(codes_, code);
    if (verdict != Verdict::right) return;
    if (!has_space(codes_.size(), most_familiar_codes)) codes_.erase(codes_.begin());
    codes_.push_back(code);
}

bool AddressQuota::is_rested(Time now) const {
    return std::max({requests_.full_at, rooms_.full_at, guesses_.full_at}) <= now;
}

}  // namespace inquest::server
