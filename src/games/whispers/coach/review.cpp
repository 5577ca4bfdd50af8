#include <algorithm>

#include "games/whispers/reasoner.hpp"
#include "games/whispers/whispers.hpp"

namespace inquest::whispers {
namespace {

std::vector<Telling> tellings_of(const Schedule& schedule, const Events<Event>& events) {
    std::vector<Telling> tellings;
    for (int round = 0; round < round_count; ++round) {
        for (const Seat from : schedule.speakers(round))
            tellings.push_back({round, from, schedule.listener(from)});
    }
    for (const auto& told : events) {
        if (const auto* said = std::get_if<Said>(&told.event))
            tellings[2 * said->round + said->from / 2].words = said->words;
    }
    return tellings;
}

// How many things differ, of the sentence, its words and whose it is.
int slips_between(const Statement& fact, const Statement& said) {
    if (fact.words.size() != said.words.size()) return most_statements;
    int slips = (fact.whose != said.whose ? 1 : 0) + (fact.sentence != said.sentence ? 1 : 0);
    for (std::size_t at = 0; at < fact.words.size(); ++at) slips += fact.words[at] != said.words[at] ? 1 : 0;
    // Two names that changed places are one slip.
    return slips == 2 && fact.words != said.words && std::ranges::is_permutation(fact.words, said.words)
               ? 1
               : slips;
}

// What a whisper made of each fact. A statement that is no fact counts as a change of the missing fact
// that it is most like, so long as more of that is left than has slipped.
std::vector<Hop> fates_in(std::vector<Statement> said, const std::vector<Statement>& facts,
                          const std::vector<int>& due, Reasoner& reasoner) {
    const auto is_true_to = [&](const Statement& fact, const Statement& statement) {
        return statement.whose == fact.whose && reasoner.mean_the_same(statement, fact);
    };
    std::vector<Hop> hops(facts.size(), {.fate = Fate::lost});
    for (std::size_t at = 0; at < facts.size(); ++at) {
        if (std::erase_if(said, std::bind_front(is_true_to, facts[at])) > 0) hops[at].fate = Fate::kept;
    }
    for (const int slips : {1, 2}) {
        for (const int at : due) {
            if (hops[at].fate != Fate::lost || 2 * slips > std::ssize(facts[at].words) + 2) continue;
            const auto like = std::ranges::find(said, slips, std::bind_front(slips_between, facts[at]));
            if (like == said.end()) continue;
            hops[at] = {.fate = Fate::changed, .became = *like};
            said.erase(like);
        }
    }
    return hops;
}

// The facts that could have reached the speaker by then, other than the listener's own.
std::vector<int> due_in(const Telling& telling, const Schedule& schedule,
                        const std::vector<Statement>& facts) {
    std::vector<int> due;
    for (int at = 0; at < std::ssize(facts); ++at) {
        if (facts[at].whose != telling.to &&
            schedule.retellings(facts[at].whose, telling.from) <= telling.round)
            due.push_back(at);
    }
    return due;
}

}  // namespace

Refusable<Review> Whispers::review(const State& last, const Events<Event>& events) {
    const std::vector<Statement> facts = last.file->facts();
    Review review{.tellings = tellings_of(last.schedule, events), .deductions = deduce_answers(*last.file)};
    for (const Statement& fact : facts) review.journeys.push_back({fact});

    Reasoner reasoner(last.file->scene);
    for (int number = 0; number < std::ssize(review.tellings); ++number) {
        const Telling& telling = review.tellings[number];
        const std::vector<int> due = due_in(telling, last.schedule, facts);
        std::vector<Hop> hops(facts.size(), {.fate = Fate::unrecorded});
        if (telling.words && !telling.words->message)
            hops = fates_in(telling.words->statements, facts, due, reasoner);
        for (const int fact : due)
            review.journeys[fact].hops.push_back({number, hops[fact].fate, hops[fact].became});
    }
    return review;
}

}  // namespace inquest::whispers
