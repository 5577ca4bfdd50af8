#include "core/encode.hpp"
#include "games/whispers/game.hpp"
#include "games/whispers/reasoner.hpp"
#include "games/whispers/tart.hpp"

namespace inquest::whispers {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Edits = std::vector<std::pair<std::string, std::string>>;

std::string edited(const Edits& edits) {
    std::string text = tart_text();
    for (const auto& [before, after] : edits) text.replace(text.find(before), before.size(), after);
    return text;
}

const ContentFormat& case_format() { return *game().authoring().format("case"); }

std::vector<std::string> problems_after(const Edits& edits) {
    const Work work = work_of(edited(edits));
    std::vector<Problem> problems = case_format().inspect(work.folder(), work.entry).problems;
    if (problems.empty()) problems = case_format().prove(work.folder(), work.entry);
    std::vector<std::string> lines(problems.size());
    std::ranges::transform(problems, lines.begin(),
                           [](const Problem& problem) { return to_string(problem); });
    return lines;
}

Case case_after(const Edits& edits) { return must(Whispers::load(std::array{work_of(edited(edits))}, {})); }

Edits with_rule(const std::string& formula) {
    return {{"sets:", fmt::format("  rules: |\n    {}\nsets:", formula)}, {"sentences:", R"(tables:
  knows: {of: [visitor, visitor], both ways: yes, rows: [[Abel, Bea]]}
  owner: {of: thing, is: visitor, rows: [[the basket, Bea], [the ladder, Bea], [the mop, Dot], [the parcel, Enzo], [the torch, Abel]]}
definitions:
  wait(<visitor>, <visitor 2>): gap(came(visitor), came(visitor 2))
sentences:)"}};
}

std::vector<std::string> warnings_after(const Edits& edits) {
    const Work work = work_of(edited(edits));
    std::vector<std::string> causes;
    for (const Problem& warning : case_format().warn(work.folder(), work.entry))
        causes.push_back(warning.cause);
    return causes;
}

TEST(CaseFile, BoldTextThatTheFactsDenyIsAProblemAtItsCard) {
    const auto ines_says = [](const std::string& bold) {
        return Edits{{"**Dot came at 1:00**, she says.", bold + "\n    facts: [Dot came at 1:00]"}};
    };
    EXPECT_THAT(problems_after(ines_says("**Dot came at 2:00**")),
                ElementsAre(AllOf(HasSubstr("tart.yaml:33:"), HasSubstr("which its `facts` deny"))));
    EXPECT_THAT(problems_after(ines_says("**Dot came before Abel**, and **Dot was first**")), IsEmpty());
    EXPECT_THAT(problems_after(ines_says("**Cyril came before Bea**")), IsEmpty());
    EXPECT_THAT(warnings_after(ines_says("**Cyril came before Bea**")),
                ElementsAre(HasSubstr("other cards deny")));
}

TEST(CaseFile, LikelySlipsAreWarnedOf) {
    EXPECT_THAT(warnings_after({}), IsEmpty());
    EXPECT_THAT(warnings_after({{"Abel, Bea, Cyril, Dot and Enzo looked", "Abel, Bea and Dot looked"}}),
                ElementsAre(HasSubstr("never names Cyril or Enzo")));
    EXPECT_THAT(warnings_after({{"One of them ate", "Abel ate"}}),
                ElementsAre(HasSubstr("seems to state the answer")));
    EXPECT_THAT(warnings_after({{"sets:", "sets:\n  hour: [11, 12, 1]"}}),
                ElementsAre(HasSubstr("1 comes before 11")));
}

TEST(CaseFile, OneThatTheFirstReleaseStoredKeepsItsTimesInTheOrderOfTheClock) {
    Work work = work_of(edited({{"sets:", "sets:\n  night: [23:00, 1:00]"}}));
    const auto night = [&] {
        return must(Whispers::load({&work, 1}, {})).scene.language.world.sets[agent_set + 1];
    };
    EXPECT_THAT(night(), ElementsAre(23 * 60, 25 * 60));
    work.files.at(work.entry).syntax = first_syntax;
    EXPECT_THAT(night(), ElementsAre(23 * 60, 60));
}

TEST(CaseFile, RulesMayUseItsTablesAndDefinitions) {
    const auto can_hold = [](const std::string& formula) {
        const Case file = case_after(with_rule(formula));
        Reasoner reasoner(file.scene);
        return reasoner.consistent(reasoner.claims(file.facts()));
    };
    EXPECT_TRUE(can_hold("knows(Bea, thief) and owner(carried(thief)) = Dot and wait(Cyril, Dot) = 240"));
    EXPECT_FALSE(can_hold("knows(thief, Dot)"));
}

TEST(CaseFile, FactsAnswersAndFormulasMayBeInOtherWords) {
    const Edits edits{{"Dot came at 1:00**", "Dot came at 1pm** and **Dot didn’t carry the mop**"},
                      {"came at 3:00 carried", "came at three o'clock carried"},
                      {"answer: 2:00", "answer: 2 p.m."},
                      {"came(Cyril) = 5:00", "came(Cyril) = 5pm"}};
    ASSERT_THAT(problems_after(edits), IsEmpty());
    const Case file = case_after(edits);
    const auto fact = [&](Seat seat, int at) {
        return file.scene.language.wording(file.cards[seat].facts.at(at));
    };
    EXPECT_EQ(fact(0, 0), "Dot came at 1:00.");
    EXPECT_EQ(fact(0, 1), "Dot did not carry the mop.");
    EXPECT_EQ(fact(3, 0), "Whoever came at 3:00 carried the mop.");
    EXPECT_THAT(problems_after({{"Dot came at 1:00", "Dot came at 1:30pm"}}),
                ElementsAre(HasSubstr("none of the case's sentences")));
}

TEST(CaseFile, AMistakeInAFormulaIsReportedAtItsLine) {
    EXPECT_THAT(problems_after(with_rule("thief = visitor")),
                ElementsAre(AllOf(HasSubstr("tart.yaml:12:"), HasSubstr("or add the blank <visitor>"))));
}

TEST(CaseFile, EachKindOfMistakeIsReported) {
    const std::vector<std::pair<Edits, std::string>> mistakes{
        {{{"**Dot came at 1:00**", "**Dot came at noon**"}},
         "\"<visitor> came at <time>\", but the word for <time> is not in that set"},
        {{{"**Dot came at 1:00**", "**Dot came at 1:00"}}, "never closed"},
        {{{"**Dot came at 1:00**", "**Dat came at 1:00**"}},
         "\"<visitor> came at <time>\", but the word for <visitor>"},
        {{{"The cook", "The **cook**"}}, "Each bold passage is a fact"},
        {{{"**Dot came at 1:00**", "Dot came at 1:00"}}, "This card has no facts"},
        {{{"came(visitor) = time", "came(<visitor>) = <time>"}}, "no angle brackets"},
        {{{"Dot, Enzo]", "Dot, Enzo, Jo-Jo]"}, {"came(Abel)", "came(Jo-Jo)"}},
         "Write 'Jo-Jo' with quotation marks"},
        {{{"she says.", "she says" + fmt::format("{:a^60}", "") +
                            " a b c d e f g h i j k l m n o p q r s t u v w x y z a b c d e f g h i j k l m "
                            "n o p q r s t u v w x y z"}},
         "Cut it to 60"},
        {{{"<visitor> did not carry <thing>", "Dot did not carry it"}}, "no blank"},
        {{{"<visitor> did not carry <thing>", "<visitor> did not carry <things>"}}, "Did you mean \"thing\""},
        {{{"before <visitor 2>", "before <visitor>"}}, "Call the second <visitor 2>"},
        {{{"Dot, Enzo]", "Dot, DOT]"}}, "in this set twice"},
        {{{"told as: <visitor> ate the tart", "told as: <time> ate the tart"}}, "one blank for each set"},
        {{{"  Zeki:", "  Zeke:"}}, "Did you mean \"Zeki\""},
        {{{"answer: Abel", "answer: Able"}}, "Did you mean \"Abel\""},
        {{{"  - ask: When did Enzo come?\n    about: came(Enzo)\n    answer: 2:00\n", ""}},
         "exactly three questions"},
        {{{"sentences:", "tables:\n  age: {of: visitor, is: time, rows: [[Abel, 1:00]]}\nsentences:"}},
         "a row missing"},
        {{{"format: 1", "format: 2"}}, "Upgrade Inquest"},
    };
    for (const auto& [edits, cause] : mistakes)
        EXPECT_THAT(problems_after(edits), Contains(HasSubstr(cause)));
}

TEST(CaseFile, AMistakeInAnUnknownIsNotReportedAgainAtEachUse) {
    EXPECT_THAT(problems_after({{"is: time", "is: times"}}),
                ElementsAre(HasSubstr("no set called \"times\"")));
}

TEST(CaseFile, FactsFitTheirSentencesWhateverTheirCapitalsAndPunctuation) {
    const Case loose = case_after({{"**Dot came at 1:00**", "**DÖT  *came*, at 1:00!**"}});
    EXPECT_EQ(loose.facts(), case_after({}).facts());
}

TEST(CaseFile, PictureCarriesItsFacts) {
    const Case file = case_after(
        {{"**Dot came at 1:00**, she says.",
          "See the rota.\n    picture: {svg: <svg/>, description: A rota., facts: Dot came at 1:00}"}});
    EXPECT_EQ(file.facts(), case_after({}).facts());
    EXPECT_EQ(file.cards[0].page.picture->svg, "<svg/>");
}

TEST(CaseFile, SentenceWithMeChangesWithWhoseClueItIs) {
    const Case file = case_after(
        {{"sentences:",
          "  guarded: {of: agent, is: time}\nsentences:\n  I kept watch at <time>: guarded(me) = time"}});
    Reasoner reasoner(file.scene);
    EXPECT_FALSE(reasoner.mean_the_same({0, 0, {1}}, {1, 0, {1}}));
    EXPECT_TRUE(reasoner.mean_the_same({0, 1, {1, 1}}, {1, 1, {1, 1}}));
}

TEST(Fairness, TheManualsExampleIsFair) { EXPECT_THAT(problems_after({}), IsEmpty()); }

TEST(Fairness, OpenAnswerNamesWhatElseFits) {
    EXPECT_THAT(
        problems_after({{"**Dot came at 1:00**", "**Dot did not carry the torch**"}}),
        Contains(HasSubstr("With all four cards, \"Bea\" also fits. Add a fact that leaves only \"Abel\".")));
}

TEST(Fairness, WrongAnswerIsRefutedFromTheCards) {
    EXPECT_THAT(problems_after({{"answer: 2:00", "answer: 1:00"}}),
                ElementsAre(HasSubstr("The answer \"1:00\" is ruled out by Ines's \"Dot came at 1:00.\"")));
}

TEST(Fairness, ClashingFactsAreQuoted) {
    EXPECT_THAT(
        problems_after({{"**Bea came before Cyril**", "**Bea came before Abel**"}}),
        ElementsAre(HasSubstr(
            "cannot be true: Uma's \"Bea came straight after Abel.\" and Uma's \"Bea came before Abel.\"")));
    EXPECT_THAT(problems_after(with_rule("came(Dot) = came(Bea)")),
                ElementsAre(HasSubstr("The prologue cannot be true")));
}

TEST(Fairness, NoCardMayAnswerAloneAndEachMustBeNeeded) {
    EXPECT_THAT(problems_after({{"**Abel came straight after Enzo.**",
                                 "**Abel came straight after Enzo.** **Enzo came at 2:00.**"}}),
                Contains(HasSubstr("Quill's card answers \"When did Enzo come?\" by itself")));
    EXPECT_THAT(problems_after({{"By the jam", "**Dot came at 1:00.** By the jam"}}),
                ElementsAre(HasSubstr("Without Ines's card, all three answers still follow")));
}

TEST(Fairness, LogicPastTheLimitIsRefused) {
    std::string nested = "thief = v";
    for (int depth = 0; depth < 16; ++depth) nested = fmt::format("some(v in visitor, {})", nested);
    EXPECT_THAT(problems_after(with_rule(nested)), ElementsAre(HasSubstr("too large to prove")));
}

TEST(Fairness, WalkthroughSaysWhatEachCardRulesOut) {
    EXPECT_THAT(must(case_format().reports.at(0).write(work_of(tart_text()))),
                HasSubstr("Without Quill's card, \"Bea\" also fits."));
}

}  // namespace
}  // namespace inquest::whispers
