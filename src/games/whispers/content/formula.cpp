#include <limits>

#include "content/characters.hpp"
#include "content/names.hpp"
#include "games/whispers/content/draft.hpp"

namespace inquest::whispers {
namespace {

using Kind = logic::Mistake::Kind;

// Only Whispers has blanks, so the advice on them is its own.
std::string advice_on(const logic::Mistake& mistake, const Draft& draft, std::string_view formula,
                      const std::vector<Slot>& slots) {
    if (mistake.kind == Kind::no_such_name && content::find_name(mistake.name, draft.vocabulary.set_names()))
        return fmt::format("That is a whole set. Name a member or an unknown, or add the blank <{}>.",
                           mistake.name);
    for (const Slot& slot : slots) {
        if (mistake.kind == Kind::syntax &&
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

std::optional<Typed> read_formula(const Draft& draft, const Field& formula, const std::vector<Slot>& slots,
                                  std::optional<logic::Type> wanted) {
    // Its length is checked with the rest of it.
    const std::string text = formula.line(std::numeric_limits<int>::max());
    if (text.empty()) return std::nullopt;
    auto found = logic::compile_formula(draft.vocabulary, text, slots, wanted);
    if (found) return *std::move(found);
    const logic::Mistake& mistake = found.error();
    if (mistake.name.empty() || !content::find_name(mistake.name, draft.unreadable))
        formula.report(mistake.cause, advice_on(mistake, draft, text, slots));
    return std::nullopt;
}

}  // namespace inquest::whispers
