#include "fuzz/targets/targets.hpp"

#include "catalogue/games.hpp"
#include "content/picture_metadata.hpp"
#include "core/text.hpp"
#include "support/refusals.hpp"

namespace inquest::fuzz {
namespace {

void try_picture(std::string_view input) {
    insist(content::without_metadata(input).size() <= 2 * input.size() + 8,
           "a picture grew as it was stripped");
}

}  // namespace

const std::map<std::string, Target>& targets() {
    static const std::map<std::string, Target> all = [] {
        std::map<std::string, Target> found{{"messages", try_messages}, {"moves", try_moves},
                                            {"notes", try_notes},       {"assistant", try_assistant},
                                            {"formulas", try_formula},  {"packs", try_pack},
                                            {"pictures", try_picture}};
        for (const Game* game : all_games()) {
            if (game->authoring().formats.empty()) continue;
            found[game->info().id] = [game](std::string_view input) { try_work(*game, input); };
        }
        return found;
    }();
    return all;
}

content::LibraryLoader& loader() {
    static content::LibraryLoader bundled(all_games(), {});
    return bundled;
}

void check_words(const std::string& words) {
    insist(!words.empty(), "a refusal gives no reason");
    insist(valid_utf8(words) == words, "a refusal is not UTF-8");
}

MatchPtr play_on(const Game& game, const MatchPtr& match) {
    match->events(spectator, 0);
    for (Seat seat = 0; seat < match->seats(); ++seat) match->view(seat);
    if (match->waiting().empty()) return match;
    const Seat seat = match->waiting().front();
    return must(match->after(Move{seat, must(match->suggest(seat, game.bots().front().name))}));
}

}  // namespace inquest::fuzz
