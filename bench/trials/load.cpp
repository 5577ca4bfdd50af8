#include <algorithm>
#include <list>

#include "server/gate.hpp"
#include "store/store.hpp"
#include "support/temp_folder.hpp"
#include "trials/party.hpp"
#include "trials/process.hpp"
#include "trials/trials.hpp"

namespace inquest::trials {
namespace {

using namespace std::chrono_literals;

// About as many moves as a game of Manor takes.
constexpr int usual_moves = 250;

// Tables of Manor on one server, whose moves are spread evenly through time.
class Crowd {
public:
    Crowd(const std::string& data, int tables, Clock::duration pace) : server(data), venue(data) {
        inquest::server::claim_descriptors();
        venue.ports = {server.port()};
        venue.under_load = true;
        constexpr int arriving_at_once = 25;
        while (std::ssize(parties_) < tables) {
            parties_.emplace_back(venue, "manor");
            if (parties_.size() % arriving_at_once != 0 && std::ssize(parties_) < tables) continue;
            venue.run_until([&] { return std::ranges::all_of(parties_, &Party::is_seated); });
        }
        set_pace(pace);
        venue.playing = true;
    }

    void set_pace(Clock::duration pace) {
        venue.pace = pace;
        const auto start = Clock::now();
        for (int table = 0; Party & party : parties_)
            party.keep_time(start + pace * table++ / std::ssize(parties_));
    }

    // The server's processor time for each move, in milliseconds, while `play` runs.
    double cost_of(const std::function<void()>& play) {
        venue.waits.clear();
        const double before = server.cpu_seconds();
        play();
        return 1000 * (server.cpu_seconds() - before) / static_cast<double>(venue.waits.size());
    }

    void make_moves(int each) {
        const int wanted = venue.moves + each * std::ssize(parties_);
        venue.run_until([&] { return venue.moves >= wanted; });
    }

    // The rate is given too, as moves are cheaper the more of them share a commit.
    void report_cost(const std::string& of_what) {
        const auto start = Clock::now();
        const double cost = cost_of([&] { make_moves(usual_moves); });
        const std::chrono::duration<double> taken = Clock::now() - start;
        fmt::print("{}: {:.3f} ms of CPU a move, at {:.0f} moves a second.\n", of_what, cost,
                   static_cast<double>(venue.waits.size()) / taken.count());
    }

    ServerProcess server;
    Venue venue;

private:
    std::list<Party> parties_;
};

// Finished tables with full logs, under ids that are scattered as real ones are.
void store_tables(const std::string& data, int tables) {
    store::open_database(data)->run_script(fmt::format(R"sql(
        BEGIN;
        WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < {})
        INSERT INTO tables SELECT lower(hex(randomblob(16))), 'OLD' || i, zeroblob(4000), unixepoch() FROM n;
        INSERT INTO rooms SELECT room, 1, zeroblob(1000), unixepoch() FROM tables;
        WITH RECURSIVE n(i) AS (VALUES (0) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {})
        INSERT INTO steps SELECT id, i, '{{"type":"move","seat":0,"action":{{"type":"roll"}}}}', 'request', unixepoch()
        FROM (SELECT id FROM tables ORDER BY id) CROSS JOIN n;
        COMMIT;)sql",
                                                       tables, usual_moves));
}

}  // namespace

void try_load(int tables, int pace_ms, int seconds) {
    const TempFolder data;
    Crowd crowd(data.path(), tables, std::chrono::milliseconds(pace_ms));
    crowd.venue.run_for(2s);
    const double cost = crowd.cost_of([&] { crowd.venue.run_for(std::chrono::seconds(seconds)); });
    std::vector<Clock::duration>& waits = crowd.venue.waits;
    std::ranges::sort(waits);
    const auto wait = [&](std::size_t percent) {
        return std::chrono::duration<double, std::milli>(waits.at((waits.size() - 1) * percent / 100))
            .count();
    };
    fmt::print(
        "Inquest: {} players, {} moves a second, {:.3f} ms of CPU a move, {:.0f} MB at most. Waits: median "
        "{:.1f} ms, p99 {:.1f} ms, longest {:.1f} ms.\n",
        players * tables, std::ssize(waits) / seconds, cost, crowd.server.peak_megabytes(), wait(50),
        wait(99), wait(100));
}

void try_growth() {
    constexpr int tables = 50;
    constexpr int usual_stored = 2500;
    constexpr auto pace = 100ms;
    for (const int stored : {usual_stored, 10 * usual_stored}) {
        const TempFolder data;
        store_tables(data.path(), stored);
        Crowd crowd(data.path(), tables, pace);
        crowd.report_cost(fmt::format("{} stored tables, the first {} moves", stored, usual_moves));
        if (stored != usual_stored) continue;
        crowd.set_pace(pace / 5);
        crowd.make_moves(9 * usual_moves);
        crowd.set_pace(pace);
        crowd.report_cost(fmt::format("{} stored tables, after {} moves", stored, 10 * usual_moves));
    }
}

}  // namespace inquest::trials
