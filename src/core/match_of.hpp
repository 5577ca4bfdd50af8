#pragma once

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/game.hpp"
#include "core/history.hpp"
#include "core/variant.hpp"

namespace inquest {

template <Rules G>
std::vector<BotInfo> bots_of() {
    std::vector<BotInfo> bots;
    for (Bot<G>& bot : G::bots()) bots.push_back(std::move(bot.info));
    return bots;
}

// Runs one game's typed rules behind the Match interface.
template <Rules G>
class MatchOf final : public Match {
public:
    MatchOf(const Setup<G>& setup, typename G::State first)
        : content_(setup.content), seed_(setup.seed), state_(std::move(first)), asked_(setup.players.size()) {
        history_.add(G::opening(state_));
        ask_again(std::nullopt);
    }

    const typename G::State& state() const { return state_; }

    Refusable<MatchPtr> after(const Step& step) const override {
        const Seat seat = std::visit([](const auto& entry) { return entry.seat; }, step);
        if (auto real = check_seat(seat, seats()); !real) return refusal_of(real);
        auto next = std::make_shared<MatchOf>(*this);
        const Refusable<> taken = std::visit([&](const auto& entry) { return next->take(entry); }, step);
        if (!taken) return refusal_of(taken);
        return next;
    }

    int seats() const override { return static_cast<int>(asked_.size()); }

    std::vector<Seat> waiting() const override {
        std::vector<Seat> waiting;
        for (Seat seat = 0; seat < seats(); ++seat) {
            if (asked_[seat].question) waiting.push_back(seat);
        }
        return waiting;
    }

    std::optional<Result> result() const override { return G::result(state_); }

    Bans bans() const override { return G::bans(state_); }

    int prompt(Seat seat) const override { return asked_[seat].prompt; }

    Json scene() const override { return encode(G::scene(*content_)); }
    Json view(Viewer viewer) const override { return encode(G::view(state_, viewer)); }
    int event_count(Viewer viewer) const override { return history_.count(viewer); }
    Json events(Viewer viewer, int first) const override {
        return encode(history_.for_person(viewer, first));
    }

    Refusable<Json> suggest(Seat seat, std::string_view bot) const override {
        static const std::vector<Bot<G>> bots = G::bots();
        static const std::vector<BotInfo> names = bots_of<G>();
        const auto level = find_bot(names, bot);
        if (!level) return refusal_of(level);
        if (auto may = check_seat(seat, seats()).and_then([&] { return check_asked(seat); }); !may)
            return refusal_of(may);
        Rng rng(seed_.branch("bot", seat).branch("prompt", prompt(seat)));
        const auto view = G::view(state_, seat);
        const auto events = history_.for_bot(seat);
        return encode(bots[*level].choose(Sight<G>{G::scene(*content_), view, events}, rng));
    }

    Refusable<Json> hint(Seat seat) const override {
        if (auto real = check_seat(seat, seats()); !real) return refusal_of(real);
        if constexpr (!IsNone<typename G::Hint>) {
            const auto view = G::view(state_, seat);
            const auto events = history_.for_person(seat, 0);
            return G::hint(Sight<G>{G::scene(*content_), view, events}).map(encode<typename G::Hint>);
        } else {
            return refuse("This game has no hints.");
        }
    }

    Refusable<Json> review() const override {
        if (!result()) return refuse("The review opens when the game is over.");
        if constexpr (!IsNone<typename G::Review>) {
            return G::review(state_, history_.everything()).map(encode<typename G::Review>);
        } else {
            return refuse("This game has no review.");
        }
    }

    Refusable<Json> carry_out() const override {
        if (!result()) return refuse("A campaign goes on when the game is over.");
        if constexpr (!IsNone<typename G::Carry>) return encode(G::carry_out(state_));
        return Json{};
    }

private:
    struct Asked {
        std::optional<typename G::Question> question;
        int prompt = 0;
    };

    Refusable<> check_asked(Seat seat) const {
        if (asked_[seat].question) return {};
        if (result()) return refuse("The game is over.");
        return refuse("It is not your turn.");
    }

    Refusable<> take(const Move& move) {
        const auto action = decode<typename G::Action>(move.action.text, "action");
        if (!action) return refusal_of(action);
        if (auto asked = check_asked(move.seat); !asked) return asked;
        auto events = G::apply(state_, move.seat, *action);
        if (!events) return refusal_of(events);
        history_.add(*std::move(events));
        ask_again(move.seat);
        return {};
    }

    Refusable<> take(const Handover& handover) {
        G::hand_over(state_, handover.seat, handover.human);
        ask_again(std::nullopt);
        return {};
    }

    void ask_again(std::optional<Seat> actor) {
        for (Seat seat = 0; seat < seats(); ++seat) {
            auto question = G::question(state_, seat);
            if (seat == actor || question != asked_[seat].question) {
                asked_[seat] = Asked{std::move(question), asked_[seat].prompt + 1};
            }
        }
    }

    std::shared_ptr<const typename G::Content> content_;
    Seed seed_;
    typename G::State state_;
    std::vector<Asked> asked_;
    History<typename G::Event> history_;
};

}  // namespace inquest
