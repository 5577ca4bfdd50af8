#include "server/runtime.hpp"

#include "server/metrics.hpp"
#include "store/existing.hpp"

namespace inquest::server {

ThreadedStorage::ThreadedStorage(std::string place, EventLoop& loop)
    : place_(std::move(place)), writer_(place_) {
    if (!writer_.is_shared()) return;
    cluster_.emplace(place_, writer_.node(), [this, &loop](std::vector<store::RoomNews> news) {
        loop.post([this, news = std::move(news)] {
            for (const store::RoomNews& item : news) on_news(item);
        });
    });
}

std::unique_ptr<store::Database> ThreadedStorage::connect() { return store::open_existing_database(place_); }

Runtime::Runtime(Games games, const std::string& data, const std::filesystem::path& content_folder)
    : loader(games, content_folder), context{loop, storage, loader, metrics()}, storage(data, loop) {}

}  // namespace inquest::server
