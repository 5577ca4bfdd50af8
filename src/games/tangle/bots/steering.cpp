#include "games/tangle/bots/steering.hpp"

#include <algorithm>

#include "core/variant.hpp"

namespace inquest::tangle {
namespace {

constexpr std::size_t beam_width = 3;
// How many cards are imagined under a face-down one that a chain would reach.
constexpr int imagined_cards = 3;

struct Node {
    Table table;
    // The cards that onlookers could still take the suspect for.
    Cards cover;
    Plan plan;
    Spots touched;
};

class Search {
public:
    Search(const Knowledge& knowledge, Taste taste, Rng& rng)
        : knowledge_(knowledge), taste_(taste), prospects_(knowledge, taste), rng_(rng) {}

    Plan run() {
        std::vector<Node> beam{{knowledge_.table, knowledge_.notebook[knowledge_.seat]}};
        judge(beam.front());
        while (!beam.empty()) {
            std::vector<Node> next;
            for (const Node& node : beam) expand(node, next);
            beam = std::move(next);
        }
        return *best_;
    }

private:
    Cards cover_after(const Node& node, const Modification& modification) const {
        if (is<Add>(modification)) return who_could(action_of(modification), node.table, node.cover);
        const Cell cell = node.table.web.at(spot_of(modification));
        return cell.is_face_up() ? node.cover - having(values_of(cell.card)) : node.cover;
    }

    // Modifications that leave the chains alone only raise the count, so the most discreet one will do.
    std::vector<Modification> worth_trying(const Node& node) const {
        std::vector<Modification> tries;
        std::optional<Modification> filler;
        int widest = -1;
        for (const Modification& modification : modifications(node.table, knowledge_.suspect)) {
            const Spot spot = spot_of(modification);
            if (spot == centre || node.touched.has(spot)) {
                tries.push_back(modification);
            } else if (!is<Add>(modification) || !filler) {
                const bool costly = node.table.shows(spot, Kind::out_of_service);
                const int cover = costly ? 0 : cover_after(node, modification).size();
                if (cover > widest) std::tie(filler, widest) = std::pair(modification, cover);
            }
        }
        if (filler) tries.push_back(*filler);
        return tries;
    }

    void expand(const Node& node, std::vector<Node>& beam) {
        for (const Modification& modification : worth_trying(node)) {
            Node child{node.table, cover_after(node, modification), node.plan};
            foresee(child.table, modification);
            child.plan.steps.push_back(modification);
            judge(child);
            if (is_finished(child)) continue;
            const auto worse = std::ranges::find_if(
                beam, [&](const Node& kept) { return kept.plan.worth < child.plan.worth; });
            if (worse == beam.end() && beam.size() == beam_width) continue;
            beam.insert(worse, std::move(child));
            if (beam.size() > beam_width) beam.pop_back();
        }
    }

    static bool is_finished(const Node& node) {
        return node.plan.blind || node.table.turn.modified == most_changes ||
               (!node.plan.steps.empty() && is<Add>(node.plan.steps.back()));
    }

    void judge(Node& node) {
        const std::array endings{endings_of(node.table, 0), endings_of(node.table, 1),
                                 endings_of(node.table, 2)};
        for (const Endings& chain : endings) {
            node.touched |= chain.touched;
            node.plan.blind |= std::ranges::any_of(chain.list, &Ending::unknown);
        }
        const double given_away = progress(knowledge_.notebook[knowledge_.seat].size(), node.cover.size());
        node.plan.worth =
            (node.plan.blind ? blind_worth(node.table) : prospects_.worth(node.table, endings)) -
            taste_.secrecy * given_away;
        if (best_ && node.plan.worth <= best_->worth) return;
        if (is_finished(node) || !objection_to(Trace{}, node.table, knowledge_.suspect)) best_ = node.plan;
    }

    double blind_worth(const Table& table) {
        double total = 0;
        for (int trial = 0; trial < imagined_cards; ++trial) {
            Table imagined = table;
            for (const Spot spot : Web::spots) {
                if (table.web.at(spot).shows != Cell::Shows::unknown) continue;
                const Card card = rng_.below(static_cast<int>(table.scene->cards.size()));
                imagined.web[spot] = Cell::face_up(card, rng_.pick(facings));
            }
            total += prospects_.worth(imagined);
        }
        return total / imagined_cards;
    }

    const Knowledge& knowledge_;
    Taste taste_;
    Prospects prospects_;
    Rng& rng_;
    std::optional<Plan> best_;
};

}  // namespace

Plan steer(const Knowledge& knowledge, Taste taste, Rng& rng) { return Search(knowledge, taste, rng).run(); }

}  // namespace inquest::tangle
