#pragma once

#include "games/casefile/state.hpp"

namespace inquest::casefile {

// Everything that can bring a paper before the team, as a graph. It ignores the hour and the pool, so
// what it cannot reach no play can, and what it can reach may still be too dear.
class Routes {
public:
    // A page, or a trace at its id plus the number of pages.
    using Node = int;

    enum class By { opening, link, reading, choice, flip, digging, action, event, signature, confrontation };

    struct Way {
        Node to = 0;
        By by = By::opening;
        // All of these must come first.
        std::vector<Node> after;
        const Condition* needs = nullptr;
    };

    // The cheapest way to each node from one moment of play.
    class Reach {
    public:
        bool reaches(Node node) const { return costs_[node] < unreachable; }
        // Adds the unread pages that lie on the way to these. False if one cannot be reached.
        bool add_way_to(const std::vector<PageId>& targets, Pages& plan) const;

    private:
        friend Routes;
        static constexpr int unreachable = 1 << 28;

        void walk_back(Node node, Pages& plan) const;

        int pages_ = 0;
        std::vector<int> costs_;
        std::vector<const Way*> ways_;
    };

    explicit Routes(const Case& file);

    const std::vector<Way>& ways() const { return ways_; }
    Node node_of(TraceId trace) const { return file_.page_count() + trace; }
    int node_count() const { return node_of(std::ssize(file_.traces)); }
    // The hours that reading a page takes, without travel.
    int hours(Node node) const { return hours_[node]; }
    // What a lead, an action or a confrontation costs before that.
    const Gate* gate(PageId page) const { return gates_[page]; }
    // The pages that some condition wants read on an earlier day.
    const Pages& awaited() const { return awaited_; }

    Reach from(const State& state) const;

private:
    void add(Node to, By by, std::vector<Node> after, const Condition* needs = nullptr);
    void add_confrontation(const Confrontation& lie);
    bool is_lost(const Way& way, const State& state) const;
    void drop_the_too_late(std::vector<const Way*>& ways, const State& state) const;

    const Case& file_;
    std::vector<Way> ways_;
    std::vector<int> hours_;
    std::vector<const Gate*> gates_;
    Pages awaited_;
};

}  // namespace inquest::casefile
