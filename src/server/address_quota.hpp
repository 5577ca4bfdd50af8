#pragma once

// What one network address may ask of the server. docs/hosts/limits.md states each figure.

#include <string>
#include <vector>

#include "service/quota.hpp"

namespace inquest::server {

// Everyone at one address: a household, or a classroom. It lives on the loop.
class AddressQuota final : public service::Quota {
public:
    // Every limit is multiplied by `scale`, and 0 lifts them all.
    explicit AddressQuota(int scale = 0) : scale_(scale) {}

    bool unlimited() const { return scale_ == 0; }
    bool has_space(std::size_t used, std::size_t most) const override {
        return unlimited() || used < most * scale_;
    }

    // A message or an HTTP request. Large ones count for more, and so do large answers.
    Refusable<> request(std::size_t bytes, Time now = Clock::now());
    void charge_for_answer(std::size_t bytes);

    Refusable<> pay_for_room(Time now) override;
    Attempt try_code(const std::string& code, Time now) override;
    void settle_code(const std::string& code, Attempt attempt, Verdict verdict) override;

    // Forgetting it would forgive nothing.
    bool is_rested(Time now) const;

    std::size_t connections = 0;
    std::size_t unsent_bytes = 0;

private:
    // A token bucket, kept as the time at which it will be full again.
    struct Allowance {
        int at_once;
        Clock::duration each;
        Time full_at{};
    };

    bool spend(Allowance& allowance, std::size_t count, Time now) const;

    int scale_;
    Allowance requests_{10'000, std::chrono::milliseconds(2)};
    Allowance rooms_{100, std::chrono::minutes(1)};
    Allowance guesses_{30, std::chrono::seconds(20)};
    // Those that were right, or are being looked up, with the latest last.
    std::vector<std::string> codes_;
};

using AddressQuotaPtr = std::shared_ptr<AddressQuota>;

}  // namespace inquest::server
