#include "table/services.hpp"

#include <spdlog/spdlog.h>

#include "core/text.hpp"

namespace inquest::table {

tl::unexpected<Refusal> report_fault(std::string_view cause) {
    spdlog::error("{}", tidy_line(cause));
    return refuse("The server could not do that, and nothing has changed ({}).", cause);
}

}  // namespace inquest::table
