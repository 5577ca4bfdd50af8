#include "solver/hardest.hpp"

#include <fstream>
#include <map>
#include <set>

#include "reason/deals/positions.hpp"
#include "solver/measure.hpp"
#include "solver/named.hpp"
#include "solver/report.hpp"
#include "solver/write.hpp"

namespace inquest::bench {
namespace {

namespace fs = std::filesystem;
using deals::Position;
using deals::testing::Dice;

std::string cell_of(const Process& process) {
    return fmt::format("{}{} | {:.0f} MB", duration(process.seconds), process.succeeded ? "" : ", no answer",
                       process.peak_megabytes);
}

// It is true of another deal, and so may well be false.
deals::Guess stray_guess(const Position& position, Dice& dice) {
    const deals::Owner by = dice.below(position.players());
    const deals::CardSet cards = deals::testing::one_of_each(position, dice);
    deals::Guess guess =
        deals::testing::answered(position, deals::testing::random_deal(position, dice), by, cards, dice);
    guess.shown.reset();
    return guess;
}

Position random_game(Dice& dice) {
    deals::testing::Game game{.players = dice.between(3, deals::max_players)};
    const int categories = dice.between(3, dice.one_in(3) ? 16 : 7);
    game.category_sizes.assign(categories,
                               dice.between(std::max(2, 24 / categories), deals::max_cards / categories));
    game.turns = dice.below(dice.one_in(3) ? (dice.one_in(3) ? 990 : 200) : 40);
    game.onlooker = dice.one_in(2);
    game.everyone_shows = dice.one_in(4);
    game.face_down = dice.one_in(4) ? dice.between(1, 4) : 0;
    Position position = deals::testing::played(game, dice.below(1'000'000));
    if (dice.one_in(4)) {
        for (deals::Entry& entry : position.entries) {
            if (auto* guess = std::get_if<deals::Guess>(&entry)) guess->passed = {};
        }
    }
    for (int strays = dice.one_in(3) ? 3 : 0; strays > 0; --strays)
        position.entries.emplace_back(stray_guess(position, dice));
    return position;
}

// Drops a turn, forgets who passed on one, or adds one that may well be false.
Position changed(Position position, Dice& dice) {
    const int change = dice.below(3);
    if (change == 0 || position.entries.size() < 2) {
        position.entries.emplace_back(stray_guess(position, dice));
        return position;
    }
    const auto entry =
        position.entries.begin() + dice.between(1, static_cast<int>(position.entries.size()) - 1);
    if (auto* guess = std::get_if<deals::Guess>(&*entry); guess != nullptr && change == 1) {
        guess->passed = {};
    } else {
        position.entries.erase(entry);
    }
    return position;
}

struct Trial {
    Position position;
    double seconds = 0;
};

// The slowest position of each outcome.
class Records {
public:
    double spent() const { return spent_; }
    const std::map<std::string, Trial>& slowest() const { return slowest_; }

    void time(const Position& position) {
        const solver::Notes notes = notes_of(position);
        std::string outcome;
        const double seconds = seconds_of([&] {
            const auto counted = solver::count(notes);
            if (counted) outcome = solver::rank(notes, *counted) ? "answered" : "grid-only";
            if (!counted) outcome = counted.error().conflict.empty() ? "refused" : "contradictory";
        });
        spent_ += seconds;
        ++trials_[outcome];
        if (seconds > slowest_[outcome].seconds) slowest_[outcome] = {position, seconds};
    }

    void save(const fs::path& folder) const {
        fs::create_directories(folder);
        for (const auto& [outcome, trial] : slowest_) {
            std::ofstream(folder / (outcome + ".yaml")) << solver::write_notes(notes_of(trial.position));
            fmt::print("{}: the slowest of {} took {}\n", outcome, trials_.at(outcome),
                       duration(trial.seconds));
        }
    }

private:
    std::map<std::string, Trial> slowest_;
    std::map<std::string, int> trials_;
    double spent_ = 0;
};

}  // namespace

void time_hardest(const std::string& program, const std::string& other) {
    fmt::print("| Notes | Time | Peak memory |{}\n|---|--:|--:|{}\n",
               other.empty() ? "" : " The other's time | Its memory |", other.empty() ? "" : "--:|--:|");
    const fs::directory_iterator folder("bench/solver/hardest");
    for (const fs::path& file : std::set<fs::path>(begin(folder), end(folder))) {
        const Process ours = run_process({program, "solve", "--json", file});
        fmt::print("| `{}` | {} |", file.stem().string(), cell_of(ours));
        if (!other.empty()) {
            const Process theirs = run_process({other, "solve", "--json", file});
            if (theirs.succeeded && theirs.output != ours.output)
                throw std::runtime_error("the two programs disagree");
            fmt::print(" {} |", cell_of(theirs));
        }
        fmt::print("\n");
        std::fflush(stdout);
    }
}

void search_for_hardest(double seconds, const fs::path& folder) {
    Dice dice(1);
    Records records;
    while (records.spent() < seconds * 2 / 3) records.time(random_game(dice));
    while (records.spent() < seconds) {
        for (const auto& [outcome, trial] : std::map(records.slowest()))
            records.time(changed(trial.position, dice));
    }
    records.save(folder);
}

}  // namespace inquest::bench
