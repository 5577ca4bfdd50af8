#include <algorithm>

#include "core/text.hpp"
#include "core/variant.hpp"
#include "games/whispers/reasoner.hpp"
#include "games/whispers/whispers.hpp"

namespace inquest::whispers {
namespace {

using Statements = std::vector<Statement>;
// What is left of a whisper in a listener's mind.
using Hearing = Statements (*)(const Language&, Statements, Rng&);

Statements hear_perfectly(const Language& /*language*/, Statements said, Rng& /*rng*/) { return said; }

void garble(const Language& language, Statement& statement, Rng& rng) {
    const auto another = [&](int now, int choices) { return (now + 1 + rng.below(choices - 1)) % choices; };
    const int blank = rng.below(std::ssize(statement.words) + 1);
    if (blank == std::ssize(statement.words)) {
        statement.whose = another(statement.whose, agent_count);
        return;
    }
    const WordList& list = language.sets[language.sentences[statement.sentence].pattern.blanks[blank]];
    statement.words[blank] = another(statement.words[blank], std::ssize(list.words));
}

// The more words a whisper has, the likelier each statement is to slip. A third of slips garble it, and
// the rest drop it.
Statements hear_like_a_person(const Language& language, Statements said, Rng& rng) {
    constexpr int slips_in_1000_for_each_word = 5;
    int load = 0;
    for (const Statement& statement : said) load += std::ssize(statement.words);
    Statements kept;
    for (Statement& statement : said) {
        if (rng.below(1000) < std::min(500, slips_in_1000_for_each_word * load)) {
            if (!rng.one_in(3)) continue;
            garble(language, statement, rng);
        }
        kept.push_back(std::move(statement));
    }
    return kept;
}

// What the seat last passed on, and what it has heard since: so what it once forgot stays forgotten until
// it is told again. Its own card is left out, and the most trusted statements come first.
Statements recall(const Sight<Whispers>& sight, Hearing hear, Rng& rng) {
    const Seat seat = *sight.view.seat;
    Statements passed_on;
    Statements heard;
    for (const Event& event : sight.events) {
        const auto* said = std::get_if<Said>(&event);
        if (said == nullptr || said->words.message) continue;
        if (said->from == seat) passed_on = said->words.statements;
        // A repeat takes the place of the first telling.
        heard = said->to == seat ? said->words.statements : Statements{};
    }
    std::ranges::copy(hear(sight.scene.language, heard, rng), std::back_inserter(passed_on));

    Statements known;
    for (int retellings = 1; retellings <= agent_count; ++retellings) {
        for (const Statement& statement : passed_on) {
            const bool is_new = std::ranges::count(known, statement) +
                                    std::ranges::count(sight.view.card->facts, statement) ==
                                0;
            if (is_new && sight.view.schedule.retellings(statement.whose, seat) == retellings % agent_count)
                known.push_back(statement);
        }
    }
    known.resize(std::min<std::size_t>(known.size(), most_statements));
    return known;
}

Write in_writing(const Sight<Whispers>& sight, const Statements& heard) {
    Statements all = sight.view.card->facts;
    all.insert(all.end(), heard.begin(), heard.end());
    std::string message;
    for (const Statement& statement : all) {
        const auto line =
            fmt::format("{}: {}\n", agents[statement.whose], sight.scene.language.wording(statement));
        if (length_of(message + line) <= longest_message) message += line;
    }
    return {message};
}

Answer solve(const Sight<Whispers>& sight, const Statements& heard, Rng& rng) {
    Reasoner reasoner(sight.scene);
    Claims believed = reasoner.claims(sight.view.card->facts);
    for (const Claim claim : reasoner.claims(heard)) {
        if (reasoner.allows(believed, claim)) believed.push_back(claim);
    }
    Answer answer;
    for (const Riddle& riddle : sight.view.riddles) {
        const std::vector<int> open = reasoner.open_options(riddle, believed);
        answer.options.push_back(open.empty() ? rng.below(std::ssize(riddle.options)) : rng.pick(open));
    }
    return answer;
}

template <Hearing hear>
Action play_from_memory(const Sight<Whispers>& sight, Rng& rng) {
    return match(
        *sight.view.question,
        [&](const Compose&) -> Action { return Retell{true, recall(sight, hear, rng)}; },
        [&](const WriteMessage&) -> Action { return in_writing(sight, recall(sight, hear, rng)); },
        [](const Listen&) -> Action { return Close{}; },
        [&](const Solve&) -> Action { return solve(sight, recall(sight, hear, rng), rng); },
        [](const auto&) -> Action { return Ready{}; });
}

Statements babble(const Language& language, Rng& rng) {
    Statements said(1 + rng.below(4));
    for (Statement& statement : said) {
        statement = {rng.below(agent_count), rng.below(std::ssize(language.sentences))};
        for (const int set : language.sentences[statement.sentence].pattern.blanks)
            statement.words.push_back(rng.below(std::ssize(language.sets[set].words)));
    }
    return said;
}

Action play_at_random(const Sight<Whispers>& sight, Rng& rng) {
    const Language& language = sight.scene.language;
    return match(
        *sight.view.question,
        [&](const Compose&) -> Action { return Retell{rng.one_in(2), babble(language, rng)}; },
        [&](const WriteMessage&) -> Action { return in_writing(sight, babble(language, rng)); },
        [&](const Listen& listen) {
            return listen.may_ask_again && rng.one_in(4) ? Action(AskAgain{}) : Close{};
        },
        [&](const Solve&) -> Action {
            Answer answer;
            for (const Riddle& riddle : sight.view.riddles)
                answer.options.push_back(rng.below(std::ssize(riddle.options)));
            return answer;
        },
        [](const auto&) -> Action { return Ready{}; });
}

}  // namespace

std::vector<Bot<Whispers>> Whispers::bots() {
    return {{{"random", "Whispers nonsense, and guesses."}, play_at_random},
            {{"human", "Drops and garbles some of what it hears, as people do."},
             play_from_memory<hear_like_a_person>},
            {{"perfect", "Forgets nothing that it is told."}, play_from_memory<hear_perfectly>}};
}

}  // namespace inquest::whispers
