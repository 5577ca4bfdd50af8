#include "browser/engine.hpp"

#include <fstream>

#include "browser/device_routes.hpp"

namespace inquest::browser {

class Engine::Channel final : public service::Peer {
public:
    Channel(int id, std::vector<Output>& outputs) : id_(id), outputs_(outputs) {}

    void send(std::string message) override {
        outputs_.push_back({Output::Kind::message, id_, 0, std::move(message)});
    }
    void close() override { outputs_.push_back({Output::Kind::closed, id_}); }

    std::shared_ptr<service::Session> session;

private:
    int id_;
    std::vector<Output>& outputs_;
};

Engine::Engine(content::Library bundled, const std::filesystem::path& data)
    : file_(data / store::database_file),
      tracker_(file_),
      storage_(data),
      imports_(bundled.games(), data),
      loader_(std::move(bundled), {}) {
    loader_.follow(imports_);
    add_device_routes(api_, data);
}

// Sessions and tasks hold rooms, which must go before what they refer to.
Engine::~Engine() {
    while (!channels_.empty()) close(channels_.begin()->first);
    loop_ = {};
}

void Engine::request(int id, std::string path, std::optional<std::string> body) {
    const service::HttpRequest request{.method = body ? "POST" : "GET",
                                       .path = std::move(path),
                                       .body = std::move(body).value_or(""),
                                       .quota = quota_,
                                       .from_owner = true};
    api_.answer(request, [this, id](service::HttpResponse response) {
        const auto kind = response.type == "application/json" ? Output::Kind::json : Output::Kind::file;
        outputs_.push_back({kind, id, static_cast<int>(response.status), std::move(response.body)});
    });
}

void Engine::receive(int channel, std::string_view message) {
    std::shared_ptr<Channel>& open = channels_[channel];
    if (!open) {
        open = std::make_shared<Channel>(channel, outputs_);
        open->session = std::make_shared<service::Session>(registry_, open);
    }
    open->session->receive(message);
}

void Engine::close(int channel) {
    if (const auto open = channels_.extract(channel)) open.mapped()->session->end();
}

std::vector<Output> Engine::run() {
    loop_.run_due_tasks();
    while (outputs_.empty() && loop_.run_some_work()) loop_.run_due_tasks();

    constexpr auto block_size = store::WriteTracker::block_size;
    std::ifstream file;
    for (const std::int64_t block : tracker_.take_written()) {
        if (!file.is_open()) file.open(file_, std::ios::binary);
        std::string bytes(block_size, '\0');
        // A transaction that was rolled back may have written past what is now the end.
        if (!file.seekg(block * block_size).read(bytes.data(), block_size)) break;
        outputs_.push_back({Output::Kind::block, static_cast<int>(block), 0, std::move(bytes)});
    }
    return std::exchange(outputs_, {});
}

}  // namespace inquest::browser
