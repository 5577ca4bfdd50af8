#include "games/casefile/checking.hpp"

namespace inquest::casefile {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Guessing gets both answers one time in sixteen.
Keys with_answer(const std::string& culprit, Keys keys = {}) {
    keys.insert({{"pass mark", "10"},
                 {"briefing", "{text: 'Ida Finch was pushed. Ben Roe and Cass Tull have keys.', opens: 90}"},
                 {"questions", fmt::format(R"(
  who: {{ask: "Who pushed Ida Finch?", options: [Ben Roe, Cass Tull, Zed, Nobody], answer: {}, evidence: [90, 91]}}
  why: {{ask: Why, options: [Greed, Spite, To hide a theft, Fear], answer: To hide a theft, evidence: [90, 91]}})",
                                           culprit)}});
    return keys;
}

std::vector<std::string> warnings_in(const Keys& keys) {
    const Work work = Written{keys}.work();
    EXPECT_THAT(case_format().inspect(work.folder(), work.entry).problems, IsEmpty());
    return lines_of(case_format().warn(work.folder(), work.entry));
}

const Keys::value_type cast{"cast", R"(
  Ida Finch: {born: 1950, died: 3 May 2001 21:30}
  Ben Roe: {born: 1960}
  Cass Tull: {born: 1961, died: 1999})"};
const std::string the_push = "\n  - {when: 3 May 2001 21:00 to 22:00, where: Tower, what: Ida falls., who: ";

TEST(Slips, ASoundCaseHasNoneThoughItsMotiveIsInNewWords) {
    EXPECT_THAT(warnings_in(with_answer("Ben Roe", {cast, {"timeline", the_push + "Ben Roe}"}})), IsEmpty());
}

TEST(Slips, AnAnswerThatNoPaperMentions) {
    EXPECT_THAT(warnings_in(with_answer("Zed")), ElementsAre(HasSubstr(R"("Zed" appears in no paper)")));
}

TEST(Slips, ACulpritWhomTheCastRulesOut) {
    EXPECT_THAT(warnings_in(with_answer("Cass Tull", {cast})),
                ElementsAre(HasSubstr("died before Ida Finch did")));
}

TEST(Slips, ACulpritWhomTheTimelinePutsElsewhere) {
    const std::string inn = "\n  - {when: 3 May 2001 20:00 to 23:00, where: Inn, who: Ben Roe}";
    EXPECT_THAT(warnings_in(with_answer("Ben Roe", {cast, {"timeline", the_push + "Ida Finch}" + inn}})),
                ElementsAre(HasSubstr(R"(was at "Inn" when Ida Finch died)")));
    EXPECT_THAT(warnings_in(with_answer("Ben Roe", {cast, {"timeline", the_push + "Zed}"}})),
                ElementsAre(HasSubstr("is not there when Ida Finch dies, and Zed is")));
}

TEST(Slips, APassMarkThatGuessingReaches) {
    EXPECT_THAT(warnings_in(with_answer("Ben Roe", {{"pass mark", "4"}})),
                ElementsAre(HasSubstr("44% of the time")));
}

TEST(Slips, NoEpilogueForALosingTeam) {
    for (const char* epilogues : {"[{outcome: passed, text: Won.}]", "[{wrong: who, text: Lost.}]"})
        EXPECT_THAT(warnings_in(with_answer("Ben Roe", {{"epilogues", epilogues}})),
                    ElementsAre(HasSubstr("losing team")));
}

TEST(Slips, ABriefingThatStatesAnAnswer) {
    for (const char* text :
         {"Ben Roe pushed her.", "Roe is the killer.", "Ben came. It was done to hide a theft."}) {
        const Keys keys{{"briefing", fmt::format("{{text: {}, opens: 90}}", text)}};
        EXPECT_THAT(warnings_in(with_answer("Ben Roe", keys)), ElementsAre(HasSubstr("seems to state")))
            << text;
    }
    EXPECT_THAT(warnings_in(with_answer("Ben Roe", {{"briefing", "{text: Ben Roe found her., opens: 90}"}})),
                IsEmpty());
}

TEST(Samples, APersonMustBeTheSourceUnderSomeName) {
    const auto problems = [](const std::string& person) {
        return problems_in(
            {{{"cast", "{Ben Roe: {also: The Fox}, Al Roe: {born: 1940}}"},
              {"briefing", "{text: 'See [this](signature print).', opens: 90}"},
              {"signatures", "{print: {kind: dna, label: Swab, source: Ben Roe, person: " + person + "}}"}}});
    };
    for (const char* same : {"Ben Roe", "Dr Ben Roe", "Roe", "The Fox"})
        EXPECT_THAT(problems(same), IsEmpty()) << same;
    for (const char* other : {"Al Roe", "Cass Tull"})
        EXPECT_THAT(problems(other), ElementsAre(HasSubstr("is not its `source`"))) << other;
}

}  // namespace
}  // namespace inquest::casefile
