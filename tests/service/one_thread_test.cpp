// The service on one thread and a clock that the test turns, with no socket and no server.

#include "browser/direct_storage.hpp"
#include "games/manor/game.hpp"
#include "service/client.hpp"

namespace inquest::service {
namespace {

using namespace std::chrono_literals;

class ManualExecutor final : public Executor {
public:
    Clock::time_point now() const override { return now_; }
    void post(Task task) override { post_at(now_, std::move(task)); }
    void post_at(Clock::time_point when, Task task) override { tasks_.emplace(when, std::move(task)); }
    void work(Task task) override { post(std::move(task)); }
    Refusable<> check_queue_space(const QuotaPtr& /*quota*/) override { return {}; }
    Refusable<> queue_slow_work(const QuotaPtr& /*quota*/, Task task, std::stop_token /*stop*/) override {
        post(std::move(task));
        return {};
    }

    void run_for(Clock::duration time) {
        const auto end = now_ + time;
        while (!tasks_.empty() && tasks_.begin()->first <= end) {
            const auto next = tasks_.extract(tasks_.begin());
            now_ = std::max(now_, next.key());
            next.mapped()();
        }
        now_ = end;
    }

private:
    Clock::time_point now_;
    std::multimap<Clock::time_point, Task> tasks_;
};

class OneThread : public testing::Test {
protected:
    OneThread() {
        registry.create_room({.key = Client::key_of("ann"), .host = {"Ann", ""}, .game = "manor"},
                             std::make_shared<Quota>(),
                             [this](const Refusable<std::string>& created) { code = must(created); });
        executor.run_for(0s);
    }

    std::shared_ptr<Client> enter(const std::string& device) {
        return Client::enter(
            registry, [this](const auto& /*condition*/) { executor.run_for(0s); }, code, device);
    }

    std::array<const Game*, 1> games{&manor::game()};
    Observer observer;
    ManualExecutor executor;
    TempFolder data;
    browser::DirectStorage storage{data.path()};
    content::LibraryLoader loader{games, {}};
    Context context{executor, storage, loader, observer};
    RoomRegistry registry{context};
    std::string code;
};

TEST_F(OneThread, PlayerCanTakeOverOnceTheHostHasBeenAwayForAMinute) {
    auto ann = enter("ann");
    const auto bo = enter("bo");
    bo->ask(Join{"Bo", ""});
    ann.reset();
    executor.run_for(59s);
    EXPECT_THAT(bo->ask(PassHosting{1}), testing::HasSubstr("away for a minute"));
    executor.run_for(1s);
    EXPECT_EQ(bo->ask(PassHosting{1}), "accepted");
}

TEST_F(OneThread, BotMovesAfterItsPauseHoweverQuicklyItThinks) {
    const auto ann = enter("ann");
    ann->ask(Sit{0});
    ann->ask(Start{});
    const std::size_t heard = ann->messages.size();
    executor.run_for(1299ms);
    EXPECT_EQ(ann->messages.size(), heard);
    executor.run_for(1ms);
    EXPECT_GT(ann->messages.size(), heard);
}

}  // namespace
}  // namespace inquest::service
