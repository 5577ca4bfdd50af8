#include <gmock/gmock.h>
#include <set>

#include "games/casefile/checking.hpp"
#include "games/casefile/content/generator/evening.hpp"
#include "games/casefile/content/generator/generator.hpp"
#include "games/casefile/content/generator/standards.hpp"
#include "games/casefile/content/reading.hpp"
#include "games/casefile/logician.hpp"
#include "support/refusals.hpp"

namespace inquest::casefile::generator {
namespace {

using content::Names;
using content::text_at;
using testing::HasSubstr;

const GeneratorRequest anything;
const content::Repertoire repertoire(repertoire_files(), anything);

Work made(int seed, int difficulty, Names wanted = {}) {
    return must(
        generate({.seed = Seed::from_number(seed), .difficulty = difficulty, .wanted = std::move(wanted)}));
}

const std::string& text_of(const Work& work) { return *work.files.at(work.entry).bytes; }

void expect_a_good_case(const Work& work) {
    EXPECT_THAT(lines_of(case_format().prove(work.folder(), work.entry)), testing::IsEmpty());
    const Case file = must(load_case(work));
    EXPECT_EQ(reason(check_standards(file)), "accepted");
    EXPECT_THAT(file.leads.size(), testing::AllOf(testing::Ge(16U), testing::Le(22U)));
    for (const char* slip : {"$", "..", " ,", " .", "the the ", "  "}) {
        for (const Page& page : file.pages) EXPECT_THAT(words_in(page.paper), testing::Not(HasSubstr(slip)));
    }
}

// Each setting, secret and trick is used at least once, and each trick with one of the other kind.
class EachDifficulty : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Generator, EachDifficulty, testing::Range(2, hardest + 1));

TEST_P(EachDifficulty, EveryPartMakesAGoodCase) {
    const Names settings = repertoire.in("settings");
    const Names secrets = repertoire.in("secrets");
    const Names alibis = repertoire.in("tricks/alibi");
    std::size_t at = 0;
    for (const std::string& trick : repertoire.in(GetParam() == hardest ? "tricks/time" : "tricks")) {
        Names wanted{trick, settings[at % settings.size()], secrets[at % secrets.size()]};
        if (GetParam() == hardest) wanted.push_back(alibis[at % alibis.size()]);
        SCOPED_TRACE(testing::PrintToString(wanted));
        const Work work = made(static_cast<int>(++at), GetParam(), wanted);
        EXPECT_THAT(work.parts, testing::IsSupersetOf(wanted));
        EXPECT_THAT(text_of(work), HasSubstr("tricks: [" + content::short_name(trick)));
        expect_a_good_case(work);
    }
}

TEST(Generator, NoTwoTricksShareAnUnknown) {
    std::set<std::string> names;
    for (const std::string& trick : repertoire.in("tricks")) {
        const content::Node part = repertoire.read(trick);
        for (const content::Node& name : required(required(part, "case"), "unknowns").keys)
            EXPECT_TRUE(names.insert(name.text).second) << trick << ": " << name.text;
    }
}

Cast cast_of(int seed, Names wanted) {
    const GeneratorRequest request{.difficulty = 2, .wanted = std::move(wanted)};
    content::Repertoire parts(repertoire_files(), request);
    Rng rng(Seed::from_number(seed));
    return cast_case(parts, request, rng);
}

TEST(Generator, PartsThatContradictEachOtherNeverMeet) {
    for (int seed = 0; seed < 40; ++seed) {
        // Their victims live on the premises, and need no taxi.
        EXPECT_THAT(cast_of(seed, {"knew-too-soon"}).words.at("venue"),
                    testing::Not(testing::AnyOf("the Glenarrick Hotel", "Skelder House")));
        for (const Suspect& suspect : cast_of(seed, {"stables"}).suspects) {
            if (!suspect.secret || suspect.words.at("post") == "racing secretary") continue;
            EXPECT_NE(text_at(required(*suspect.secret, "words"), "secret"), "shamming a bad shoulder");
        }
    }
    EXPECT_EQ(cast_of(1, {"knew-too-soon", "stables"}).words.at("venue"), "Skelder House");
}

TEST(Generator, ATrickMaySayWhomTheCulpritRings) {
    const Cast cast = cast_of(1, {"one-sided-call"});
    EXPECT_EQ(cast.suspects[cast.culprit].words.at("rings"), "oldest friend");
}

TEST(Generator, NobodyStandsAboutInTheRain) {
    const Cast cast = cast_of(1, {"staged-break-in"});
    Rng rng(Seed{});
    for (int trial = 0; trial < 30; ++trial) {
        const Evening evening = simulate_evening(cast, rng);
        for (const auto& stays : evening.stays) EXPECT_NE(stays[evening.seeming].said, Spot::yard);
    }
}

bool has_an_alibi(const Evening& evening, int suspect, int half) {
    const Stay& stay = evening.stays[suspect][half];
    return is_watched(stay.was) || stay.kind == Stay::Kind::call || stay.kind == Stay::Kind::meeting ||
           stay.kind == Stay::Kind::secret;
}

TEST(Generator, OnlyTheCulpritIsFreeForTheDeedAndOnlyTheScapegoatSeemsToBe) {
    for (int number = 0; number < 60; ++number) {
        const GeneratorRequest request{.seed = Seed::from_number(number), .difficulty = 1 + number % hardest};
        content::Repertoire parts(repertoire_files(), request);
        Rng rng(request.seed);
        const Cast cast = cast_case(parts, request, rng);
        const Evening evening = simulate_evening(cast, rng);
        EXPECT_EQ(evening.find(cast.scapegoat, Stay::Kind::secret), evening.deed);
        for (int suspect = 0; suspect < suspect_count; ++suspect) {
            EXPECT_EQ(has_an_alibi(evening, suspect, evening.deed), suspect != cast.culprit) << number;
            if (evening.seeming == evening.deed) continue;
            EXPECT_EQ(has_an_alibi(evening, suspect, evening.seeming), suspect != cast.scapegoat) << number;
        }
    }
}

TEST(Generator, ABotThatReadsLogicMostlyPasses) {
    int passes = 0;
    for (int number = 0; number < 9; ++number) {
        const Case file = must(load_case(made(number, 1 + number % hardest)));
        passes += Logician(file, everyone, Seed::from_number(number)).play().passed ? 1 : 0;
    }
    EXPECT_GE(passes, 7);
}

TEST(Generator, ThatBotFailsWithNoTimeToRead) {
    Case file = must(load_case(made(1, 1)));
    file.scene.days = 1;
    file.scene.day_ends = file.scene.day_starts + 3;
    EXPECT_FALSE(Logician(file, everyone, Seed{}).play().passed);
}

TEST(Generator, TheReviewReplaysTheEveningWithEachLie) {
    const Case file = must(load_case(made(1, 1)));
    const Replay replay = must(Casefile::review(opened_by(file, everyone), {})).replay.value();
    ASSERT_EQ(replay.steps.size(), half_hours);
    std::set<std::string> liars;
    for (const ReplayStep& step : replay.steps) {
        EXPECT_EQ(step.people.size(), suspect_count + 1U);
        for (const Whereabouts& person : step.people) {
            if (person.said && person.said != person.was) liars.insert(person.who);
        }
    }
    EXPECT_THAT(liars,
                testing::AllOf(testing::SizeIs(3), testing::Contains(file.puzzles[0].gaps[0].right().text)));
    EXPECT_TRUE(replay.steps.back().people.front().dead);
}

TEST(Generator, DaysInARowHaveDifferentTricksAndSayTheirDate) {
    std::set<std::string> tricks;
    for (const char* day :
         {"2031-01-29", "2031-01-30", "2031-01-31", "2031-02-01", "2031-02-02", "2031-02-03"}) {
        const Work work =
            must(generate(Casefile::to_generate({.case_id = ":today"}, {Seed::from_system(), day}).at(0)));
        EXPECT_TRUE(tricks.insert(work.parts.front()).second) << day;
        EXPECT_EQ(must(load_case(work)).scene.case_of_the_day, day);
    }
}

TEST(Generator, AWritersOwnPartIsUsedAndItsMistakesAreNamed) {
    const auto with_secret = [](const std::string& text) {
        return generate({.difficulty = 1, .wanted = {"mine"}, .own_files = {{"secrets/mine.yaml", text}}});
    };
    const std::string words =
        "words: {secret: tap dancing, really: dancing, confession: So., checked: Yes., "
        "found_at_home: Shoes., afterwards: Encore., tell: 'See [it](lead $lead.proof).'}\n";
    const std::string lead = "case: {leads: {$lead.proof: {title: The class, hours: 1, text: ";
    EXPECT_THAT(text_of(must(with_secret(words + lead + "$suspect danced.}}}"))), HasSubstr("tap dancing"));
    EXPECT_THAT(reason(with_secret(words + lead + "$suspcet danced.}}}")),
                HasSubstr("Nothing stands for $suspcet."));
    EXPECT_THAT(reason(with_secret(words + lead + "'[x](record y)'}}}")),
                HasSubstr(R"(no record called "y")"));
    EXPECT_THAT(reason(with_secret(words)), HasSubstr("`case` is missing"));
    EXPECT_THAT(reason(with_secret("words: [")), HasSubstr("secrets/mine.yaml:1"));
    EXPECT_THAT(reason(generate({.difficulty = 1, .wanted = {"theatr"}})), HasSubstr("theatre"));
    EXPECT_EQ(reason(generate({.difficulty = 4})), "The difficulty must be from 1 to 3, not 4.");
}

}  // namespace
}  // namespace inquest::casefile::generator
