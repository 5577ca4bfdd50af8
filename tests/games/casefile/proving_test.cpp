#include "games/casefile/proving.hpp"

#include "core/encode.hpp"
#include "games/casefile/proof/citations.hpp"
#include "games/casefile/proof/prover.hpp"

namespace inquest::casefile {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr int cy = 2;

Play having_read_it_all(const Keys& keys = {}) {
    Play play(case_with_logic(keys));
    play.act({Follow{1}, Dig{1}, Follow{2}, Follow{3}, Follow{4}, Confront{"4", 2, "3"}, CloseCase{}});
    return play;
}

Verdict verdict_on(Play play, const std::vector<Answer>& answers) {
    play.act({Submit{answers}});
    return play.state.verdict.value();
}

TEST(Citing, AnyPapersThatForceTheAnswerEarnItsProof) {
    for (const Names& cites : {Names{"1", "2"}, {"Awake", "1 back"}, {"1", "1 back", "2", "4"}}) {
        const Mark mark = verdict_on(having_read_it_all(), {named(cy, cites), {}}).marks[0];
        EXPECT_TRUE(mark.proof.value().holds);
        EXPECT_EQ(mark.points, 5);
    }
}

TEST(Citing, AGuessEarnsPartAndIsToldWhatItLeftOpenAndWhatWouldHaveDone) {
    const Mark mark = verdict_on(having_read_it_all(), {named(cy, {"Awake", "3"}), {}}).marks[0];
    EXPECT_EQ(mark.points, 2);
    const Proof proof = mark.proof.value();
    EXPECT_FALSE(proof.holds);
    EXPECT_THAT(proof.rivals, ElementsAre("Ann"));
    EXPECT_THAT(proof.enough, ElementsAre("1", "Awake"));
    EXPECT_EQ(proof.since.value().hour, 10);
}

TEST(Citing, ATeamThatNeverHeldAProofIsToldOnlyHowMuchItLacked) {
    Play play(case_with_logic());
    play.act({Follow{1}, CloseCase{}});
    const Proof proof = verdict_on(play, {named(cy, {"1"}), {}}).marks[0].proof.value();
    EXPECT_THAT(proof.enough, IsEmpty());
    EXPECT_EQ(proof.unread, 1);
    EXPECT_FALSE(proof.since);
}

TEST(Citing, AWrongAnswerLosesAPointAndLearnsNothing) {
    const Mark mark = verdict_on(having_read_it_all(), {named(0, {"1", "2"}), {}}).marks[0];
    EXPECT_EQ(mark.points, -1);
    EXPECT_FALSE(mark.proof);
}

TEST(Citing, TheUnreadBackOfACitedCardShowsNothing) {
    Play play(case_with_logic());
    play.act({Follow{1}, Follow{3}, Follow{4}, CloseCase{}});
    EXPECT_THAT(verdict_on(play, {{}, filled({"the mill"}, {"1", "3"})}).marks[1].proof.value().rivals,
                ElementsAre("the lane"));
}

TEST(Citing, APersonalFileThatWasReadGoesWithoutSaying) {
    for (const std::string kind : {"person", "report"}) {
        const Play play =
            having_read_it_all({{"special rules", "'[Bob](record)'"},
                                {"records", "{Bob: {text: Ill., shows: thief != Bob, kind: " + kind + "}}"}});
        EXPECT_EQ(verdict_on(play, {named(cy, {"1"}), {}}).marks[0].proof.value().holds, kind == "person");
    }
}

TEST(Citing, WithoutLogicGoesByTheWritersLists) {
    for (const bool whole : {true, false}) {
        Play play(Written{{{"citations", "2"}}});
        play.act({Follow{90}, Choose{"91"}, CloseCase{}});
        EXPECT_EQ(verdict_on(play, {named(1, whole ? Names{"90", "91"} : Names{"91"})}).passed, whole);
    }
}

TEST(Citing, TakesOnlySoManyPapersThatWereRead) {
    Play play = having_read_it_all();
    EXPECT_EQ(play.attempt(Submit{{named(cy, {"1", "2", "3", "4"}), {}}}),
              "Question 1 may cite 3 papers at most.");
    EXPECT_EQ(play.attempt(Submit{{named(cy, {"90"}), {}}}),
              R"(Question 1 cites "90", which you have not read.)");
}

TEST(Citing, ClosingEarlyPaysOnlyWithEveryMainAnswerProved) {
    const Answer who = named(cy, {"1", "2"});
    const Verdict proved = verdict_on(having_read_it_all(), {who, filled({"the mill"}, {"1", "3"})});
    EXPECT_EQ(proved.early_points, 2);
    EXPECT_EQ(proved.score, 12);
    const Verdict guessed = verdict_on(having_read_it_all(), {who, filled({"the mill"})});
    EXPECT_EQ(guessed.score, 7);
    EXPECT_FALSE(guessed.passed);
}

TEST(FillingIn, OffersOnlyWordsThatTheTeamHasReadAbout) {
    Play play(case_with_logic({{"also called", "{the moon: away}"}}));
    play.act({Follow{3}, Follow{1}});
    EXPECT_THAT(play.view().words, IsEmpty());
    play.act({CloseCase{}});
    EXPECT_THAT(play.view().words.at(0).words, ElementsAre("the moon", "the yard"));
    for (const std::string word : {"the mill", "the sea"})
        EXPECT_EQ(play.attempt(Submit{{{}, filled({word})}}),
                  "Question 2 does not offer \"" + word + "\" for blank 1.");
    EXPECT_EQ(play.attempt(Submit{{{}, filled({})}}), "Question 2 has 1 blanks, not 0.");
    EXPECT_EQ(play.attempt(Submit{{{}, {0}}}), "Question 2 has no option 0.");
}

TEST(FillingIn, AnEpilogueCanFollowAWord) {
    Play play =
        having_read_it_all({{"epilogues", "[{answered: {where: the yard}, text: Dug up.}, {text: End.}]"}});
    play.act({Submit{{{}, filled({"the yard"})}}});
    EXPECT_EQ(first_words(play.told<Judged>().back().epilogue), "Dug up.End.");
}

const Keys in_two_parts{{"questions", R"(
  where: {part: 2, ask: Secret, fill in: It is in <place>., about: hidden, answer: the mill}
  who: {ask: Who, about: thief, answer: Cy})"}};

TEST(Locking, ShowsLaterQuestionsOnlyOnceEarlierAnswersAreFixed) {
    Play play = having_read_it_all(in_two_parts);
    EXPECT_EQ(play.told<FinalReportOpened>().back().hidden, 1);
    EXPECT_THAT(encode(play.events).text, Not(HasSubstr("Secret")));
    EXPECT_THAT(play.view().words, IsEmpty());

    play.act({Lock{{named(0)}}});
    EXPECT_EQ(play.told<MoreQuestions>().back().questions.at(0).ask, "Secret");
    EXPECT_EQ(play.attempt(Submit{{named(cy), {}}}), "Question 1 is locked, so its answer cannot change.");
    EXPECT_THAT(play.attempt(Lock{{named(0), {}}}), HasSubstr("no more questions"));
    EXPECT_EQ(verdict_on(play, {named(0), filled({"the mill"}, {"1", "3"})}).score, 4);
}

TEST(Locking, HandingInSoonerLeavesHiddenQuestionsUnanswered) {
    const Verdict verdict = verdict_on(having_read_it_all(in_two_parts), {named(cy, {"1", "2"})});
    EXPECT_EQ(verdict.marks.size(), 2);
    EXPECT_EQ(verdict.score, 5);
}

TEST(Logic, StaysOnTheServerUntilTheReviewGivesItsEvidence) {
    Play play = having_read_it_all();
    EXPECT_THAT(encode(play.events).text + encode(play.view()).text + encode(play.state.scene()).text,
                AllOf(Not(HasSubstr("thief")), Not(HasSubstr("the moon"))));
    play.act({Submit{{{}, {}}}});
    const Review review = must(Casefile::review(play.state, {}));
    EXPECT_THAT(review.solutions[0].evidence, ElementsAre(Names{"1", "2"}, Names{"1", "Awake"}));
    EXPECT_EQ(review.solutions[1].words, Names{"the mill"});
    EXPECT_EQ(review.solutions[1].since.value().hour, 11);
}

TEST(Logic, DerivedEvidenceAgreesWithTheSolverOnRandomPapersOfTheBundledCases) {
    const std::array<const Game*, 1> just_casefile{&game()};
    const auto library = content::Library::bundled(just_casefile);
    Rng rng{Seed{}};
    int proofs = 0;
    for (const auto& listing : library.listings()) {
        if (listing.kind != "case") continue;
        const auto file = setup_of(must(library.find("casefile", {"case", listing.id})), {}).content;
        Prover prover(*file);
        for (const Puzzle& puzzle : file->puzzles) {
            for (int trial = 0; puzzle.has_logic() && trial < 100; ++trial) {
                // Near a line of evidence, where a mistake would show.
                Pages papers = rng.pick(puzzle.evidence).pages;
                papers.reset(rng.pick(file->list(papers)));
                papers |= Pages().set(rng.pick(file->list(rng.pick(puzzle.evidence).pages)));
                if (puzzle.asked.citing && count_cards(*file, papers) > puzzle.asked.citing->most) continue;
                ASSERT_EQ(has_evidence(puzzle, papers), prover.forces(papers, puzzle))
                    << listing.id << " " << puzzle.name;
                proofs += has_evidence(puzzle, papers) ? 1 : 0;
            }
        }
    }
    EXPECT_GT(proofs, 0);
}

TEST(Logic, ASoundCaseIsProvedAndItsEvidenceIsListed) {
    const Written written = case_with_logic();
    const Work work = written.work();
    EXPECT_THAT(problems_in(written), IsEmpty());
    EXPECT_TRUE(case_format().inspect(work.folder(), work.entry).assurance.value().proved);
    EXPECT_EQ(must(report("evidence", work)),
              "who:\n  - [1, 2]\n  - [1, Awake]\nwhere:\n  - [1 back, 3]\nAwake:\n  with: [3]\n");
    const Work plain = Written{}.work();
    EXPECT_FALSE(case_format().inspect(plain.folder(), plain.entry).assurance.value().proved);
}

TEST(Logic, AQuestionWithoutItIsNamedAsUnproved) {
    const Work work = case_with_logic({{"questions",
                                        "{a: {ask: Who, about: thief, answer: Cy}, "
                                        "b: {ask: Why, options: [x, y], answer: x, evidence: [[1, 2]]}}"}})
                          .work();
    const Assurance assurance = case_format().inspect(work.folder(), work.entry).assurance.value();
    EXPECT_FALSE(assurance.proved);
    EXPECT_THAT(assurance.unchecked, AllOf(HasSubstr("Why"), Not(HasSubstr("Who"))));
}

Keys asking(const std::string& question) { return {{"questions", "{q: {ask: Q, " + question + "}}"}}; }
Keys confronting(const std::string& keys) { return {{"confrontations", "{Awake: {text: t, " + keys + "}}"}}; }

class CheckingProofs : public testing::TestWithParam<Fault> {};

TEST_P(CheckingProofs, Reports) {
    EXPECT_THAT(problems_in(case_with_logic(GetParam().keys)), Contains(HasSubstr(GetParam().report)));
}

const std::vector<Fault> faults{
    {"PapersThatDisagree", {{"rules", "[thief = Ann]"}}, "This cannot be so, given a rule (case.yaml:"},
    {"AnswerThatIsRuledOut", asking("about: thief, answer: Bob"), R"(The papers rule out "Bob")"},
    {"RivalLeftOpen", {{"rules", "[]"}}, R"(All the papers together leave "the moon" open for "where")"},
    {"OnePaperThatIsEnough",
     {{"rules", "[hidden != the moon, thief != Bob]"}},
     R"("who" follows from lead 1 alone)"},
    {"TooFewCitations", {{"citations", "1"}}, "takes more than 1 papers"},
    {"WalkthroughThatLeavesARival",
     {{"walkthroughs", "{W: [[1, dig 1, 3]]}"}},
     R"(leaves "Bob" open for "who")"},
    {"WalkthroughThatMissesAWord",
     {{"walkthroughs", "{W: [[1, dig 1, 2, 3]]}"}},
     R"(no paper that mentions "the mill")"},
    {"WalkthroughThatConfrontsTooSoon",
     {{"walkthroughs", "{W: [[4, confront Awake]]}"}},
     "has not read both"},
    {"PassMarkThatNeedsNoProof", {{"pass mark", "4"}}, "proves nothing can score 4"},
    {"EvidenceBesideLogic", asking("about: thief, answer: Cy, evidence: [1, 2]"), "evidence is derived"},
    {"UnknownThatIsMisspelt", asking("about: theif, answer: Cy"), R"("theif")"},
    {"SentenceWithNoBlank", asking("fill in: It went., answer: Cy, evidence: [1, 2]"), "has no blank"},
    {"TooFewWords", asking("fill in: <person> left <place>, answer: Cy, evidence: [1, 2]"), "has 2 blanks"},
    {"WordThatNoPaperMentions", asking("fill in: At <place>, answer: the moon, evidence: [1, 2]"),
     "No paper mentions"},
    {"LineThatNobodySays", confronting("line: I woke, with: 3"), R"(No witness says "I woke")"},
    {"ClaimThatNothingContradicts", confronting("line: I slept, claims: thief = Cy"), "No paper contradicts"},
    {"WitnessWhoNeverSpeaks",
     {{"witnesses", "{Cy: {replies: No.}, Di: {replies: No.}}"}},
     "has no line of speech"},
};

INSTANTIATE_TEST_SUITE_P(Faults, CheckingProofs, testing::ValuesIn(faults),
                         [](const auto& fault) { return fault.param.name; });

}  // namespace
}  // namespace inquest::casefile
