#pragma once

// Looks for leaks in what matches send. It knows no game's types, so it is compiled once for them all.

#include "core/game.hpp"

namespace inquest::suite {

// Every moment of a match, the first included.
using Moments = std::vector<MatchPtr>;

// How one viewer tries to learn all that they can.
struct Probe {
    Viewer viewer;
    // Actions to try, for the refusals that they earn.
    std::vector<Json> attempts;
    std::vector<BotInfo> bots;
};

std::string said(const Refusable<Json>& answer);

// The views and events of every seat and of a spectator.
std::string all_views(const Match& match);

// The first thing that the viewer gets from one match and not from the other.
std::optional<std::string> find_difference(const Moments& one, const Moments& other, const Probe& probe);

// Whatever looks like the seed, one of its branches or a raw number drawn from one.
std::optional<std::string> find_seed(const std::string& text, const Seed& seed);
std::optional<std::string> find_seed(const Moments& moments, const Probe& probe, const Seed& seed);

// The ways by which a match tells a seat anything.
enum class Channel { scene, view, events, bans, refusal, hint, review, bot };
inline constexpr std::array<std::pair<Channel, std::string_view>, 8> channels{
    {{Channel::scene, "the scene"},
     {Channel::view, "views"},
     {Channel::events, "events"},
     {Channel::bans, "bans"},
     {Channel::refusal, "refusals"},
     {Channel::hint, "hints"},
     {Channel::review, "the review"},
     {Channel::bot, "bots' choices"}}};

// The same moments, but each gives its secret away by this channel alone.
Moments with_leak(Moments moments, Channel channel,
                  const std::function<std::string(const MatchPtr&)>& secret);

}  // namespace inquest::suite
