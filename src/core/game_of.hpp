#pragma once

#include <map>
#include <mutex>

#include "core/match_of.hpp"
#include "core/typed_game.hpp"
#include "core/typescript.hpp"

namespace inquest {

// Offers one game's typed rules through the Game interface. It is slow to compile, so each game
// includes it in one file.
template <Rules G>
class GameOf final : public TypedGame<G> {
public:
    explicit GameOf(Authoring authoring) : authoring_(std::move(authoring)) {}

    const Authoring& authoring() const override { return authoring_; }
    const GameInfo& info() const override { return info_; }
    std::vector<BotInfo> bots() const override { return bots_of<G>(); }
    bool has_slow_moves() const override { return G::has_slow_moves; }

    std::string typescript() const override {
        TypeScript types;
        G::name_types(types);
        types.declare<typename G::Options>("Options").template declare<typename G::Pick>("Pick");
        types.declare<typename G::Scene>("Scene").template declare<typename G::Question>("Question");
        types.declare<typename G::View>("View").template declare<typename G::Action>("Action");
        types.declare<typename G::Event>("Event");
        if constexpr (!IsNone<typename G::Hint>) types.declare<typename G::Hint>("Hint");
        if constexpr (!IsNone<typename G::Review>) types.declare<typename G::Review>("Review");
        return types.source();
    }

    Refusable<Json> complete_options(const Json& options) const override {
        return read_options(options).map(encode<typename G::Options>);
    }

    Refusable<Json> complete_pick(const Json& pick) const override {
        return read_pick(pick).map(encode<typename G::Pick>);
    }

    Refusable<std::vector<WorkName>> needs(const Json& options) const override {
        return read_options(options).map(G::needs);
    }

    Refusable<std::vector<GeneratorRequest>> to_generate(const Json& options,
                                                         const GeneratorSeed& seed) const override {
        return read_options(options).map([&](const auto& read) { return G::to_generate(read, seed); });
    }

    Refusable<Json> scene(const Json& options, std::span<const Work> works) const override {
        return load(options, works).map([](const ContentPtr& content) { return encode(G::scene(*content)); });
    }

    Refusable<MatchPtr> start(const MatchConfig& config, std::span<const Work> works) const override {
        const auto setup = set_up(config, works);
        if (!setup) return refusal_of(setup);
        auto first = G::start(*setup);
        if (!first) return refusal_of(first);
        return start_from(*setup, *std::move(first));
    }

    Refusable<Setup<G>> set_up(const MatchConfig& config, std::span<const Work> works) const override {
        if (config.rules_version > info_.rules_version)
            return refuse("This game was saved by a newer Inquest.");
        if (auto fits = check_seat_count(info_, std::ssize(config.players)); !fits) return refusal_of(fits);
        const auto content = load(config.options, works);
        if (!content) return refusal_of(content);
        Setup<G> setup{config.rules_version, *content, {}, config.seed};
        for (const PlayerConfig& player : config.players) {
            const auto pick = read_pick(player.pick);
            if (!pick) return refusal_of(pick);
            setup.players.push_back({player.human, *pick});
        }
        if constexpr (!IsNone<typename G::Carry>) {
            if (config.carried) {
                auto carried = decode<typename G::Carry>(config.carried->text, "campaign");
                if (!carried) return refusal_of(carried);
                setup.carried = *std::move(carried);
            }
        }
        return setup;
    }

    MatchPtr start_from(const Setup<G>& setup, typename G::State first) const override {
        return std::make_shared<MatchOf<G>>(setup, std::move(first));
    }
    const typename G::State& state_of(const Match& match) const override {
        return static_cast<const MatchOf<G>&>(match).state();
    }

    Json write_view(const typename G::State& state, Viewer viewer) const override {
        return encode(G::view(state, viewer));
    }
    Json write_action(const typename G::Action& action) const override { return encode(action); }
    Refusable<typename G::Action> read_action(const Json& action) const override {
        return decode<typename G::Action>(action.text, "action");
    }

private:
    using ContentPtr = std::shared_ptr<const typename G::Content>;
    static constexpr std::size_t most_cached = 64;

    static auto read_options(const Json& options) {
        return decode<typename G::Options>(options.text, "options");
    }
    static auto read_pick(const Json& pick) { return decode<typename G::Pick>(pick.text, "pick"); }

    // Tables with the same options and files share one copy of the content. It is read outside the lock,
    // so that one slow work keeps no other waiting.
    Refusable<ContentPtr> load(const Json& options, std::span<const Work> works) const {
        std::string key = options.text;
        for (const Work& work : works) {
            for (const auto& [path, file] : work.files) key += file.id + std::to_string(file.syntax);
        }
        std::unique_lock lock(mutex_);
        if (const auto cached = cache_.find(key); cached != cache_.end()) return cached->second;
        lock.unlock();
        auto content = read_options(options).and_then([&](const auto& read) { return G::load(works, read); });
        if (!content) return refusal_of(content);
        auto fresh = std::make_shared<const typename G::Content>(*std::move(content));
        lock.lock();
        if (cache_.size() >= most_cached) cache_.clear();
        return cache_.try_emplace(std::move(key), std::move(fresh)).first->second;
    }

    Authoring authoring_;
    GameInfo info_ = G::info();
    mutable std::mutex mutex_;
    mutable std::map<std::string, ContentPtr> cache_;
};

}  // namespace inquest
