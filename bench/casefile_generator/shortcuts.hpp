#pragma once

// Ways to name a culprit without reasoning. None should do better than chance.

#include <map>

#include "games/casefile/logician.hpp"

namespace inquest::casefile {

// They go by a whole game, in which leads were followed at random and every contradiction was taken up.
class Shortcuts {
public:
    Shortcuts(const Case& file, const Seed& seed)
        : file_(file),
          player_(file, everyone, seed.branch("game"), Logician::Leads::at_random),
          who_(file.puzzles.front()),
          rng_(seed) {
        player_.play();
    }

    // By shortcut, whether it names the culprit.
    std::map<std::string, bool> try_all() {
        const auto mentions = [&](const std::string& name) {
            return count_in(read_words(), surname_of(name));
        };
        const std::string form = who_.asked.ask + std::string(file_.scene.title) + file_.scene.blurb;
        return {{"the most mentioned", picks_culprit(mentions)},
                {"the least mentioned", picks_culprit([&](const auto& name) { return -mentions(name); })},
                {"the most stressed", picks_culprit([&](const auto& name) { return stress_of(name); })},
                {"the least stressed", picks_culprit([&](const auto& name) { return -stress_of(name); })},
                {"the first liar caught",
                 picks_culprit([&](const auto& name) { return name == player_.first_liar(); })},
                {"the first forensic match",
                 picks_culprit([&](const auto& name) { return name == first_match(); })},
                {"the questions alone",
                 picks_culprit([&](const auto& name) { return count_in(form, surname_of(name)); })}};
    }

private:
    static int count_in(const std::string& text, const std::string& word) {
        int count = 0;
        for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) ++count;
        return count;
    }

    // Ties are broken at random.
    template <class Score>
    bool picks_culprit(Score score) {
        std::vector<std::string> names = who_.asked.options;
        rng_.shuffle(names);
        return std::ranges::max(names, {}, score) == who_.gaps.front().right().text;
    }

    std::string read_words() const {
        std::string words;
        for (const PageId page : file_.list(player_.read())) words += words_in(file_.paper(page));
        return words;
    }

    // The mean of their marks.
    double stress_of(const std::string& name) const {
        double total = 0;
        int marks = 0;
        for (const Line& line : std::ranges::find(file_.witnesses, name, &Witness::name)->lines) {
            for (const Span& span : std::get<Speech>(file_.paper(line.page).text[line.block]).spans) {
                const auto* mark = std::get_if<StressMark>(&span);
                if (mark == nullptr || !player_.read()[line.page]) continue;
                total += static_cast<int>(mark->level);
                ++marks;
            }
        }
        return marks > 0 ? total / marks : 1;
    }

    std::optional<std::string> first_match() const {
        for (const NamedMatch& named : file_.matches) {
            if (player_.read()[named.page]) return file_.traces[named.one].source_name;
        }
        return std::nullopt;
    }

    const Case& file_;
    Logician player_;
    const Puzzle& who_;
    Rng rng_;
};

}  // namespace inquest::casefile
