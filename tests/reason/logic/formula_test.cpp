#include "reason/logic/formula.hpp"

#include <gmock/gmock.h>

namespace inquest::logic {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Formulas : public testing::Test {
protected:
    Formulas() {
        names.add_unknown("came", {.over = {visitor}, .range = time});
        names.add_unknown("carried", {.over = {visitor}, .range = thing});
        names.add_unknown("thief", {.range = visitor});
        TableBuilder(names, "knows", {.over = {visitor, visitor}}).add_row({1, 2}, true);
        TableBuilder owner(names, "owner", {.over = {thing}, .range = visitor});
        for (const std::vector<int>& row : {std::vector{1, 2}, {2, 2}, {3, 4}, {4, 5}, {5, 1}})
            owner.add_row(row, false);
        names.add_definition(
            "wait", {visitor, visitor},
            compile_formula(names, "gap(came(a), came(b))", {{"a", visitor}, {"b", visitor}}).value());
    }

    std::string mistake_in(const std::string& formula) const {
        const auto found = compile_formula(names, formula, {}, truth_set);
        return found ? "none" : found.error().cause + ' ' + found.error().fix;
    }

    Vocabulary names;
    int visitor = names.add_set({"visitor", {"Abel", "Bea", "Cyril", "Dot", "Enzo"}});
    int time = names.add_set({"time", {"1:00", "2:00", "3:00", "4:00", "5:00"}});
    int thing =
        names.add_set({"thing", {"the basket", "the ladder", "the mop", "the parcel", "the tea-tray"}});
};

TEST_F(Formulas, MeanWhatTheManualSays) {
    // Dot, Enzo, Abel, Bea and Cyril came in that order, and Abel, with the mop, is the thief.
    const Model model{{180, 240, 300, 60, 120}, {3, 1, 2, 4, 5}, {1}};
    const std::vector<std::pair<std::string, bool>> verdicts{
        {"came(Abel) = 3:00 and thief != Bea", true},
        {"3:00 <= came(thief) and came(thief) >= 3:00 and came(Bea) > came(thief)", true},
        {"came(Abel) < 3:00 or came(Abel) > 3:00", false},
        {"not thief = Bea and thief = Dot", false},
        {"thief = Abel or thief = Bea and thief = Dot", true},
        {"if thief = Bea then thief = Dot", true},
        {"IF Thief = abel THEN thief = Dot", false},
        {"thief = Bea iff thief = Dot", true},
        {"(thief = Abel) != (carried(Abel) = the mop)", false},
        {"thief + 1 = Bea and thief - 2 mod 5 = 4", true},
        {"wait(Cyril, Dot) = 240 and wait(Dot, Cyril) = 240", true},
        {"count(v in visitor, came(v) < came(thief)) = 2", true},
        {"every(v in visitor, some(w in visitor, came(v) < came(w)))", false},
        {"knows(Bea, thief) and not knows(thief, Dot)", true},
        {"came(owner(carried(thief))) = '1:00'", true},
    };
    for (const auto& [formula, truth] : verdicts) {
        const Term term = compile_formula(names, formula, {}, truth_set).value().term;
        EXPECT_EQ(names.world().evaluate(term, model) == 1, truth) << formula;
    }
}

TEST_F(Formulas, MistakesAreNamed) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"came(Abell) = 3:00", "Did you mean \"Abel\""},
        {"cane(Abel) = 3:00", "Did you mean \"came\""},
        {"came(Abel, Bea) = 3:00", "takes 1 in its brackets, and has 2"},
        {"came(the mop) = 3:00", "where one of the set \"visitor\" is needed"},
        {"came(Abel) = thief", R"(This compares one of the set "time" with one of the set "visitor")"},
        {"came(Abel)", "where a yes or no is needed"},
        {"came(Abel = 3:00", "ends where it needs `)`"},
        {"thief = Abel & thief = Bea", "has no meaning"},
        {"thief == Abel", "Write `=` for is"},
        {"came = 3:00", "as in `came(visitor)`"},
        {"thief = visitor", "a whole set"},
        {"thief = 'Abel", "never closed"},
        {"thief mod 0 = 1", "above 0"},
        {"some(v in guests, thief = v)", "no set called \"guests\""},
        {std::string(200, '(') + "yes" + std::string(200, ')'), "fewer brackets"},
        {std::string(longest_formula + 1, 'a'), "too long"},
        {"carried(Abel) = the tea-tray", "Write 'the tea-tray' with quotation marks"},
    };
    for (const auto& [formula, cause] : mistakes) EXPECT_THAT(mistake_in(formula), HasSubstr(cause));
}

TEST_F(Formulas, NumbersAndTimesAreRankedByValueAndOtherMembersByPlace) {
    const auto ranks = [&](std::vector<std::string> words) {
        const int set = names.add_set({"new", std::move(words)});
        return names.world().sets[set];
    };
    EXPECT_THAT(ranks({"35", "20", "9:45"}), ElementsAre(35, 20, 585));
    EXPECT_THAT(ranks({"35", "old"}), ElementsAre(1, 2));
    EXPECT_THAT(ranks({"60", "1:00"}), ElementsAre(1, 2));
}

TEST_F(Formulas, TimesRunInTheOrderListedPastMidnightAndNoon) {
    const auto minutes = [&](const std::vector<std::string>& times) {
        const int set = names.add_set({"when", times});
        Set ranks = names.world().sets[set];
        const int first = ranks.front();
        for (int& rank : ranks) rank -= first;
        return ranks;
    };
    EXPECT_THAT(minutes({"22:00", "23:00", "0:00", "1:00"}), ElementsAre(0, 60, 120, 180));
    EXPECT_THAT(minutes({"23:30", "24:00", "00:30"}), ElementsAre(0, 30, 60));
    EXPECT_THAT(minutes({"11:00", "12:00", "12:30", "1:00"}), ElementsAre(0, 60, 90, 120));
    EXPECT_THAT(minutes({"9:00", "17:00", "9:30"}), ElementsAre(0, 480, 1470));
}

TEST_F(Formulas, ATableOfMembersNeedsOneValueInEveryCell) {
    TableBuilder due(names, "due", {.over = {truth_set}, .range = time});
    EXPECT_TRUE(due.add_row({0, 60}, false));
    EXPECT_FALSE(due.add_row({0, 120}, false));
    EXPECT_FALSE(due.is_complete());
    EXPECT_TRUE(due.add_row({1, 120}, false));
    EXPECT_TRUE(due.is_complete());
}

}  // namespace
}  // namespace inquest::logic
