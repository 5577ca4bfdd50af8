// Looks up a formula's names, and checks that its parts fit one another.

#include "reason/logic/formula.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <charconv>

#include "content/names.hpp"
#include "content/spellings.hpp"
#include "core/text.hpp"
#include "reason/logic/syntax.hpp"

namespace inquest::logic {
namespace {

using content::find_name;
using content::name_key;

constexpr int largest_number = 9999;

std::optional<int> number_in(const Syntax& syntax) {
    int value = 0;
    const char* end = syntax.text.data() + syntax.text.size();
    const auto read = std::from_chars(syntax.text.data(), end, value);
    const bool is_number = syntax.kind == Syntax::Kind::name && read.ec == std::errc{} && read.ptr == end;
    return is_number && value >= 0 && value <= largest_number ? std::optional(value) : std::nullopt;
}

// After the first mistake its results are stand-ins.
class Resolver {
public:
    Resolver(const Vocabulary& vocabulary, std::vector<Slot> slots)
        : vocabulary_(vocabulary), sets_(vocabulary.sets()), slots_(std::move(slots)) {}

    const std::optional<Mistake>& mistake() const { return mistake_; }

    Term of_type(const Syntax& syntax, Type wanted) {
        Typed found = resolve(syntax, wanted);
        if (found.type != wanted) {
            fail(fmt::format("{} gives {}, where {} is needed.", in_quotes(syntax.text), describe(found.type),
                             describe(wanted)),
                 wanted == truth_set ? "Compare it with something, using `=`."
                                     : "Check the order of the parts.");
        }
        return std::move(found.term);
    }

    // `likely` decides between sets that have a member of the same name.
    Typed resolve(const Syntax& syntax, std::optional<Type> likely = std::nullopt) {
        switch (syntax.kind) {
            case Syntax::Kind::name:
                return named(syntax, likely);
            case Syntax::Kind::call:
                return called(syntax);
            case Syntax::Kind::quantifier:
                return quantified(syntax);
            default:
                return operation(syntax.text, syntax.parts);
        }
    }

private:
    Typed fail(std::string cause, std::string fix, Mistake::Kind kind = {}, std::string name = {}) {
        if (!mistake_) mistake_ = Mistake{std::move(cause), std::move(fix), kind, std::move(name)};
        return {};
    }

    std::string advice_on(const std::string& name, const std::vector<std::string>& known) const {
        if (find_name(name, vocabulary_.set_names()))
            return "That is a whole set. Name a member or an unknown.";
        for (const WordList& set : sets_) {
            for (const std::string& word : set.words) {
                if (word.starts_with(name + '-'))
                    return fmt::format("Write '{}' with quotation marks, or its hyphen is a minus.", word);
            }
        }
        return content::suggest_name(name, known);
    }

    std::string describe(Type type) const {
        if (type == truth_set) return "a yes or no";
        return type == number_type ? "a number"
                                   : fmt::format("one of the set {}", in_quotes(sets_[type].name));
    }

    std::optional<Typed> member(const std::string& name, Type set) const {
        const auto place = set != number_type ? find_name(name, sets_[set].words) : std::nullopt;
        if (!place) return std::nullopt;
        return Typed{number(vocabulary_.world().sets[set][*place]), set};
    }

    std::optional<int> slot_named(const std::string& name) const {
        for (int slot = std::ssize(slots_) - 1; slot >= 0; --slot) {
            if (name_key(slots_[slot].name) == name_key(name)) return slot;
        }
        return std::nullopt;
    }

    // A member or a number, whose type may depend on what stands beside it.
    bool is_constant(const Syntax& syntax) const {
        return syntax.kind == Syntax::Kind::name && !slot_named(syntax.text) &&
               !find_name(syntax.text, vocabulary_.function_names());
    }

    Typed named(const Syntax& syntax, std::optional<Type> likely) {
        const std::string& name = syntax.text;
        if (const auto slot = slot_named(name)) return {{Op::slot, *slot}, slots_[*slot].type};
        if (const auto found = likely ? member(name, *likely) : std::nullopt) return *found;
        if (find_name(name, vocabulary_.function_names())) return called(syntax);
        if (const auto value = number_in(syntax)) return {number(*value), number_type};
        std::vector<Typed> found;
        std::vector<std::string> known = vocabulary_.function_names();
        for (Type set = 0; set < std::ssize(sets_); ++set) {
            if (const auto one = member(name, set)) found.push_back(*one);
            if (!likely || likely == set)
                known.insert(known.end(), sets_[set].words.begin(), sets_[set].words.end());
        }
        if (found.size() == 1) return found.front();
        if (found.size() > 1)
            return fail(fmt::format("{} is in more than one set.", in_quotes(name)),
                        "Compare it with something of the set that you mean.");
        if (const auto meant = likely && *likely != number_type
                                   ? content::find_meant(name, sets_[*likely].words)
                                   : std::nullopt)
            return {number(vocabulary_.world().sets[*likely][*meant]), *likely};
        for (const Slot& slot : slots_) known.push_back(slot.name);
        std::erase(known, "");
        return fail(fmt::format("Nothing here is called {}.", in_quotes(name)), advice_on(name, known),
                    Mistake::Kind::no_such_name, name);
    }

    Typed called(const Syntax& call) {
        const auto function = find_name(call.text, vocabulary_.function_names());
        if (!function && name_key(call.text) == "gap" && call.parts.size() == 2)
            return {{Op::gap, 0, comparable(call.parts)}, number_type};
        if (!function) {
            std::vector<std::string> known = vocabulary_.function_names();
            std::erase(known, "");
            return fail(
                fmt::format("There is no unknown, table or definition called {}.", in_quotes(call.text)),
                content::suggest_name(call.text, known), Mistake::Kind::no_such_function, call.text);
        }
        const std::vector<int>& over = vocabulary_.world().functions[*function].over;
        if (over.size() != call.parts.size()) {
            std::vector<std::string_view> wanted(over.size());
            std::ranges::transform(over, wanted.begin(),
                                   [&](int set) { return std::string_view(sets_[set].name); });
            return fail(fmt::format("{} takes {} in its brackets, and has {}.", in_quotes(call.text),
                                    over.size(), call.parts.size()),
                        over.empty() ? "Leave the brackets out."
                                     : fmt::format("Give one of each, as in `{}({})`.", call.text,
                                                   fmt::join(wanted, ", ")));
        }
        Term term{Op::apply, *function};
        for (std::size_t at = 0; at < over.size(); ++at)
            term.parts.push_back(of_type(call.parts[at], over[at]));
        return {std::move(term), vocabulary_.type_of(*function)};
    }

    Typed quantified(const Syntax& syntax) {
        const std::vector<std::string> names = vocabulary_.set_names();
        const std::string& set_name = syntax.parts[1].text;
        const auto set = find_name(set_name, names);
        if (!set)
            return fail(fmt::format("There is no set called {}.", in_quotes(set_name)),
                        content::suggest_name(set_name, names));
        slots_.push_back({syntax.parts[0].text, *set});
        Term body = of_type(syntax.parts[2], truth_set);
        slots_.pop_back();
        if (syntax.text == "every") return {negation({Op::some, *set, {negation(std::move(body))}})};
        return syntax.text == "some" ? Typed{{Op::some, *set, {std::move(body)}}}
                                     : Typed{{Op::count, *set, {std::move(body)}}, number_type};
    }

    // Two of one set, or a number and anything.
    std::vector<Term> comparable(const std::vector<Syntax>& sides) {
        const int lead = is_constant(sides[0]) ? 1 : 0;
        std::array<Typed, 2> found;
        found[lead] = resolve(sides[lead]);
        found[1 - lead] = resolve(sides[1 - lead], found[lead].type);
        if (found[0].type != found[1].type && found[0].type != number_type && found[1].type != number_type)
            fail(fmt::format("This compares {} with {}.", describe(found[0].type), describe(found[1].type)),
                 "Compare two of the same set.");
        return {std::move(found[0].term), std::move(found[1].term)};
    }

    Typed comparison(std::string_view op, const std::vector<Syntax>& parts) {
        std::vector<Term> sides = comparable(parts);
        if (op == ">" || op == "<=") std::swap(sides[0], sides[1]);
        Term term{op == "=" || op == "!=" ? Op::equal : Op::less, 0, std::move(sides)};
        return {op == "!=" || op == "<=" || op == ">=" ? negation(std::move(term)) : std::move(term)};
    }

    Typed operation(std::string_view op, const std::vector<Syntax>& parts) {
        const auto truth = [&](int part) { return of_type(parts[part], truth_set); };
        if (op == "not") return {negation(truth(0))};
        if (op == "and") return {{Op::both, 0, {truth(0), truth(1)}}};
        if (op == "or") return {{Op::either, 0, {truth(0), truth(1)}}};
        if (op == "if") return {{Op::either, 0, {negation(truth(0)), truth(1)}}};
        if (op == "iff") return {{Op::equal, 0, {truth(0), truth(1)}}};
        if (op == "+" || op == "-")
            return {{op == "+" ? Op::plus : Op::minus, 0, {resolve(parts[0]).term, resolve(parts[1]).term}},
                    number_type};
        if (op != "mod") return comparison(op, parts);
        const int divisor = number_in(parts[1]).value_or(0);
        if (divisor == 0)
            return fail("`mod` needs a whole number above 0 after it.",
                        "Write it as in `seat(a) + 1 mod 6`.");
        return {{Op::remainder, divisor, {resolve(parts[0]).term}}, number_type};
    }

    const Vocabulary& vocabulary_;
    const std::vector<WordList>& sets_;
    std::vector<Slot> slots_;
    std::optional<Mistake> mistake_;
};

std::string advice_on_syntax(std::string_view formula) {
    const auto holds = [&](std::string_view part) { return formula.find(part) != std::string_view::npos; };
    if (holds("==") || holds(" is ") || holds("<>")) return "Write `=` for is, and `!=` for is not.";
    if (holds("&") || holds("|")) return "Write `and` and `or` as words.";
    return "A name that holds a sign, or a word such as `in` or `and`, needs quotation marks.";
}

}  // namespace

tl::expected<Typed, Mistake> compile_formula(const Vocabulary& vocabulary, std::string_view formula,
                                             std::vector<Slot> slots, std::optional<Type> wanted) {
    if (length_of(formula) > longest_formula)
        return tl::unexpected(Mistake{fmt::format("{} is too long.", in_quotes(formula)),
                                      fmt::format("Keep it to {} characters.", longest_formula)});
    const auto syntax = parse_formula(formula);
    if (!syntax)
        return tl::unexpected(
            Mistake{syntax.error().reason, advice_on_syntax(formula), Mistake::Kind::syntax});
    Resolver resolver(vocabulary, std::move(slots));
    Typed found = wanted ? Typed{resolver.of_type(*syntax, *wanted), *wanted} : resolver.resolve(*syntax);
    if (resolver.mistake()) return tl::unexpected(*resolver.mistake());
    return found;
}

}  // namespace inquest::logic
