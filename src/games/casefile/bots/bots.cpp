#include <algorithm>

#include "core/variant.hpp"
#include "games/casefile/bots/random_work.hpp"
#include "games/casefile/casefile.hpp"

namespace inquest::casefile {
namespace {

std::vector<std::string> papers_read(std::span<const Event> events) {
    std::vector<std::string> names;
    for (const Event& event : events) {
        if (const auto* read = std::get_if<Read>(&event)) names.push_back(read->paper.name);
    }
    return names;
}

Answer guess_answer(const Sight<Casefile>& sight, const Asked& question, Rng& rng) {
    Answer answer;
    if (!question.sentence) {
        answer.option = rng.below(std::ssize(question.options));
    } else {
        answer.words.emplace();
        for (const std::string& blank : question.sentence->blanks) {
            const auto& words = std::ranges::find(sight.view.words, blank, &logic::WordList::name)->words;
            if (words.empty()) return {};
            answer.words->push_back(rng.pick(words));
        }
    }
    if (question.citing) {
        answer.cites = papers_read(sight.events);
        rng.shuffle(*answer.cites);
        answer.cites->resize(std::min<std::size_t>(answer.cites->size(), question.citing->most));
    }
    return answer;
}

Action guess_answers(const Sight<Casefile>& sight, Rng& rng) {
    std::vector<Asked> questions;
    int hidden = 0;
    const auto add = [&](const auto* shown) {
        if (shown == nullptr) return;
        questions.insert(questions.end(), shown->questions.begin(), shown->questions.end());
        hidden = shown->hidden;
    };
    for (const Event& event : sight.events) {
        add(std::get_if<FinalReportOpened>(&event));
        add(std::get_if<MoreQuestions>(&event));
    }
    std::vector<Answer> answers = sight.view.locked;
    while (answers.size() < questions.size())
        answers.push_back(guess_answer(sight, questions[answers.size()], rng));
    return hidden > 0 ? Action(Lock{answers}) : Submit{answers};
}

std::optional<Confront> confront_now_and_then(const Sight<Casefile>& sight, Rng& rng) {
    constexpr int actions_for_each = 5;
    std::vector<Testimony> lines;
    for (const WitnessOffer& witness : sight.view.witnesses) {
        if (witness.barred || witness.overtime) continue;
        std::ranges::copy_if(witness.lines, std::back_inserter(lines),
                             [](const Testimony& line) { return !line.broken_by; });
    }
    if (lines.empty() || !rng.one_in(actions_for_each)) return std::nullopt;
    const Testimony line = rng.pick(lines);
    const std::vector<std::string> held = papers_read(sight.events);
    return Confront{line.paper, line.line, rng.pick(held)};
}

Action play_randomly(const Sight<Casefile>& sight, Rng& rng) {
    const View& view = sight.view;
    if (view.proposal) return Vote{!rng.one_in(4)};
    const bool has_filed_all =
        std::ranges::none_of(view.legal, [](const Action& action) { return is<FileSignature>(action); });
    if (view.phase == Phase::reporting && has_filed_all) return guess_answers(sight, rng);
    const bool investigating = view.phase == Phase::investigating;
    if (auto confront = investigating ? confront_now_and_then(sight, rng) : std::nullopt)
        return *std::move(confront);
    return random_work(view.legal,
                       investigating ? std::optional(sight.scene.day_ends - view.hour) : std::nullopt, rng);
}

}  // namespace

Action random_work(std::span<const Action> legal, std::optional<int> hours_left, Rng& rng) {
    std::vector<Action> work;
    for (const Action& action : legal) {
        if (is<FileSignature>(action)) return action;
        if (!is<AskForHint>(action) && !is<CloseCase>(action) && !is<EndDay>(action)) work.push_back(action);
    }
    const bool late = hours_left && rng.below(3) >= *hours_left;
    return work.empty() || late ? EndDay{} : rng.pick(work);
}

std::vector<Bot<Casefile>> Casefile::bots() {
    return {{{"random", "Follows any lead, reads nothing, and confronts, answers and cites at random."},
             play_randomly}};
}

}  // namespace inquest::casefile
