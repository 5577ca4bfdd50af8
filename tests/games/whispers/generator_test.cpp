#include <gmock/gmock.h>
#include <set>

#include "content/disk.hpp"
#include "content/generating/repertoire.hpp"
#include "content/generating/requests.hpp"
#include "games/whispers/content/check/fairness.hpp"
#include "games/whispers/content/generator/difficulty.hpp"
#include "games/whispers/content/generator/stage.hpp"
#include "games/whispers/generated.hpp"
#include "games/whispers/reasoner.hpp"
#include "support/refusals.hpp"

namespace inquest::whispers::generator {
namespace {

using content::new_case;
using content::todays_case;
using testing::HasSubstr;

const GeneratorRequest anything;
const content::Repertoire repertoire(repertoire_files(), anything);

Work made(int seed, int difficulty, std::vector<std::string> wanted = {}) {
    return must(
        generate({.seed = Seed::from_number(seed), .difficulty = difficulty, .wanted = std::move(wanted)}));
}

const std::string& text_of(const Work& work) { return *work.files.at(work.entry).bytes; }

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

TEST_P(EachDifficulty, EveryTwistGivesAGoodCase) {
    for (const std::string& twist : repertoire.in("twists")) {
        const Work work = made(1, GetParam(), {twist});
        SCOPED_TRACE(text_of(work));
        const Case file = loaded(work);
        EXPECT_THAT(text_of(work),
                    HasSubstr(fmt::format("tricks: [{}]", GetParam() > 1 ? content::short_name(twist) : "")));
        EXPECT_EQ(file.scene.difficulty, GetParam());
        EXPECT_TRUE(check_fairness(file).empty());
        EXPECT_TRUE(band_of(GetParam()).holds(measure(file)));
        expect_an_answer_to_need_every_card(file);
        expect_three_deductions_and_no_spare_fact(file);
        expect_real_choices(file);
        EXPECT_EQ(score_of_four("perfect", work, Seed{}), 12);
    }
}

TEST(Generator, UnderSomeTwistsItMattersWhoReportedAClue) {
    for (const char* twist : {"slow-clock", "mirror", "turned-round", "two-faced", "wrong-end"}) {
        const Case file = loaded(made(2, 2, {twist}));
        Reasoner reasoner(file.scene);
        const auto depends_on_its_agent = [&](const Statement& fact) {
            return !reasoner.mean_the_same(fact,
                                           {(fact.whose + 1) % agent_count, fact.sentence, fact.words}) ||
                   !reasoner.mean_the_same(fact, {(fact.whose + 2) % agent_count, fact.sentence, fact.words});
        };
        EXPECT_TRUE(std::ranges::any_of(file.facts(), depends_on_its_agent)) << twist;
    }
}

TEST(Generator, ACaseLeavesOutTheKindsOfClueThatItsDifficultyNeverHas) {
    const auto has = [](int difficulty, const char* wording) {
        return text_of(made(1, difficulty, {"slow-clock"})).find(wording) != std::string::npos;
    };
    EXPECT_FALSE(has(1, "<person> did not carry <thing>"));
    EXPECT_TRUE(has(2, "<person> did not carry <thing>"));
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
            const Work work = made(number, difficulty);
            for (int round = 0; round < 4; ++round)
                score += score_of_four("human", work, seed.branch("game", round));
        }
        return score;
    };
    EXPECT_GT(total(1), total(hardest));
}

// After a deliberate change: inquest generate whispers --seed 1 --difficulty 2 > the file.
TEST(Generator, ASeedGivesTheSameCaseOnEveryPlatform) {
    EXPECT_EQ(text_of(made(1, 2)), content::read_file("tests/games/whispers/seed-1.yaml").value());
}

TEST(Generator, APictureCarriesAFactThatTheTextLeavesOut) {
    int pictures = 0;
    for (int number = 0; number < 6; ++number) {
        const Case file = loaded(made(number, 1, {"mirror"}));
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
    for (const std::string& name : repertoire.in("settings")) {
        std::set<char> initials;
        for (const std::string_view agent : agents) initials.insert(agent.front());
        const content::Node setting = repertoire.read(name);
        for (const std::string& person : texts_of(required(required(setting, "lists"), "person")))
            EXPECT_TRUE(initials.insert(person.front()).second) << person;
    }
}

TEST(Generator, EveryStoryHasAllItsWordsAndNoneIsToldTwice) {
    std::set<std::string> told;
    for (const std::string& name : repertoire.in("stories")) {
        SCOPED_TRACE(name);
        const GeneratorRequest request{.wanted = {name}};
        content::Repertoire just_this(repertoire_files(), request);
        Rng rng(Seed{});
        const Stage stage = set_stage(just_this, 2, rng);
        content::Words answers{{"facts", "it rained"}};
        for (const Query& query : stage.queries)
            answers[query.name] = query.name == "culprit" ? "Abel" : "that";
        const content::Node story = filled(stage.story, stage.words, answers);
        const content::Node& words = required(story, "words");
        for (const char* word : {"title", "opening", "link", "turn", "reveal"})
            EXPECT_TRUE(told.insert(required(words, word).text).second) << word;
        EXPECT_THAT(texts_of(required(words, "ending")), testing::Each(HasSubstr("Abel")));
        for (const Clue& clue : stage.clues) {
            const std::vector<std::string> lines =
                texts_of(required(required(story, "witnesses"), clue.source));
            EXPECT_THAT(lines, testing::AllOf(testing::SizeIs(testing::Ge(4U)),
                                              testing::Each(HasSubstr("t rained"))));
        }
    }
}

TEST(Generator, PlayersMeetNeitherARecentTwistNorTheLastForm) {
    GeneratorRequest request{.difficulty = 2};
    std::set<std::string> twists;
    std::string last_form;
    for (int number = 0; number < 8; ++number) {
        request.seed = Seed::from_number(number);
        const std::vector<std::string> parts = must(generate(request)).parts;
        EXPECT_NE(std::exchange(last_form, parts.front()), parts.front());
        EXPECT_TRUE(twists.insert(parts.back()).second) << parts.back();
        request.recent.insert(request.recent.end(), parts.begin(), parts.end());
    }
}

std::string generated_text(std::string_view case_id, int difficulty, int seed, const std::string& day) {
    const Options options{.case_id = std::string(case_id), .difficulty = difficulty};
    const auto requests = Whispers::to_generate(options, {Seed::from_number(seed), day});
    if (requests.empty()) return "";
    const GeneratorRequest& request = requests.front();
    const auto work = game().authoring().generator(request.generator)->generate(request);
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
