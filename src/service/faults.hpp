#pragma once

#include <cstdint>

#include "core/refusal.hpp"

namespace inquest::service {

// Logs a fault of ours or of the machine, and gives the refusal that a player sees for it.
tl::unexpected<Refusal> report_fault(std::string_view cause);
std::int64_t faults_reported();

// Turns an exception into a refusal, so that one table's fault stops no other.
template <class Task>
auto guarded(Task task) -> decltype(task()) {
    try {
        return task();
    } catch (const std::exception& fault) {
        return report_fault(fault.what());
    }
}

}  // namespace inquest::service
