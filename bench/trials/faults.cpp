#include <algorithm>
#include <list>

#include "catalogue/games.hpp"
#include "store/store.hpp"
#include "support/postgres.hpp"
#include "trials/party.hpp"
#include "trials/process.hpp"
#include "trials/trials.hpp"

namespace inquest::trials {
namespace {

using namespace std::chrono_literals;

// A table of each game, playing as fast as the server's limits allow.
class GameNight {
public:
    GameNight(const std::string& data, std::vector<int> ports) : venue(data) {
        venue.ports = std::move(ports);
        venue.pace = 15ms;
        for (const Game* game : all_games()) {
            const std::string& id = game->info().id;
            parties_.emplace_back(venue, id, id == "whispers" ? Json{R"({"apart":[0,1,2,3]})"} : Json{})
                .keep_time(Clock::now());
        }
        wait_for_everyone();
        venue.playing = true;
    }

    void wait_for_everyone() {
        venue.run_until([&] { return std::ranges::all_of(parties_, &Party::is_seated); });
    }

    void play_moves(int count) {
        venue.run_until([&, wanted = venue.moves + count] { return venue.moves >= wanted; });
    }

    int moves_in_flight() const {
        return static_cast<int>(std::ranges::count_if(parties_, &Party::is_waiting));
    }

    void check_stored() const {
        for (const Party& party : parties_) party.check_stored();
    }

    void finish_a_game_of_each() {
        venue.run_until([&] { return std::ranges::all_of(parties_, &Party::games_finished); });
        check_stored();
        int games = 0;
        for (const Party& party : parties_) games += party.games_finished();
        fmt::print("{} moves and {} finished games at {} tables: none was lost, doubled or taken back.\n",
                   venue.moves, games, parties_.size());
    }

    Venue venue;

private:
    std::list<Party> parties_;
};

}  // namespace

void try_crashes(int kills) {
    const TempFolder data;
    ServerProcess server(data.path());
    GameNight night(data.path(), {server.port()});
    Rng rng(Seed::from_number(kills));
    int in_flight = 0;
    for (int kill = 0; kill < kills; ++kill) {
        night.wait_for_everyone();
        night.venue.run_for(std::chrono::microseconds(rng.below(150'000)));
        in_flight += night.moves_in_flight();
        // The driver's own connection would spare the server its recovery of the log.
        night.venue.database.reset();
        server.kill();
        server.start();
        night.venue.database = store::open_database(data.path());
        night.check_stored();
        night.play_moves(1);
    }
    fmt::print("{} kills, with {} moves in flight.\n", kills, in_flight);
    night.finish_a_game_of_each();
}

// Each table has two players on each node.
void try_nodes() {
    const TempPostgres postgres;
    ServerProcess first(postgres.url());
    const ServerProcess second(postgres.url());
    GameNight night(postgres.url(), {first.port(), second.port()});
    night.play_moves(20);
    postgres.kill();
    postgres.start();
    night.venue.database = store::open_database(postgres.url());
    night.play_moves(20);
    first.kill();
    night.play_moves(20);
    night.finish_a_game_of_each();
}

}  // namespace inquest::trials
