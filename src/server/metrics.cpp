#include "server/metrics.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <algorithm>
#include <ctime>
#include <fstream>

#include "core/reflect.hpp"
#include "service/faults.hpp"

namespace inquest::server {
namespace {

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
    return fmt::format("# HELP {0} {2}\n# TYPE {0} {1}\n", name, type, help);
}

template <class Number>
std::string figure(std::string_view name, std::string_view help, Number value) {
    return heading(name, name.ends_with("_total") ? "counter" : "gauge", help) +
           fmt::format("{} {}\n", name, value);
}

std::int64_t resident_bytes() {
    std::int64_t mapped_pages = 0;
    std::int64_t resident_pages = 0;
    std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
    return resident_pages * sysconf(_SC_PAGESIZE);
}

}  // namespace

void Histogram::add(std::chrono::steady_clock::duration taken) {
    const auto us = std::chrono::duration_cast<std::chrono::microseconds>(taken).count();
    ++buckets_[std::ranges::lower_bound(bounds_us, us) - bounds_us.begin()];
    total_us_ += us;
}

std::string Histogram::text(std::string_view name) const {
    std::string text;
    std::int64_t count = 0;
    for (std::size_t at = 0; at < buckets_.size(); ++at) {
        count += buckets_[at];
        const std::string bound = at < bounds_us.size() ? fmt::format("{}", bounds_us[at] / 1e6) : "+Inf";
        text += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, bound, count);
    }
    return text + fmt::format("{0}_sum {1}\n{0}_count {2}\n", name, total_us_ / 1e6, count);
}

std::string Metrics::text() const {
    std::string text =
        figure("inquest_connections", "Open HTTP and WebSocket connections.", connections.load()) +
        figure("inquest_rooms", "Rooms in memory.", rooms.load()) +
        figure("inquest_errands", "Slow requests that are waiting or running.", slow_requests.load()) +
        figure("inquest_http_requests_total", "HTTP requests read.", http_requests.load()) +
        figure("inquest_messages_total", "WebSocket messages read.", messages.load()) +
        figure("inquest_wrong_codes_total", "Codes tried that opened no room.", wrong_codes.load()) +
        figure("inquest_faults_total", "Faults of the server or its database.", service::faults_reported());
    text += heading("inquest_refusals_total", "counter", "Refusals, by the limit that was reached.");
    reflect::for_each_enumerator<Limit>([&](std::string_view name, Limit limit) {
        text += fmt::format("inquest_refusals_total{{limit=\"{}\"}} {}\n", name,
                            refusals_[static_cast<std::size_t>(limit)].load());
    });
    text += heading("inquest_move_seconds", "histogram", "From reading a person's move to answering it.");
    return text + moves.text("inquest_move_seconds") +
           figure("process_cpu_seconds_total", "Processor time used.",
                  static_cast<double>(std::clock()) / CLOCKS_PER_SEC) +
           figure("process_resident_memory_bytes", "Memory in use.", resident_bytes());
}

Metrics& metrics() {
    static Metrics all;
    return all;
}

}  // namespace inquest::server
