#pragma once

// A game that a test can read. Every card is an Arrow until the test says otherwise. Headquarters faces up,
// the corners lie face down, and the other cards point outward, so the chains say medium, trousers and boots.

#include <gmock/gmock.h>

#include "core/history.hpp"
#include "core/variant.hpp"
#include "games/tangle/knowledge.hpp"
#include "games/tangle/rules/turn.hpp"
#include "games/tangle/tangle.hpp"
#include "support/refusals.hpp"

namespace inquest::tangle {

using enum Value;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Card who(Value height, Value clothes, Value accessory) {
    return *having(bit(height) | bit(clothes) | bit(accessory), 3);
}

inline constexpr Spot north{0, -1}, east{1, 0}, south{0, 1}, west{-1, 0};
inline constexpr Spot north_west{-1, -1}, north_east{1, -1}, south_west{-1, 1}, south_east{1, 1};

// The suspects of seats 0, 1 and 2.
inline constexpr Card ann = who(little, dress, necklace);
inline constexpr Card bob = who(medium, trousers, hat);
inline constexpr Card cat = who(tall, t_shirt, boots);
// It is medium, and nobody's suspect.
inline constexpr Card stranger = who(medium, dress, spear);
inline constexpr Card thing = character_count;

class Staged {
public:
    explicit Staged(int level = 4, Headquarters headquarters = Headquarters::precinct)
        : scene_(std::make_shared<Scene>(must(Tangle::load({}, {.level = level})))) {
        for (CardFace& face : scene_->cards) face.kind = Kind::arrow;
        // clang-format off
        Deal deal{3, headquarters, Facing::up, {
            who(medium, t_shirt, no_accessory), who(medium, sweater, spear), who(tall, no_clothes, no_accessory),
            who(tall, sweater, cutlery),                                     who(tall, trousers, smartphone),
            who(little, sweater, spear),        who(medium, no_clothes, boots), who(medium, t_shirt, cutlery),
            ann, bob, cat}};
        // clang-format on
        for (const Card card : scene_->all() - Cards(deal.order)) deal.order.push_back(card);
        deal.facings.resize(deal.order.size());
        deal.facings[deal.order[3]] = Facing::left;
        deal.facings[deal.order[4]] = Facing::right;
        deal.facings[deal.order[6]] = Facing::down;
        state = begin(scene_, deal);
        history_.add(Tangle::opening(state));
    }

    Table& table() { return state.table; }
    Card at(Spot spot) const {
        return (state.table.web.at(spot).is_face_up() ? state.table.web : state.beneath).at(spot).card;
    }

    // Turns the card there face up.
    CardFace& lay(Spot spot, Facing facing, Kind kind = Kind::arrow, std::optional<Card> instead = {}) {
        const Card card = instead.value_or(at(spot));
        state.table.web[spot] = Cell::face_up(card, facing);
        state.evidence.seen.add(card);
        return make(card, kind);
    }
    CardFace& make(Card card, Kind kind) {
        scene_->cards[card].kind = kind;
        return scene_->cards[card];
    }

    // Gives "accepted", or the reason for a refusal.
    std::string attempt(const Action& action) {
        auto events = Tangle::apply(state, state.table.asked(), action);
        if (events) history_.add(*events);
        return reason(events);
    }
    void act(const Action& action) { history_.add(must(Tangle::apply(state, state.table.asked(), action))); }

    // Stops after modifying corners that no chain reaches.
    void modify(int count) {
        constexpr std::array corners{north_west, south_east, south_west};
        for (int made = 0; made < count; ++made) act(Flip{corners[made]});
        if (count < most_changes) act(Trace{});
    }

    // A whole turn that leaves the web as it was and captures nobody.
    void pass() {
        const Web before = state.table.web;
        state.table.web[north_west] = {Cell::Shows::back};
        modify(1);
        act(Guess{{0}, stranger});
        state.table.web = before;
    }

    void capture_bob() {
        modify(1);
        act(Guess{{0}, bob});
    }

    View view(Viewer viewer = 0) const { return Tangle::view(state, viewer); }
    Sight<Tangle> sight(Seat seat) {
        view_ = view(seat);
        events_ = history_.for_person(seat, 0);
        return {*scene_, view_, events_};
    }

    template <class Asked>
    Asked question() const {
        return std::get<Asked>(Tangle::question(state, state.table.asked()).value());
    }

    Route route(int chain) const { return view().chains[chain].routes.at(0); }
    std::string rule(int chain) const { return route(chain).rule.value_or(Rule{.text = "none"}).text; }

    template <class Wanted>
    std::vector<Wanted> told(Viewer viewer) const {
        std::vector<Wanted> found;
        for (const Event& event : history_.for_person(viewer, 0)) {
            if (const auto* wanted = std::get_if<Wanted>(&event)) found.push_back(*wanted);
        }
        return found;
    }

    std::vector<int> points() const {
        const auto& players = state.table.players;
        return {players[0].points, players[1].points, players[2].points};
    }

    State state;

private:
    std::shared_ptr<Scene> scene_;
    History<Event> history_;
    View view_;
    std::vector<Event> events_;
};

}  // namespace inquest::tangle
