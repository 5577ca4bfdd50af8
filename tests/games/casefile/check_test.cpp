#include "core/encode.hpp"
#include "games/casefile/checking.hpp"

namespace inquest::casefile {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Keys briefed(const std::string& text) { return {{"briefing", "{opens: 90, text: '" + text + "'}"}}; }

// Lead 1 is open from the start.
Keys with_leads(const std::string& leads, Keys keys = {}) {
    keys.insert({{"briefing", "{text: Go., opens: [1, 90]}"}, {"leads", leads}});
    return keys;
}

Keys with_evidence(const std::string& sets, Keys keys = {}) {
    keys["questions"] = "{who: {ask: Who, options: [A, B], answer: B, evidence: " + sets + "}}";
    return keys;
}

Keys with_signatures(const std::string& other, Keys keys = {}) {
    keys.merge(briefed("[a](signature) [b](signature)"));
    keys["signatures"] =
        "{a: {kind: dna, source: Ada, label: l, code: ABCDEFxxxxxx}, b: {kind: dna, label: l, " + other +
        "}}";
    return keys;
}

const std::string two_backs = R"(
  1: {title: a, hours: 1, text: a, opens: [2, 3], back: {skill: research, offer: o, text: b}}
  2: {title: a, hours: 1, text: a, back: {skill: research, offer: o, text: b}}
  3: {title: a, hours: 1, text: a, back: {skill: research, offer: o, text: b}})";

const std::string two_waits = R"(
  1: {title: a, hours: 1, text: a, opens: 2}
  2: {title: a, hours: 1, text: a, opens: 3, needs: {seen before today: 1}}
  3: {title: a, hours: 1, text: a, needs: {seen before today: 2}})";

const std::vector<Fault> faults{
    {"NewerFormat", {{"format", "2"}}, "in format 2"},
    {"TextInAWordProcessorsFile", briefed("pub.docx"), "Save it as plain text"},
    {"MissingTextFile", briefed("pub.txt"), R"("pub.txt" cannot be read)"},
    {"MisspeltKey", {{"stres limit", "2"}}, R"(Did you mean "stress limit"?)"},
    {"TooManyDays", {{"days", "8"}}, "from 1 to 7"},
    {"BackwardHours", {{"usual hours", "{field: 3-1}"}}, "not a range of hours"},
    {"WaitInACaseOfOneDay",
     {{"days", "1"}, {"events", "{E: {when: {seen before today: 90}, text: t}}"}},
     "can never hold"},
    {"MoreWaitsThanNights", with_leads(two_waits), "can ever read lead 3."},
    {"MissingFile", {{"files", "more.yaml"}}, R"("more.yaml" cannot be read)"},
    {"MissingLead", {{"briefing", "{text: Go., opens: [90, 93]}"}}, R"(no lead called "93")"},
    {"MissingRecord", briefed("[Ada](record)"), R"(no record called "Ada")"},
    {"MissingSignature", briefed("[a](signature)"), R"(no signature called "a")"},
    {"MissingLookup", briefed("[leat](lookup)"), R"(no lookup called "leat")"},
    {"MissingPicture", briefed("![Pit](pit.svg)"), R"("pit.svg" cannot be read)"},
    {"WebLink", briefed("[here](https://example.org)"), "no kind of link"},
    {"CitationOnACard", briefed("[it](paper 91)"), "belongs in an epilogue"},
    {"UnclosedStar", briefed("*So"), "never closed"},
    {"UnknownStressLevel", briefed("No. {hihg}"), R"(Did you mean "high"?)"},
    {"OverlongText", briefed(std::string(20'001, '[')), "longer than 20000"},
    {"RepeatedName", {{"records", "{90: {kind: report, text: t}}"}}, "also the name of the paper"},
    {"BadAmount", {{"briefing", "{text: Go., opens: 90, gain: authority}"}}, "is not an amount"},
    {"ChoiceOfOne", {{"briefing", "{text: Go., choose: 90}"}}, "two options or more"},
    {"MandatoryLeadWithACost",
     with_leads("\n  1: {title: a, hours: 1, text: a, costs: 1 authority}",
                {{"briefing", "{text: Go., read: 1}"}}),
     "unable to read it"},
    {"ImpossibleCondition", {{"events", "{E: {when: {seen: 90, unseen: 90}, text: t}}"}}, "can never hold"},
    {"AnswerThatIsNoOption",
     {{"questions", "{who: {ask: Who, options: [A, B], answer: Zed, evidence: [90, 91]}}"}},
     R"(no option called "Zed")"},
    {"UnknownStep", {{"walkthroughs", "{W: [[dance]]}"}}, "is not a step"},
    {"UnreachableLead", {{"leads", "\n  1: {title: a, hours: 1, text: a}"}}, "can ever read lead 1."},
    {"LeadThatOnlyOpensItself",
     {{"leads", "\n  1: {title: a, hours: 1, text: a, opens: 1}"}},
     "out of reach too"},
    {"UnreachableRecord", {{"records", "{File: {kind: report, text: t}}"}}, R"(read the record "File")"},
    {"UnseenSignature",
     {{"signatures", "{a: {kind: dna, source: s, label: l}}"}},
     R"(see the signature "a")"},
    {"AccidentalMatch", with_signatures("source: Bo, code: xxCDEFGHxxxx"), "match by accident"},
    {"OneSourceWithTwoCodes", with_signatures("source: Ada, code: QQQQxxxxxxxx"), "their codes disagree"},
    {"MatchThatIsNone", with_signatures("source: Bo", {{"matches", "{M: {of: [a, b]}}"}}), "do not match"},
    {"EvidenceOnOneCard", with_evidence("[[90, 91], [1, 1 back]]", with_leads(two_backs)),
     "on a single card"},
    {"EvidenceOnBothSidesOfAChoice", with_evidence("[[90, 91], [91, 92]]", {{"days", "1"}}),
     "No team can afford"},
    {"EvidenceBehindTooMuchAuthority",
     with_evidence("[[90, 91], [1, 90]]",
                   with_leads("\n  1: {title: a, hours: 1, text: a, costs: 5 authority}", {{"days", "1"}})),
     "No team can afford"},
    {"EveryLeadCanBeDrawn", {{"briefing", "{text: Go., opens: [90, 92]}"}}, "might draw every lead"},
    {"NoWalkthrough", {{"walkthroughs", ""}}, "has no walkthrough"},
    {"WalkthroughBreaksARule", {{"walkthroughs", "{W: [[91]]}"}}, "Lead 91 is not open"},
    {"WalkthroughMissesTheEvidence",
     {{"walkthroughs", "{W: [[90, choose 92]]}"}},
     R"(no line of evidence for "who")"},
    {"WalkthroughMissesThePassMark", {{"pass mark", "6"}}, "scores 5, and the pass mark is 6"},
    {"SomeTeamsLackTheAbility", {{"walkthroughs", "{W: [[favour, 90, choose 91]]}"}}, "15 of the 31 teams"},
    {"SomeTeamsLackTheTokens",
     with_leads(two_backs, {{"walkthroughs", "{W: [[1, dig 1, 2, dig 2, 3, dig 3, 90, choose 91]]}"}}),
     "8 of the 31 teams"},
};

TEST_P(CheckReports, WithItsFileAndLine) {
    EXPECT_THAT(problems_in({GetParam().keys}),
                ElementsAre(testing::AllOf(HasSubstr(GetParam().report),
                                           testing::ContainsRegex("^case.yaml:[0-9]+:"))));
}

INSTANTIATE_TEST_SUITE_P(Casefile, CheckReports, testing::ValuesIn(faults),
                         [](const auto& fault) { return fault.param.name; });

TEST(Check, PassesASoundCase) { EXPECT_THAT(problems_in({}), IsEmpty()); }

TEST(Check, AcceptsALackOfHoursInPlaceOfAChoice) {
    const auto leads =
        "\n  1: {title: a, hours: 8, text: a, opens: [2, 92]}\n  2: {title: a, hours: 8, text: a}";
    EXPECT_THAT(problems_in({with_leads(leads, {{"days", "1"}})}), IsEmpty());
}

TEST(Check, FindsTheLineOfALinkInsideAText) {
    EXPECT_THAT(problems_in({{{"files", "more.yaml"}, {"debrief", "end.md"}},
                             {{"more.yaml", "recap: |\n  One.\n\n  Two,\n  [three](lead 7)\n"},
                              {"end.md", "\xEF\xBB\xBFOne.\r\n\r\n[two](lead 8)"}}}),
                ElementsAre(testing::StartsWith("end.md:3:"), testing::StartsWith("more.yaml:5:")));
}

TEST(Check, SearchWritesWalkthroughsThatPassTheCheck) {
    // Three digs of one skill are more than some teams start with, so they must use abilities.
    Written written{with_evidence("[1 back, 2 back, 3 back]", with_leads(two_backs))};
    ASSERT_THAT(problems_in(written), ElementsAre(HasSubstr("fails for every team")));
    const std::string found = must(report("walkthrough", written.work()));
    written.keys["walkthroughs"] = found.substr(found.find('\n'));
    EXPECT_THAT(problems_in(written), IsEmpty()) << found;
}

TEST(Check, SearchWaitsANightForEachOrder) {
    const Written written{with_evidence("[2, 3]", with_leads(two_waits, {{"days", "3"}}))};
    EXPECT_THAT(must(report("walkthrough", written.work())), HasSubstr("- [1]\n    - [2]\n    - [3]\n"));
}

TEST(Check, SearchSaysWhenThereIsNoWinningPlay) {
    EXPECT_THAT(reason(report("walkthrough", Written{{{"pass mark", "6"}, {"days", "1"}}}.work())),
                HasSubstr("There is no winning play"));
}

TEST(Check, GraphHasAnArrowForEachWayToALead) {
    EXPECT_THAT(must(report("graph", Written{}.work())),
                testing::AllOf(HasSubstr(R"(n1 [label="90 Fork\nAnywhere, 1 h")"), HasSubstr("n0 -> n1 "),
                               HasSubstr("n1 -> n3 [label=CHOOSE")));
}

TEST(Markup, BecomesTypedBlocksAndHtmlStaysText) {
    const Play play(
        Written{{{"briefing", "{text: a.md}"}},
                {{"a.md",
                  "# Head\n<b>\\* [sic]\n*i*\n\n**Ada:** No. {high}\n- [go](lead 90)\n\n| A |\n|---|\n| "
                  "**B** |\n"}}});
    const auto words = [](const char* text, bool bold = false, bool italic = false) {
        return Words{text, bold, italic};
    };
    const Text expected{Heading{{words("Head")}}, Paragraph{{words("<b>* [sic] "), words("i", false, true)}},
                        Speech{"Ada", {words("No. "), StressMark{StressLevel::high}}},
                        List{{{LeadLink{"go", 90}}}}, Table{{{{words("A")}}, {{words("B", true)}}}}};
    EXPECT_EQ(encode(play.told<Read>().at(0).paper.text).text, encode(expected).text);
    EXPECT_THAT(play.open_leads(), ElementsAre(90));
}

TEST(Shelving, EveryBundledCaseIsFair) {
    const auto library = library_at("content/casefile");
    EXPECT_FALSE(library.listings().empty());
    for (const auto& listing : library.listings()) EXPECT_THAT(lines_of(listing.problems), IsEmpty());
}

TEST(Shelving, CaseInSeveralFilesIsOneWorkAndAnUnfairOneStopsNothing) {
    const TempFolder temp;
    write(temp, "fair",
          {{{"files", "parts/more.yaml"}}, {{"parts/more.yaml", "recap: A game of two halves."}}});
    write(temp, "unfair", {{{"pass mark", "9"}}});
    const auto library = library_at(temp.path());
    EXPECT_EQ(library.listings().size(), 2);
    EXPECT_EQ(reason(library.find("casefile", {"case", "fair"})), "accepted");
    EXPECT_FALSE(library.find("casefile", {"case", "unfair"}));
    EXPECT_THAT(must(library.playable("casefile", {"case", "unfair"}))->problems.at(0).cause,
                HasSubstr("the pass mark is 9"));
}

TEST(CampaignCheck, PlotCardNeedsASenderAndALaterCase) {
    const Keys sends{{"briefing", "{text: Go., opens: 90, plot: Key}"}};
    const Keys opens{{"plot cards", "{Key: {text: t}}"}};
    EXPECT_THAT(campaign_problems(sends, opens), IsEmpty());
    EXPECT_THAT(campaign_problems(opens, sends),
                ElementsAre(HasSubstr("No earlier case sends"), HasSubstr("No later case has")));
}

TEST(CampaignCheck, CampaignToBeContinuedMaySendAPlotCardAheadButNotOpenAnUnsentOne) {
    const auto unfinished = [](const Keys& last) {
        return campaign_problems({}, last, "cast:", "to be continued: yes");
    };
    EXPECT_THAT(unfinished({{"briefing", "{text: Go., opens: 90, plot: Key}"}}), IsEmpty());
    EXPECT_THAT(unfinished({{"plot cards", "{Key: {text: t}}"}}),
                ElementsAre(HasSubstr("No earlier case sends")));
}

TEST(CampaignCheck, SignaturesMustNotMatchByAccidentAcrossCases) {
    EXPECT_THAT(campaign_problems(with_signatures("source: Bo, code: xxxxxxGHJKLM"),
                                  with_signatures("source: Cy, code: xxxxxxxHJKLM")),
                ElementsAre(testing::AllOf(HasSubstr("a/case.yaml:"), HasSubstr("match by accident"))));
}

TEST(CampaignCheck, CampaignWithABrokenCaseIsBroken) {
    EXPECT_THAT(campaign_problems({}, {{"days", "0"}}), ElementsAre(HasSubstr("has problems")));
}

}  // namespace
}  // namespace inquest::casefile
