#include "table/services.hpp"

#include <spdlog/spdlog.h>

#include "core/text.hpp"
#include "table/metrics.hpp"

namespace inquest::table {

tl::unexpected<Refusal> report_fault(std::string_view cause) {
    ++metrics().faults;
    spdlog::error("{}", tidy_line(cause));
    return refuse_for_now("The server could not do that, and nothing has changed ({}).", cause);
}

namespace {

// Waking costs more than a move does. A move that must wait for the next commit may as well wait in its
// socket, and be read with the others just in time.
void doze_before_commit(Loop& loop, Loop::Clock::time_point due) {
    constexpr std::chrono::milliseconds time_to_read(2);
    loop.doze_until(due - time_to_read);
}

}  // namespace

Services::Services(Games games, const std::string& data, const std::filesystem::path& content_folder)
    : loader(games, content_folder), writer(data, std::bind_front(doze_before_commit, std::ref(loop))) {
    if (!writer.is_shared()) return;
    cluster.emplace(data, writer.node(), [this](std::vector<store::RoomNews> news) {
        loop.post([this, news = std::move(news)] {
            for (const store::RoomNews& item : news) on_news(item);
        });
    });
}

}  // namespace inquest::table
