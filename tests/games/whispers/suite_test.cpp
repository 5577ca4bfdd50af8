#include <set>

#include "games/whispers/content/check/fairness.hpp"
#include "games/whispers/reasoner.hpp"
#include "games/whispers/whispers.hpp"
#include "suite/every_game.hpp"

namespace inquest::suite {

using namespace whispers;

struct WhispersSubject {
    using Rules = Whispers;
    static constexpr int most_moves = 60;
    static constexpr int twin_moves = 60;

    static std::vector<Variation> variations() {
        return {{}, {"{}", 4, 1}, {R"({"apart":[0,1,2,3]})", 4, 4}, {R"({"apart":[1],"hints":false})", 4, 3}};
    }

    static void check_invariants(const State& state) {
        const auto* round = std::get_if<Whispering>(&state.phase);
        if (round == nullptr) return;
        for (const Whisper& whisper : round->whispers) {
            const int asked = (Whispers::question(state, whisper.from) ? 1 : 0) +
                              (Whispers::question(state, whisper.to) ? 1 : 0);
            EXPECT_EQ(asked, whisper.closed ? 0 : 1);
            EXPECT_FALSE(whisper.closed && (whisper.open || whisper.last_message));
            EXPECT_LE(whisper.repeats, most_repeats);
        }
    }

    static Rng* dice(State& /*state*/) { return nullptr; }

    static std::string secrets(const State& state) {
        const Case& file = *state.file;
        return encode(file.cards).text + encode(file.riddles).text + encode(file.solutions).text +
               encode(file.epilogue).text + encode(state.retold).text;
    }

    // A seat knows its own card, the whispers that it speaks or hears, its own answers, and the questions
    // once everyone has said twice that they are ready. All else may be different.
    static Record<Whispers> twin(const Record<Whispers>& record, Viewer viewer, Rng& rng) {
        Record<Whispers> other = record;
        Case file = *record.first.file;
        int readied = 0;
        std::vector<bool> card_heard(agent_count);
        for (auto& [seat, action] : other.moves) {
            readied += is<Ready>(action) ? 1 : 0;
            if (seat == viewer) continue;
            if (auto* answer = std::get_if<Answer>(&action))
                answer->options = {rng.below(2), rng.below(2), rng.below(2)};
            if (record.first.schedule.listener(seat) == viewer) {
                card_heard[seat] =
                    card_heard[seat] || (is<Retell>(action) && std::get<Retell>(action).own_card);
            } else if (is<Retell>(action)) {
                action = Retell{true, {rng.pick(file.facts())}};
            } else if (is<Write>(action)) {
                action = Write{"Something else."};
            }
        }
        for (Seat seat = 0; seat < agent_count; ++seat) {
            if (seat == viewer) continue;
            file.cards[seat].page = {{{{"Another card."}}}};
            if (!card_heard[seat]) file.cards[seat].facts = {rng.pick(file.facts())};
        }
        if (readied < 2 * agent_count) std::ranges::reverse(file.riddles);
        for (Solution& solution : file.solutions) solution = {rng.below(2), {{{"Another solution."}}}};
        file.epilogue = {{{{"Another end."}}}};
        other.first.file = std::make_shared<Case>(std::move(file));
        return other;
    }
};

INSTANTIATE_TYPED_TEST_SUITE_P(Whispers, EveryGame, WhispersSubject);

namespace {

std::vector<Setup<Whispers>> campaign() {
    const auto& listings = library_of<Whispers>().listings();
    std::vector<Setup<Whispers>> cases;
    for (const std::string& id :
         std::ranges::find(listings, "campaign", &content::Listing::kind)->contents.value())
        cases.push_back(set_up<Whispers>({fmt::format(R"({{"case_id":"{}"}})", id)}, 1));
    return cases;
}

int score_of(const Setup<Whispers>& setup, std::string_view bot) {
    return replay(setup, play(setup, bot, WhispersSubject::most_moves)).back()->result()->score.value();
}

TEST(Campaign, HasTwoFairCasesAtEachDifficultyInOrder) {
    std::vector<int> difficulties;
    for (const auto& setup : campaign()) {
        difficulties.push_back(setup.content->scene.difficulty);
        for (const Problem& problem : check_fairness(*setup.content)) ADD_FAILURE() << to_string(problem);
    }
    EXPECT_THAT(difficulties, testing::ElementsAre(1, 1, 2, 2, 3, 3, 4, 4));
}

TEST(Campaign, EachCaseHasFiveOptionsDecoysAndAnAnswerThatNeedsAllFourCards) {
    for (const auto& setup : campaign()) {
        const Case& file = *setup.content;
        SCOPED_TRACE(file.scene.title);
        Reasoner reasoner(file.scene);
        const auto needs_all = [&](const Riddle& riddle) {
            return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](Seat seat) {
                std::vector<Statement> rest = file.facts();
                std::erase_if(rest, [&](const Statement& fact) { return fact.whose == seat; });
                return reasoner.open_options(riddle, reasoner.claims(rest)).size() > 1;
            });
        };
        EXPECT_TRUE(std::ranges::any_of(file.riddles, needs_all));
        for (const Riddle& riddle : file.riddles) EXPECT_GE(riddle.options.size(), 5U);
        std::set<int> used;
        for (const Statement& fact : file.facts()) used.insert(fact.sentence);
        EXPECT_GE(file.scene.language.sentences.size(), used.size() + 2);
    }
}

TEST(Campaign, PerfectBotsScoreTwelveOnEveryCaseAndSchedule) {
    for (auto setup : campaign()) {
        std::set<std::pair<Seat, bool>> schedules;
        for (int seed = 0; schedules.size() < 4; ++seed) {
            setup.seed = Seed::from_number(seed);
            const Schedule schedule = must(Whispers::start(setup)).schedule;
            if (!schedules.emplace(schedule.first, schedule.clockwise).second) continue;
            EXPECT_EQ(score_of(setup, "perfect"), 12) << setup.content->scene.title;
        }
    }
}

TEST(Campaign, HumanBotsScoreLessAsDifficultyRises) {
    std::array<int, hardest> totals{};
    for (auto setup : campaign()) {
        for (int seed = 0; seed < 40; ++seed) {
            setup.seed = Seed::from_number(seed);
            totals[setup.content->scene.difficulty - 1] += score_of(setup, "human");
        }
    }
    EXPECT_TRUE(std::ranges::is_sorted(totals, std::greater{})) << testing::PrintToString(totals);
}

}  // namespace
}  // namespace inquest::suite
