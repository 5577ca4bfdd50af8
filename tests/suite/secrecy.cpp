#include "suite/secrecy.hpp"

#include <fmt/ranges.h>
#include <algorithm>

namespace inquest::suite {
namespace {

// Every byte that one viewer can get out of a match, in order. As on a socket, a moment at which nothing
// changed for them leaves no line, so a twin may differ in how many private moves others made.
std::vector<std::string> transcript(const Moments& moments, const Probe& probe) {
    // Hints and strong bots are slow, so they are asked at some moments only.
    constexpr std::size_t stride = 9;
    const auto& [viewer, attempts, bots] = probe;
    std::vector<std::string> lines{moments.front()->scene().text};
    std::string last;
    int events = 0;
    for (const MatchPtr& match : moments) {
        // The end of a game may show everything.
        if (match->result()) break;
        const auto [chat, notes] = match->bans();
        std::string now =
            fmt::format("{} {} {} {} {} ", match->view(viewer).text, match->event_count(viewer),
                        viewer ? match->prompt(*viewer) : 0, chat.value_or("chat"), notes.value_or("notes"));
        if (now == last) continue;
        last = now;
        now += match->events(viewer, std::exchange(events, match->event_count(viewer))).text;
        if (viewer) {
            const auto outcome = match->after(Move{*viewer, attempts[lines.size() % attempts.size()]});
            now += (outcome ? "accepted" : outcome.error().reason) + said(match->review());
        }
        if (viewer && lines.size() % stride == 1) {
            now += said(match->hint(*viewer));
            for (const BotInfo& bot : bots) now += said(match->suggest(*viewer, bot.name));
        }
        lines.push_back(std::move(now));
    }
    return lines;
}

class LeakyMatch final : public Match {
public:
    LeakyMatch(MatchPtr honest, Channel channel, std::string secret)
        : honest_(std::move(honest)), channel_(channel), secret_(std::move(secret)) {}

    int seats() const override { return honest_->seats(); }
    std::vector<Seat> waiting() const override { return honest_->waiting(); }
    std::optional<Result> result() const override { return honest_->result(); }
    int prompt(Seat seat) const override { return honest_->prompt(seat); }
    int event_count(Viewer viewer) const override { return honest_->event_count(viewer); }
    Refusable<Json> carry_out() const override { return honest_->carry_out(); }

    Refusable<MatchPtr> after(const Step& step) const override {
        return honest_->after(step).map_error(
            [&](const Refusal& /*honest*/) { return Refusal{by(Channel::refusal).text}; });
    }
    Json view(Viewer viewer) const override { return {honest_->view(viewer).text + by(Channel::view).text}; }
    Bans bans() const override { return {.notes = by(Channel::bans).text}; }
    Json scene() const override { return by(Channel::scene); }
    Json events(Viewer /*viewer*/, int /*first*/) const override { return by(Channel::events); }
    Refusable<Json> suggest(Seat /*seat*/, std::string_view /*bot*/) const override {
        return by(Channel::bot);
    }
    Refusable<Json> hint(Seat /*seat*/) const override { return by(Channel::hint); }
    Refusable<Json> review() const override { return by(Channel::review); }

private:
    Json by(Channel channel) const { return {channel == channel_ ? fmt::format("[{}]", secret_) : "[]"}; }

    MatchPtr honest_;
    Channel channel_;
    std::string secret_;
};

}  // namespace

std::string said(const Refusable<Json>& answer) {
    return answer ? answer->text : "refused: " + answer.error().reason;
}

std::string all_views(const Match& match) {
    std::string views = match.view(spectator).text + match.events(spectator, 0).text;
    for (Seat seat = 0; seat < match.seats(); ++seat)
        views += match.view(seat).text + match.events(seat, 0).text;
    return views;
}

std::optional<std::string> find_difference(const Moments& one, const Moments& other, const Probe& probe) {
    const auto ours = transcript(one, probe);
    const auto theirs = transcript(other, probe);
    const auto [here, there] = std::ranges::mismatch(ours, theirs);
    if (here == ours.end() && there == theirs.end()) return std::nullopt;
    return fmt::format("{}\nagainst\n{}", here != ours.end() ? *here : "the end",
                       there != theirs.end() ? *there : "the end");
}

std::optional<std::string> find_seed(const std::string& text, const Seed& seed) {
    std::string bytes = fmt::to_string(fmt::join(std::span(seed.bytes).first(6), ","));
    if (text.find(bytes) != std::string::npos) return bytes;
    // Sixty-four bits take this many digits in either base. Only a fraction or a file's id, which both touch
    // a full stop, has an honest reason to be as long.
    constexpr std::size_t fewest_digits = 16;
    constexpr auto digits = "0123456789abcdefABCDEF";
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
        if (end - start >= fewest_digits) {
            const bool is_fraction = start > 0 && text[start - 1] == '.';
            const bool is_file_id =
                text[end] == '.' && std::islower(static_cast<unsigned char>(text[end + 1])) != 0;
            if (!is_fraction && !is_file_id) return text.substr(start, end - start);
        }
        start = end + 1;
    }
    return std::nullopt;
}

std::optional<std::string> find_seed(const Moments& moments, const Probe& probe, const Seed& seed) {
    return find_seed(fmt::to_string(fmt::join(transcript(moments, probe), "\n")), seed);
}

Moments with_leak(Moments moments, Channel channel,
                  const std::function<std::string(const MatchPtr&)>& secret) {
    for (MatchPtr& match : moments) match = std::make_shared<LeakyMatch>(match, channel, secret(match));
    return moments;
}

}  // namespace inquest::suite
