#include "server/sockets.hpp"

#include "core/cancellation.hpp"
#include "core/encode.hpp"
#include "games/foxtrail/game.hpp"
#include "support/refusals.hpp"

namespace inquest::server {
namespace {

using namespace std::chrono_literals;

constexpr std::array<content::BundledFile, 3> client{{
    {"index.html", "<title>Inquest</title>"},
    {"assets/page-1234.js", "plain"},
    {"assets/page-1234.js.gz", "packed"},
}};

Games games() {
    static const std::array all{&foxtrail::game()};
    return all;
}

std::string text_after(const std::string& json, const std::string& member) {
    const std::size_t start = json.find('"' + member + "\":\"");
    if (start == std::string::npos) throw std::runtime_error("no " + member + " in " + json);
    const std::string rest = json.substr(start + member.size() + 4);
    return rest.substr(0, rest.find('"'));
}

}  // namespace

Sockets::Sockets() : services_(games(), data_.path(), {}), routes_(hub_, owner_, client) {
    services_.loader.follow(imports_);
    routes_.mount(LibraryRoutes::prefix, std::bind_front(&LibraryRoutes::answer, &library_));
    for (const std::string_view prefix : RecoveryRoutes::prefixes)
        routes_.mount(prefix, std::bind_front(&RecoveryRoutes::answer, &recovery_));
    routes_.add("/slow", [this](std::string_view /*body*/, content::LibraryLoader& /*loader*/) {
        ++slow_begun;
        for (; !slow_may_end_; std::this_thread::sleep_for(1ms)) throw_if_cancelled();
        return Json{};
    });
}

Sockets::~Sockets() {
    finish_slow_work();
    stop();
    if (loop_.joinable()) loop_.join();
    services_.loop.dismiss_workers();
}

void Sockets::break_table(std::string_view name) const {
    store::open_database(data_.path())
        ->run_script(fmt::format(
            "CREATE TRIGGER full BEFORE INSERT ON {} BEGIN SELECT RAISE(ABORT, 'disk is full'); END", name));
}

void Sockets::serve(Policy policy) {
    policy.monitors.push_back(*Network::read(monitor));
    listener_.emplace(hub_, std::bind_front(&Routes::answer, &routes_), std::move(policy));
    port = must(listener_->listen(false, 0));
    loop_ = std::thread([this] {
        services_.loop.run();
        listener_->drain();
    });
}

void Sockets::stop() {
    if (!std::exchange(stopped_, true)) services_.loop.post([this] { services_.loop.stop(); });
}

void Sockets::finish_slow_work() { slow_may_end_ = true; }

std::string Sockets::found() const {
    const table::NewRoom order{key_of("ann"), {"Ann", ""}, "foxtrail", {}, {}, table::Pace::instant, true};
    return text_after(Wire(port, "127.0.0.9").http("POST /api/rooms", encode(order).text).body, "code");
}

std::unique_ptr<Wire> Sockets::connect(const std::string& from, std::string_view headers) const {
    auto wire = std::make_unique<Wire>(port, from);
    if (const Answer answer = wire->upgrade(headers); answer.status != 101)
        throw std::runtime_error(answer.body);
    return wire;
}

std::string Sockets::enter_as_ann(Wire& wire, const std::string& code) {
    wire.send("enter", table::Enter{code, key_of("ann")});
    return text_after(wire.read_until("table_opened"), "table");
}

void Sockets::save(store::Batch rows) {
    std::atomic<bool> saved = false;
    services_.loop.post(
        [&] { services_.commit(std::move(rows), [&](const auto& /*failure*/) { saved = true; }); });
    wait_until([&] { return saved.load(); });
}

double Sockets::metric(const std::string& name) const {
    const std::string text = Wire(port, monitor).http("GET /metrics").body;
    return std::stod(text.substr(text.find('\n' + name + ' ') + name.size() + 2));
}

void Sockets::wait_until(const std::function<bool()>& condition) {
    for (const auto deadline = std::chrono::steady_clock::now() + 2min; !condition();) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it never happened");
        std::this_thread::sleep_for(5ms);
    }
}

}  // namespace inquest::server
