#include "games/casefile/content/generator/evening.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace inquest::casefile::generator {
namespace {

using content::FaultyPart;
using content::required;
using enum Spot;
using Kind = Stay::Kind;
using Spots = std::vector<Spot>;

const Spots telephone_rooms{room1, room2, room3};
const Spots unwatched_rooms{outbuilding, room1, room2, room3};

// A trick may ask for any `room`.
Spots spots_called(const Node& names) {
    Spots spots;
    for (const std::string& name : content::texts_of(names)) {
        const auto found = std::ranges::find(spot_names, name);
        if (name == "room") {
            spots.insert(spots.end(), telephone_rooms.begin(), telephone_rooms.end());
        } else if (found != spot_names.end()) {
            spots.push_back(static_cast<Spot>(found - spot_names.begin()));
        } else {
            throw FaultyPart(fmt::format("There is no kind of place called {}.", in_quotes(name)));
        }
    }
    return spots;
}

int minutes_between(const Node& plan, Spot from, Spot to) {
    constexpr int squares_a_minute = 3;
    const auto corner = [&](Spot spot, std::size_t axis) {
        const Node& area = required(required(required(plan, "case"), "plan"), '$' + name_of(spot));
        return content::numbers_in(required(area, "at")).at(axis);
    };
    const int squares = std::abs(corner(from, 0) - corner(to, 0)) + std::abs(corner(from, 1) - corner(to, 1));
    return std::clamp(squares / squares_a_minute, 1, 6);
}

class Simulation {
public:
    Simulation(const Cast& cast, Rng& rng) : cast_(cast), rng_(rng) {}

    // Nothing if somebody was left with nowhere to be.
    std::optional<Evening> run() && {
        set_the_time();
        if (!keep_secrets() || !do_the_deed() || !frame_the_scapegoat()) return std::nullopt;
        if (rng_.one_in(3)) arrange_meeting(evening_.deed);
        if (rng_.one_in(2)) arrange_meeting(rng_.below(half_hours));
        for (const int half : {evening_.deed, evening_.seeming, 0, 1, 2, 3, 4}) {
            std::array order{0, 1, 2, 3, 4};
            rng_.shuffle(order);
            for (const int suspect : order) {
                if (!settled_[suspect][half] && !run_errand(suspect, half)) return std::nullopt;
            }
        }
        time_the_walks();
        return evening_;
    }

private:
    void set_the_time() {
        const Node& choices = required(cast_.time_trick, "half-hours");
        const std::vector<int> pair =
            choices.items.empty() ? std::vector<int>() : numbers_in(rng_.pick(choices.items));
        if (pair.size() != 2 || std::ranges::min(pair) < 2 || std::ranges::max(pair) > half_hours)
            throw FaultyPart("`half-hours` takes a list of pairs of numbers from 2 to 5.");
        evening_.deed = pair[0] - 1;
        evening_.seeming = pair[1] - 1;
        if (const Node* kept = cast_.time_trick.find("keeps")) evening_.kept = rng_.pick(spots_called(*kept));
        evening_.fools_the_watch = content::text_at(cast_.alibi_trick, "fools the watch") == "yes";
    }

    bool keep_secrets() {
        for (int suspect = 0; suspect < suspect_count; ++suspect) {
            if (!cast_.suspects[suspect].secret) continue;
            const int half = suspect == cast_.scapegoat ? evening_.deed
                             : rng_.one_in(2)           ? evening_.seeming
                                                        : 1 + rng_.below(half_hours - 1);
            if (suspect == cast_.culprit && (half == evening_.deed || half == evening_.seeming)) return false;
            const Spot was = rng_.pick(unwatched_rooms);
            if (!is_free(was, half) ||
                !settle(suspect, half, {Kind::secret, was}, {hub, hub, hub, hub, yard, store}))
                return false;
        }
        return true;
    }

    bool do_the_deed() {
        const bool elsewhere = evening_.kept && content::text_at(cast_.time_trick, "done there") == "yes";
        const Stay deed{Kind::deed, elsewhere ? *evening_.kept : scene};
        if (evening_.seeming != evening_.deed) place(cast_.culprit, evening_.seeming, {});
        if (const Node* claims = cast_.alibi_trick.find("claims"))
            return settle(cast_.culprit, evening_.deed, deed, spots_called(*claims));
        // With no trick to back it, the alibi is a room that looked empty, and was not.
        if (rng_.one_in(3)) return settle(cast_.culprit, evening_.deed, deed, {yard});
        Stay claim = deed;
        claim.said = evening_.stays[cast_.scapegoat][evening_.deed].was;
        place(cast_.culprit, evening_.deed, claim);
        return true;
    }

    // They called on the victim first, and were alone when it seems to have been done.
    bool frame_the_scapegoat() {
        return settle(cast_.scapegoat, 0, {Kind::visit, scene}, unwatched_rooms) &&
               (evening_.seeming == evening_.deed ||
                settle(cast_.scapegoat, evening_.seeming, {}, unwatched_rooms));
    }

    void arrange_meeting(int half) {
        const int one = rng_.below(suspect_count);
        const int other = rng_.below(suspect_count);
        const Spot spot = rng_.pick(unwatched_rooms);
        const Stay first{Kind::meeting, spot, spot, other};
        const Stay second{Kind::meeting, spot, spot, one};
        if (one == other || !fits(one, half, first) || !fits(other, half, second)) return;
        place(one, half, first);
        place(other, half, second);
    }

    // People go where they have business, and tend to stay put.
    bool run_errand(int suspect, int half) {
        Spots likely{hub, hub, post, store, yard, rng_.pick(unwatched_rooms)};
        for (const Node& haunt : cast_.suspects[suspect].errands.keys)
            likely.insert(likely.end(), 3, spots_called(haunt)[0]);
        for (const int beside : {half - 1, half + 1}) {
            if (is_settled(suspect, beside))
                likely.insert(likely.end(), 4, evening_.stays[suspect][beside].said);
        }
        const bool needs_an_alibi = half == evening_.deed || half == evening_.seeming;
        // A faked call counts too.
        const bool has_called =
            evening_.find(suspect, Kind::call) || (suspect == cast_.culprit && evening_.fools_the_watch);
        if (!has_called && rng_.one_in(needs_an_alibi ? 4 : 12) &&
            settle(suspect, half, {Kind::call}, telephone_rooms))
            return true;
        if (needs_an_alibi) std::erase_if(likely, std::not_fn(is_watched));
        return settle(suspect, half, {}, likely);
    }

    // Chooses the place that they will say they were in.
    bool settle(int suspect, int half, Stay stay, Spots spots) {
        rng_.shuffle(spots);
        for (const Spot spot : spots) {
            stay.said = spot;
            if (stay.kind < Kind::secret) stay.was = spot;
            if (!fits(suspect, half, stay)) continue;
            place(suspect, half, stay);
            return true;
        }
        return false;
    }

    void place(int suspect, int half, const Stay& stay) {
        evening_.stays[suspect][half] = stay;
        settled_[suspect][half] = true;
    }

    bool is_settled(int suspect, int half) const {
        return half >= 0 && half < half_hours && settled_[suspect][half];
    }

    // Only the hub holds a crowd. Two people anywhere else would each have to tell of the other.
    bool is_free(Spot spot, int half) const {
        for (int suspect = 0; suspect < suspect_count && spot != hub; ++suspect) {
            const Stay& stay = evening_.stays[suspect][half];
            if (settled_[suspect][half] && (stay.was == spot || stay.said == spot)) return false;
        }
        const bool is_wet =
            spot == yard && half == evening_.seeming && content::text_at(cast_.time_trick, "rains") == "yes";
        return spot != scene && spot != evening_.kept && !is_wet;
    }

    // Nobody says that they left a place and went straight to it, though the culprit may change seats in the
    // hub.
    bool fits(int suspect, int half, const Stay& stay) const {
        const auto jars = [&](int beside) {
            if (!is_settled(suspect, beside)) return false;
            const Stay& other = evening_.stays[suspect][beside];
            return other.said == stay.said && !run_together(other, stay) &&
                   (stay.kind != Kind::deed || stay.said != hub);
        };
        return !settled_[suspect][half] && is_free(stay.said, half) && !jars(half - 1) && !jars(half + 1);
    }

    void time_the_walks() {
        for (auto& stays : evening_.stays) {
            Spot last = hub;
            for (Stay& stay : stays) {
                stay.walk = minutes_between(cast_.plan, last, evening_.apparent_spot(stay));
                last = evening_.apparent_spot(stay);
            }
        }
    }

    const Cast& cast_;
    Rng& rng_;
    Evening evening_;
    std::array<std::array<bool, half_hours>, suspect_count> settled_{};
};

}  // namespace

std::vector<Spell> Evening::spells_in(Spot spot, int suspect) const {
    std::vector<Spell> spells;
    for (int half = 0; half < half_hours; ++half) {
        if (apparent_spot(stays[suspect][half]) != spot) continue;
        if (spells.empty() || spells.back().until != half) spells.push_back({half});
        spells.back().until = half + 1;
    }
    return spells;
}

std::optional<int> Evening::find(int suspect, Kind kind) const {
    const auto found = std::ranges::find(stays[suspect], kind, &Stay::kind);
    if (found == stays[suspect].end()) return std::nullopt;
    return static_cast<int>(found - stays[suspect].begin());
}

bool run_together(const Stay& one, const Stay& next) {
    const auto is_told_as_an_errand = [](const Stay& stay) {
        return stay.kind == Kind::errand || stay.kind == Kind::secret;
    };
    return one.said == next.said && is_told_as_an_errand(one) && is_told_as_an_errand(next);
}

Evening simulate_evening(const Cast& cast, Rng& rng) {
    constexpr int most_tries = 1000;
    for (int tries = 0; tries < most_tries; ++tries) {
        if (auto evening = Simulation(cast, rng).run()) return *evening;
    }
    throw FaultyPart("The tricks leave the suspects too few places to be in.");
}

}  // namespace inquest::casefile::generator
