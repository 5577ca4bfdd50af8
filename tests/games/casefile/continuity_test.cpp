#include "games/casefile/checking.hpp"

namespace inquest::casefile {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

// The case runs on Thursday 6 and Friday 7 May 2021. Ada is 50, and Tom died at 60.
Keys at_the_mill(Keys keys) {
    keys.insert({{"date", "6 May 2021"},
                 {"map", "{The pit: {in: The mill}, The mill: {in: Orby, to The weir: 2 km}}"},
                 {"cast", R"(
  Ada Marsh: {also: The Duchess, born: 4 May 1971, blood group: A, height: 168 cm, address: "2 Mill Lane, Orby"}
  Tom Reed: {born: 1 June 1940, died: 9 June 2000 23:00}
  Zoë Reed: {born: 7 May 2011})"}});
    return keys;
}

Keys saying(const std::string& text, Keys keys = {}) {
    keys["debrief"] = "'" + text + "'";
    return at_the_mill(keys);
}

Keys with_record(const std::string& name, const std::string& body) {
    return {{"briefing", fmt::format("{{opens: 90, text: '[{}](record)'}}", name)},
            {"records", fmt::format("{{{}: {{kind: person, {}}}}}", name, body)}};
}

Keys filed(const std::string& facts, const std::string& rest = "") {
    return at_the_mill(with_record("Ada Marsh", fmt::format("facts: {{{}}}, {}", facts, rest)));
}

Keys timed(const std::string& events) { return at_the_mill({{"timeline", "[" + events + "]"}}); }

Keys ada_at(const std::string& when, const std::string& where) {
    return timed(
        fmt::format("{{when: '5 May 2021 21:00 to 02:30', where: The mill, who: Ada Marsh}}, "
                    "{{when: '{}', where: {}, who: The Duchess}}",
                    when, where));
}

const std::vector<Fault> slips{
    {"BirthDate", filed("Date of birth: 5 May 1971"), R"(has `born: 5 May 1971` here, but "4 May 1971")"},
    {"AgeOnTheCasesDate", filed("Age: 49"), "is 50 on 6 May 2021, not 49"},
    {"AgeOnTheRecordsDate", filed("Age: 50", "as of: 3 May 1989"), "is 17 on 3 May 1989"},
    {"BloodGroup", filed("Blood group: AB positive"), "`untrue: blood group`"},
    {"Height", filed("Height: 5 ft 9"), R"(but "168 cm")"},
    {"Address", filed("Address: 12 Mill Lane"), "`address: 12 Mill Lane`"},
    {"FactThatIsNotTheUntrueOne", filed("Height: 2 m, Age: 9", "untrue: Age"), "`height: 2 m`"},
    {"RecordUnderAnotherName",
     at_the_mill(with_record("The patient", "about: Tom Reed, facts: {Died: 2001}")),
     "Tom Reed has `died: 2001`"},
    {"AgeBetweenCommas", saying("So did **[Ada Marsh](lead 90)**, 49, alone."),
     R"("Ada Marsh, 49", but Ada Marsh is 50)"},
    {"AgeInBrackets", saying("Marsh (51) left."), "is 50"},
    {"AgeInWords", saying("Mrs Marsh is forty-nine and tired."), "is 50"},
    {"AgeAfterATrade", saying("Ada, a book-keeper of sixty, left."), "is 50"},
    {"AgeBeforeTheName", saying("It was fifty-seven-year-old Ada Marsh."),
     R"("fifty-seven-year-old Ada Marsh")"},
    {"AgeOfAnAlias", saying("The Duchess, aged 30."), "Ada Marsh is 50"},
    {"AgeOfAChild", saying("ZOE REED, 8, saw it."), "is 9 or 10"},
    {"WeekdayWithAYear", {{"debrief", "'Monday, 3rd May, 1936.'"}}, "3 May 1936 is a Sunday"},
    {"WeekdayWithoutAYear", saying("On Wed. the sixth of May."), "6 May 2021 is a Thursday"},
    {"WeekdayLastWinter", saying("On Saturday, December 25."), "25 December 2020 is a Friday"},
    {"WeekdayOfNoDate", saying("On Monday 31 April."), "there is no 31 April 2021"},
    {"WeekdayInATitle", {{"blurb", "Friday 6 May 2021"}}, "is a Thursday"},
    {"WeekdayInTheTimeline", timed("{when: Friday 6 May 2021}"), "is a Thursday"},
    {"EventBeforeBirth", timed("{when: 1970 to 1975, who: Ada Marsh}"), "not yet born"},
    {"EventAfterDeath", timed("{when: '9 June 2000 22:00 to 23:01', who: Tom Reed}"), "already dead"},
    {"TwoPlacesAtOnce", ada_at("6 May 2021 02:29", "The weir"), "in two places at once"},
    {"TwoPlacesInOneMinute",
     timed("{when: '5 May 2021 9:00', where: A, who: Al}, {when: '5 May 2021 9:00', where: B, who: Al}"),
     "in two places at once"},
    {"DayWithinAStay",
     timed("{when: 1990 to 1992, where: A, who: Al}, {when: 5 May 1991, where: B, who: Al}"),
     "in two places at once"},
    {"DeathBeforeBirth", {{"cast", "{Al: {born: 1990, died: 1989}}"}}, "dies before being born"},
    {"EventThatRunsBackwards", timed("{when: 1975 to 1970}"), "ends before it starts"},
    {"UnreadableDate", {{"date", "31 April 2021"}}, "is not a date"},
    {"UnreadableTime", timed("{when: 5 May 2021 at teatime}"), "is not a time"},
    {"UnreadableBloodGroup", {{"cast", "{Al: {blood group: C}}"}}, "A, B, AB or O"},
    {"UnreadableDistance", {{"map", "{A: {to B: far}}"}}, "is not a distance"},
    {"UntrueFactThatIsNotThere", filed("Age: 50", "untrue: Hair"), R"(no fact called "Hair")"},
};

INSTANTIATE_TEST_SUITE_P(Continuity, CheckReports, testing::ValuesIn(slips),
                         [](const auto& slip) { return slip.param.name; });

void expect_sound(const std::vector<Keys>& cases) {
    for (const Keys& keys : cases)
        EXPECT_THAT(problems_in({keys}), IsEmpty()) << testing::PrintToString(keys);
}

TEST(Continuity, RecordMayPutTheTruthInOtherWords) {
    expect_sound(
        {filed("Born: '1971, in Hull', Age: fifty, Blood group: A Rh+, Height: 5 ft 6, Address: 2 mill lane"),
         filed("Born: Not known, Age: 18 in 1989"),
         at_the_mill(with_record("Tom Reed", "facts: {Age: 60}"))});
}

TEST(Continuity, RecordMayBeOldOrMeantToBeFalse) {
    expect_sound({filed("Age: 9, Height: 130 cm, Address: The Hostel", "as of: June 1980, text: 'Ada, 9.'"),
                  filed("Blood group: O, Born: 1980", "untrue: [blood type, Born]"),
                  saying("Ada Marsh, 39, on Monday 3 May 1936.",
                         {{"untrue", "['Ada Marsh, 39', Monday 3 May 1936]"}})});
}

TEST(Continuity, AgeOrWeekdayMayBelongToAnotherYearThatIsNamed) {
    const std::string memory = "Ada, 18, left on Thursday 17 August.";
    EXPECT_EQ(problems_in({saying(memory)}).size(), 2);
    expect_sound({saying("It was 1989. " + memory), saying(memory, {{"looks back to", "1989"}})});
}

TEST(Continuity, OtherNumbersBesideANameAreNotAges) {
    expect_sound(
        {saying(
             "Ada Marsh, 2 Mill Lane. Marsh, 21:09. Marsh, 11 November. Ada is one. Ada, a mother of four."),
         saying("Peter Marsh, 20, is no relation. The marsh, 7, is on the plan. He sat 6 May out."),
         saying("Reed, 60, and Reed, 10, and Ada Marsh, 50, on Thursday 6 May.")});
}

TEST(Continuity, EventsClashOnlyWhenTheyMustOverlapInPlacesApart) {
    expect_sound({ada_at("5 May 2021 22:00", "The pit"), ada_at("5 May 2021 22:00", "Orby"),
                  ada_at("6 May 2021 02:30 to 03:00", "The weir"), ada_at("5 May 2021", "The weir"),
                  timed("{when: 9 June 2000, who: Tom Reed}, {when: 1971, who: Ada Marsh}")});
}

TEST(Continuity, SlipIsFoundOnItsOwnLine) {
    EXPECT_THAT(problems_in({at_the_mill({{"files", "more.yaml"}, {"debrief", "end.md"}}),
                             {{"more.yaml", "recap: |\n  One.\n\n  Two,\n  Ada\n  Marsh, 12.\n"},
                              {"end.md", "\xEF\xBB\xBFOne.\r\n\r\n“Monday 6 May”"}}}),
                ElementsAre(StartsWith("end.md:3:"), StartsWith("more.yaml:5:")));
}

TEST(Continuity, NothingOfTheTrueStoryIsEverSent) {
    Keys keys = with_record("Card", "about: SECRET, as of: 1066, untrue: Age, facts: {Age: 9}");
    keys.insert({{"cast", "{SECRET: {also: SECRET too, born: 1066, address: SECRET, note: SECRET}}"},
                 {"map", "{SECRET: {to SECRET two: 1066 km}}"},
                 {"timeline", "{when: 1066, where: SECRET, who: SECRET, what: SECRET}"},
                 {"untrue", "SECRET"}});
    ASSERT_THAT(problems_in({keys}), IsEmpty());
    const Work work = Written{keys}.work();
    const MatchConfig config{1, {"{}"}, std::vector<PlayerConfig>(1)};
    MatchPtr match = must(game().start(config, std::span(&work, 1)));
    for (const char* action : {R"({"type":"close_case"})", R"({"type":"submit","answers":[{"option":1}]})"})
        match = must(match->after(Move{0, {action}}));
    const std::string sent = match->scene().text + match->view(0).text + match->events(0, 0).text +
                             must(match->review()).text + must(match->carry_out()).text;
    EXPECT_THAT(sent, AllOf(HasSubstr("Card"), Not(HasSubstr("SECRET")), Not(HasSubstr("1066"))));
}

TEST(CampaignContinuity, CasesMustAgreeOnAPersonADistanceAndAPlace) {
    const auto against_the_mill = [](const Keys& second) {
        return campaign_problems(at_the_mill({}), second);
    };
    const auto blames = [](const char* cause) {
        return ElementsAre(
            testing::ContainsRegex(fmt::format("/a/case.yaml:.*{}.* at z/case.yaml:[0-9]+", cause)));
    };
    EXPECT_THAT(against_the_mill({{"cast", "{ada marsh: {born: 1972}}"}}), blames("`born: 1972`"));
    EXPECT_THAT(against_the_mill({{"map", "{The weir: {to The mill: 3 km}}"}}),
                blames("3 km here, but 2 km"));
    EXPECT_THAT(against_the_mill({{"map", "{The mill: {in: Saltby}}"}}), blames("Saltby"));
    EXPECT_THAT(against_the_mill({{"cast", "{Ada Marsh: {died: 2030, address: [The gaol, 2 Mill Lane]}}"},
                                  {"map", "{The weir: {to The mill: 1.25 miles}}"}}),
                IsEmpty());
}

TEST(CampaignContinuity, RecordsOfSomeoneInNoCastMustAgree) {
    EXPECT_THAT(campaign_problems(with_record("Al", "facts: {Blood group: A}"),
                                  with_record("Al", "facts: {Blood group: B}")),
                ElementsAre(HasSubstr("Al has `blood group: B`")));
}

TEST(CampaignContinuity, CasesAreHeldAgainstTheCampaignsOwnStory) {
    const std::string story =
        "cast: {Al: {born: 1 May 2000}}\ntimeline: {when: 2019 to 2022, where: Gaol, who: Al}";
    const Keys dated{{"date", "6 May 2021"}};
    EXPECT_THAT(campaign_problems(dated, saying("Al, 21."), story), IsEmpty());
    EXPECT_THAT(campaign_problems(dated, saying("Al, 22."), story), ElementsAre(HasSubstr("Al is 21")));
    EXPECT_THAT(campaign_problems(dated, timed("{when: 2021, where: Orby, who: Al}"), story),
                ElementsAre(AllOf(HasSubstr("two places"), HasSubstr("story.yaml:2"))));
    EXPECT_THAT(campaign_problems(dated, {}, story), ElementsAre(HasSubstr("has no `date`")));
}

TEST(CampaignContinuity, EveryoneNamedMustBeInTheCast) {
    EXPECT_THAT(
        campaign_problems(timed("{when: 2001, who: Ada Marsch}"), with_record("Card", "about: Bo, text: t")),
        ElementsAre(HasSubstr(R"(called "Bo")"), HasSubstr(R"(Did you mean "Ada Marsh"?)")));
}

}  // namespace
}  // namespace inquest::casefile
