#include <gmock/gmock.h>
#include <set>

#include "content/disk.hpp"
#include "games/whispers/content/check/fairness.hpp"
#include "games/whispers/content/generator/difficulty.hpp"
#include "games/whispers/content/generator/repertoire.hpp"
#include "games/whispers/generated.hpp"
#include "games/whispers/reasoner.hpp"

namespace inquest::whispers::generator {
namespace {

using testing::HasSubstr;

class Answers {
public:
    explicit Answers(const Case& file) : reasoner_(file.scene) {
        for (int riddle = 0; riddle < riddle_count; ++riddle)
            claims_.push_back(
                reasoner_.claim(file.riddles[riddle].options[file.solutions[riddle].answer].meaning));
    }

    bool follows(int riddle, const std::vector<Statement>& facts, const std::vector<int>& answered = {}) {
        Claims known = reasoner_.claims(facts);
        for (const int other : answered) known.push_back(claims_[other]);
        return reasoner_.forces(known, claims_[riddle]);
    }

    bool all_follow(const std::vector<Statement>& facts) {
        return follows(0, facts) && follows(1, facts) && follows(2, facts);
    }

private:
    Reasoner reasoner_;
    Claims claims_;
};

void expect_an_answer_to_need_every_card(const Case& file) {
    Answers answers(file);
    std::array<int, riddle_count> cards_needed{};
    for (Seat seat = 0; seat < agent_count; ++seat) {
        std::vector<Statement> rest = file.facts();
        std::erase_if(rest, [&](const Statement& fact) { return fact.whose == seat; });
        for (int riddle = 0; riddle < riddle_count; ++riddle)
            cards_needed[riddle] += answers.follows(riddle, rest) ? 0 : 1;
    }
    EXPECT_THAT(cards_needed, testing::Contains(agent_count));
}

void expect_three_deductions_and_no_spare_fact(const Case& file) {
    Answers answers(file);
    for (const Statement& fact : file.facts()) {
        std::vector<Statement> rest = file.facts();
        std::erase(rest, fact);
        EXPECT_FALSE(answers.all_follow(rest)) << file.scene.language.wording(fact);
    }
    for (int riddle = 0; riddle < riddle_count; ++riddle) {
        const std::vector others{(riddle + 1) % riddle_count, (riddle + 2) % riddle_count};
        EXPECT_FALSE(answers.follows(riddle, {}, others));
        for (const Statement& fact : file.facts()) {
            for (const int other : others) EXPECT_FALSE(answers.follows(riddle, {fact}, {other}));
        }
    }
}

void expect_real_choices(const Case& file) {
    Reasoner reasoner(file.scene);
    for (const Riddle& riddle : file.riddles) EXPECT_GE(reasoner.open_options(riddle, {}).size(), 5U);
    std::set<int> used;
    for (const Statement& fact : file.facts()) used.insert(fact.sentence);
    EXPECT_GE(file.scene.language.sentences.size(), used.size() + 2) << "There are too few decoys.";
}

class EachDifficulty : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Generator, EachDifficulty, testing::Range(1, hardest + 1));

TEST_P(EachDifficulty, EveryFormGivesAGoodCase) {
    for (const std::string& form : form_names()) {
        const Seed seed = Seed::from_number(1).branch(form);
        const Generated made = generate(seed, GetParam(), form).value();
        SCOPED_TRACE(made.text());
        const Case file = loaded(made.work);
        EXPECT_EQ(made.form, form);
        EXPECT_EQ(file.scene.difficulty, GetParam());
        EXPECT_TRUE(check_fairness(file).empty());
        EXPECT_TRUE(band_of(GetParam()).holds(measure(file)));
        expect_an_answer_to_need_every_card(file);
        expect_three_deductions_and_no_spare_fact(file);
        expect_real_choices(file);
        EXPECT_EQ(score_of_four("perfect", made.work, seed), 12);
    }
}

TEST(Generator, BandsOfEffortRiseWithoutOverlap) {
    for (int difficulty = 2; difficulty <= hardest; ++difficulty)
        EXPECT_GT(band_of(difficulty).effort.least, band_of(difficulty - 1).effort.most);
}

TEST(Generator, HumanBotsScoreLessOnTheHardestCases) {
    const auto total = [](int difficulty) {
        int score = 0;
        for (int number = 0; number < 4; ++number) {
            const Seed seed = Seed::from_number(number);
            const Work work = generate(seed, difficulty).value().work;
            for (int round = 0; round < 4; ++round)
                score += score_of_four("human", work, seed.branch("game", round));
        }
        return score;
    };
    EXPECT_GT(total(1), total(hardest));
}

// After a deliberate change: inquest generate whispers --seed 1 --difficulty 2 > the file.
TEST(Generator, ASeedGivesTheSameCaseOnEveryPlatform) {
    EXPECT_EQ(generate(Seed::from_number(1), 2).value().text(),
              content::read_file("tests/games/whispers/seed-1.yaml").value());
}

TEST(Generator, APictureCarriesAFactThatTheTextLeavesOut) {
    int pictures = 0;
    for (int number = 0; number < 6; ++number) {
        const Case file = loaded(generate(Seed::from_number(number), 1, "seating").value().work);
        for (const Card& card : file.cards) {
            std::size_t bold = 0;
            for (const auto& paragraph : card.page.text)
                bold += std::ranges::count_if(paragraph, &Span::bold);
            EXPECT_EQ(card.facts.size(), bold + (card.page.picture ? 1 : 0));
            pictures += card.page.picture ? 1 : 0;
        }
    }
    EXPECT_GT(pictures, 0);
}

TEST(Generator, NamesInASettingHaveDifferentInitials) {
    for (const Setting& setting : repertoire().settings) {
        std::set<char> initials;
        for (const std::string_view agent : agents) initials.insert(agent.front());
        for (const std::string& name : setting.lists.at("person"))
            EXPECT_TRUE(initials.insert(name.front()).second) << name;
    }
}

TEST(Generator, NoTitleOrJokeIsInTheRepertoireTwice) {
    std::set<std::string> told;
    const auto expect_new = [&](const std::string& line) { EXPECT_TRUE(told.insert(line).second) << line; };
    for (const Setting& setting : repertoire().settings) {
        for (const Crime& crime : setting.crimes) {
            expect_new(crime.words.at("title"));
            std::ranges::for_each(crime.endings, expect_new);
        }
        for (const Witness& witness : setting.witnesses) expect_new(witness.opens);
    }
}

TEST(Generator, EveryEndingNamesTheCulpritAndEveryWitnessTellsTheFacts) {
    for (const Setting& setting : repertoire().settings) {
        for (const Crime& crime : setting.crimes) {
            for (const std::string& ending : crime.endings)
                EXPECT_THAT(fill(ending, {{"culprit", "Abel"}}), HasSubstr("Abel"));
        }
        for (const Witness& witness : setting.witnesses) {
            for (const std::string& line : {witness.opens, witness.adds})
                EXPECT_THAT(fill(line, {{"facts", "it rained"}}), HasSubstr(" that it rained"));
        }
    }
}

std::string generated_text(std::string_view case_id, int difficulty, int seed, const std::string& day) {
    const Options options{.case_id = std::string(case_id), .difficulty = difficulty};
    const auto requests = Whispers::to_generate(options, {Seed::from_number(seed), day});
    if (requests.empty()) return "";
    const GeneratorRequest& request = requests.front();
    const auto work =
        game().authoring().generator(request.generator)->generate(request.seed, request.difficulty);
    return work ? *work->files.at(work->entry).bytes : work.error().reason;
}

TEST(Generator, ANewCaseFollowsTheSeedAndNotTheDay) {
    EXPECT_EQ(generated_text(new_case, 1, 1, "2031-01-31"), generated_text(new_case, 1, 1, "2031-02-01"));
    EXPECT_NE(generated_text(new_case, 1, 1, "2031-01-31"), generated_text(new_case, 1, 2, "2031-01-31"));
}

TEST(Generator, TodaysCaseFollowsTheDayAndTheDifficultyAlone) {
    const std::string today = generated_text(todays_case, 1, 1, "2031-01-31");
    EXPECT_EQ(today, generated_text(todays_case, 1, 2, "2031-01-31"));
    EXPECT_NE(today, generated_text(todays_case, 1, 1, "2031-02-01"));
    EXPECT_THAT(generated_text(todays_case, 2, 1, "2031-01-31"), HasSubstr("difficulty: 2"));
}

TEST(Generator, NothingIsGeneratedForAWrittenCase) {
    EXPECT_EQ(generated_text("the-last-tart", 1, 1, ""), "");
}

TEST(Generator, ADifficultyOutsideOneToFourIsRefused) {
    EXPECT_EQ(generated_text(new_case, 0, 1, ""), "The difficulty must be from 1 to 4, not 0.");
    EXPECT_EQ(generated_text(todays_case, 5, 1, ""), "The difficulty must be from 1 to 4, not 5.");
}

}  // namespace
}  // namespace inquest::whispers::generator
