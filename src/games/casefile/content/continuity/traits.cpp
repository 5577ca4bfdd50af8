#include "games/casefile/content/continuity/traits.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "content/names.hpp"
#include "games/casefile/content/continuity/dates.hpp"

namespace inquest::casefile {
namespace {

constexpr double inch = 0.0254;
constexpr double foot = 12 * inch;

struct Length {
    double metres = 0;
    bool imperial = false;
};

std::optional<Length> length_in(std::string_view text) {
    const std::vector<Word> words = split_words(text);
    Cursor at(words);
    const auto count = at.take_decimal();
    if (!count) return std::nullopt;
    if (at.take_any({"cm", "centimetres", "centimeters"})) return Length{*count / 100};
    if (at.take_any({"m", "metre", "metres", "meter", "meters"})) return Length{*count};
    if (at.take_any({"km", "kilometre", "kilometres", "kilometer", "kilometers"}))
        return Length{*count * 1000};
    if (at.take_any({"mile", "miles"})) return Length{*count * 5280 * foot, true};
    if (at.take_any({"yd", "yds", "yard", "yards"})) return Length{*count * 3 * foot, true};
    if (!at.take_any({"ft", "foot", "feet", "'", "’"})) return std::nullopt;
    at.take(".");
    return Length{*count * foot + at.take_decimal().value_or(0) * inch, true};
}

bool lengths_agree(std::string_view one, std::string_view other, double rounding) {
    const Length first = *length_in(one);
    const Length second = *length_in(other);
    const double slack = first.imperial != second.imperial ? rounding : 1e-9;
    return std::abs(first.metres - second.metres) <= slack * first.metres;
}

struct Blood {
    int group = 0;
    std::optional<bool> positive;
};

std::optional<Blood> blood_in(std::string_view text) {
    static constexpr std::array<std::string_view, 4> groups{"a", "b", "ab", "o"};
    const std::vector<Word> words = split_words(text);
    Cursor at(words);
    at.take("group");
    const auto group = at.take_one_of(groups);
    if (!group) return std::nullopt;
    at.take(",");
    at.take_any({"rh", "rhd", "rhesus"});
    if (at.take_any({"+", "pos", "positive"})) return Blood{*group, true};
    if (at.take_any({"-", "–", "−", "neg", "negative"})) return Blood{*group, false};
    return Blood{*group};
}

}  // namespace

std::optional<Trait> trait_labelled(std::string_view label) {
    if (const auto trait = content::find_name(label, trait_names)) return static_cast<Trait>(*trait);
    const auto is_any = [&](const std::vector<std::string>& labels) {
        return content::find_name(label, labels).has_value();
    };
    if (is_any({"date of birth", "birth date"})) return Trait::born;
    if (is_any({"date of death"})) return Trait::died;
    if (is_any({"blood", "blood type"})) return Trait::blood_group;
    return std::nullopt;
}

std::string example_of(Trait trait) {
    if (trait == Trait::blood_group) return "A, B, AB or O";
    return trait == Trait::height ? "`175 cm` or `5 ft 9`" : "`4 May 1971`, `May 1971` or `1971`";
}

bool is_readable(Trait trait, std::string_view text) {
    switch (trait) {
        case Trait::born:
        case Trait::died:
            return find_date(text).has_value();
        case Trait::blood_group:
            return blood_in(text).has_value();
        case Trait::height:
            return is_length(text);
        case Trait::age:
            return age_in(text).has_value();
        default:
            return !text.empty();
    }
}

bool agree(Trait trait, std::string_view one, std::string_view other) {
    if (trait == Trait::born || trait == Trait::died) return find_date(one)->overlaps(*find_date(other));
    if (trait == Trait::height) return lengths_agree(one, other, 0.01);
    if (trait != Trait::blood_group) return has_phrase(one, other) || has_phrase(other, one);
    const Blood first = *blood_in(one);
    const Blood second = *blood_in(other);
    return first.group == second.group &&
           (!first.positive || !second.positive || first.positive == second.positive);
}

// "46 in 1979" is no claim about the day of the case.
std::optional<int> age_in(std::string_view text) {
    const std::vector<Word> words = split_words(text);
    return find_date(text) ? std::nullopt : Cursor(words).take_number();
}

bool is_length(std::string_view text) { return length_in(text).has_value(); }

bool distances_agree(std::string_view one, std::string_view other) { return lengths_agree(one, other, 0.1); }

}  // namespace inquest::casefile
