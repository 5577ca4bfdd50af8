#pragma once

// Internal to this library.

#include <optional>

#include "reason/deals/constraints.hpp"

namespace inquest::deals {

// Matches cards to slots, and splits on a clause that the matching breaks. The budget spans all its searches.
class DealSearch {
public:
    explicit DealSearch(const Limits& limits) : limit_(limits.search_cases) {}

    std::optional<Holdings> find(const Constraints& constraints, Holdings may);

    // A search that ran out of budget found nothing, which must not pass for proof that there is nothing.
    template <class T>
    Answer<T> vouch_for(T result) const {
        if (cases_ <= limit_) return result;
        return tl::unexpected(refusal());
    }

private:
    Refusal refusal() const;

    std::int64_t limit_;
    std::int64_t cases_ = 0;
};

}  // namespace inquest::deals
