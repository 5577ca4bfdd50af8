#include "service/faults.hpp"

#include <spdlog/spdlog.h>
#include <atomic>

#include "core/text.hpp"

namespace inquest::service {
namespace {

std::atomic<std::int64_t> faults = 0;

}  // namespace

tl::unexpected<Refusal> report_fault(std::string_view cause) {
    ++faults;
    spdlog::error("{}", tidy_line(cause));
    return refuse_for_now("The server could not do that, and nothing has changed ({}).", cause);
}

std::int64_t faults_reported() { return faults; }

}  // namespace inquest::service
