#include "reason/logic/reading.hpp"

#include <algorithm>
#include <limits>

#include "content/characters.hpp"
#include "content/names.hpp"
#include "core/text.hpp"

namespace inquest::logic {
namespace {

constexpr std::size_t most_blanks = 4;

std::string advice_on(const Mistake& mistake, const Declarations& known, std::string_view formula,
                      const std::vector<Slot>& slots) {
    if (mistake.kind == Mistake::Kind::no_such_name &&
        content::find_name(mistake.name, known.vocabulary.set_names()))
        return fmt::format("That is a whole set. Name a member or an unknown, or add the blank <{}>.",
                           mistake.name);
    for (const Slot& slot : slots) {
        if (mistake.kind == Mistake::Kind::syntax &&
            formula.find(fmt::format("<{}>", slot.name)) != std::string_view::npos)
            return fmt::format("In a formula, write a blank with no angle brackets: `{}`.", slot.name);
    }
    for (std::string_view rest = formula; !rest.empty(); rest.remove_prefix(1)) {
        if (!content::leading_curly_quote(rest).empty())
            return fmt::format("{} {}", content::use_straight_quotes, mistake.fix);
        if (const auto dash = content::leading_long_dash(rest); !dash.empty())
            return fmt::format("It holds {}, which is not a minus (-). {}", content::describe_character(dash),
                               mistake.fix);
    }
    return mistake.fix;
}

}  // namespace

std::optional<Typed> read_formula(const Declarations& known, const Field& formula,
                                  const std::vector<Slot>& slots, std::optional<Type> wanted) {
    // Its length is checked with the rest of it.
    const std::string text = formula.line(std::numeric_limits<int>::max());
    if (text.empty()) return std::nullopt;
    auto found = compile_formula(known.vocabulary, text, slots, wanted);
    if (found) return *std::move(found);
    const Mistake& mistake = found.error();
    if (mistake.name.empty() || !content::find_name(mistake.name, known.unreadable))
        formula.report(mistake.cause, advice_on(mistake, known, text, slots));
    return std::nullopt;
}

std::optional<Pattern> read_pattern(const Declarations& known, const Field& text, std::vector<Slot>& slots) {
    const std::string line = text.line(longest_line);
    const std::vector<std::string> sets = known.vocabulary.set_names();
    const auto fail = [&](std::string cause, std::string fix) {
        text.report(std::move(cause), std::move(fix));
        return std::nullopt;
    };
    Pattern pattern;
    std::string_view rest = line;
    for (auto open = rest.find('<'); open != std::string_view::npos; open = rest.find('<')) {
        const auto close = rest.find('>', open);
        if (close == std::string_view::npos) return fail("A blank is never closed.", "End it with `>`.");
        const std::string name(rest.substr(open + 1, close - open - 1));
        auto set = content::find_name(name, sets);
        if (!set) set = content::find_name(name.substr(0, name.find_last_not_of("0123456789") + 1), sets);
        if (!set)
            return fail(fmt::format("There is no set called {}.", in_quotes(name)),
                        content::suggest_name(name, sets));
        if (std::ranges::any_of(slots, [&](const Slot& slot) {
                return content::name_key(slot.name) == content::name_key(name);
            }))
            return fail(fmt::format("Two blanks are both called {}.", in_quotes(name)),
                        fmt::format("Call the second <{} 2>.", sets[*set]));
        if (slots.size() == most_blanks)
            return fail(fmt::format("This has more than {} blanks.", most_blanks), "Split it in two.");
        slots.push_back({name, *set});
        pattern.blanks.push_back(*set);
        pattern.texts.emplace_back(rest.substr(0, open));
        rest.remove_prefix(close + 1);
    }
    pattern.texts.emplace_back(rest);
    return pattern;
}

std::vector<Option> read_options(const Declarations& known, const Field& question) {
    std::vector<Option> options;
    if (!question["about"]) {
        for (const auto& [text, formula] : question.required("options").entries())
            options.push_back({text.line(longest_line),
                               read_formula(known, formula, {}, truth_set).value_or(Typed{}).term});
        return options;
    }
    const auto about = read_formula(known, question["about"], {}, std::nullopt);
    if (!about) return {};
    const auto add = [&](std::string text, int rank) {
        options.push_back({capitalised(std::move(text)), equal(about->term, number(rank))});
    };
    if (about->type == number_type) {
        question["options"].check_for_split_numbers();
        for (const Field& option : question.required("options").items())
            add(option.line(longest_name), option.number(0, 9999).value_or(0));
        return options;
    }
    const WordList& list = known.vocabulary.sets()[about->type];
    const Set& ranks = known.vocabulary.world().sets[about->type];
    for (const Field& option : question["options"].items()) {
        if (const auto place = option.one_of(list.words, list.name)) add(list.words[*place], ranks[*place]);
    }
    for (std::size_t place = 0; !question["options"] && place < ranks.size(); ++place)
        add(list.words[place], ranks[place]);
    return options;
}

}  // namespace inquest::logic
