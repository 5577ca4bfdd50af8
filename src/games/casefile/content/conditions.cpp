#include "content/names.hpp"
#include "content/spellings.hpp"
#include "core/text.hpp"
#include "games/casefile/content/reading.hpp"

namespace inquest::casefile {

Price read_price(Draft& draft, const Field& amounts) {
    constexpr int largest_amount = 24;
    std::vector<std::string> names;
    names.reserve(draft.file.scene.tokens.size());
    for (const TokenKind& kind : draft.file.scene.tokens) names.push_back(kind.name);
    const int kinds = static_cast<int>(names.size());
    names.insert(names.end(), {"hour", "hours"});

    Price price;
    for (const Field& amount : amounts.items()) {
        const std::string text = amount.line(longest_name);
        if (text.empty()) continue;
        auto [count, name] = content::read_quantity(text).value_or(content::Quantity{});
        if (count < 1 || count > largest_amount || name.empty()) {
            amount.report(fmt::format("{} is not an amount.", in_quotes(text)),
                          fmt::format("Write a number from 1 to {} and a token, such as `2 authority`.",
                                      largest_amount));
            continue;
        }
        if (name.ends_with('s') && content::find_name(name.substr(0, name.size() - 1), names))
            name.pop_back();
        const auto kind = draft.find_among(name, names, "token", amount.origin());
        if (kind && *kind < kinds) price.tokens[*kind] += count;
        if (kind && *kind >= kinds) price.hours += count;
    }
    return price;
}

Tokens read_tokens(Draft& draft, const Field& amounts) {
    const Price price = read_price(draft, amounts);
    if (price.hours > 0) amounts.report("Hours can only be lost or paid.", "Name tokens here.");
    return price.tokens;
}

Condition read_condition(Draft& draft, const Field& given) {
    const Field parts = given.with_keys({"from day", "to day", "from hour", "before hour", "at", "seen",
                                         "seen before today", "unseen", "has"});
    const int days = draft.file.scene.days;
    const Condition always;
    const Pages earlier = draft.find_set(parts["seen before today"]);
    const Condition condition{parts["from day"].number(1, days).value_or(always.from_day),
                              parts["to day"].number(1, days).value_or(always.to_day),
                              parts["from hour"].hour(0, 24).value_or(always.from_hour),
                              parts["before hour"].hour(1, 24).value_or(always.before_hour),
                              read_place(draft, parts["at"]),
                              draft.find_set(parts["seen"]) | earlier,
                              draft.find_set(parts["unseen"]),
                              read_tokens(draft, parts["has"]),
                              earlier};
    if (condition.from_day > condition.to_day || condition.from_hour >= condition.before_hour ||
        (condition.seen & condition.unseen).any() ||
        (earlier.any() && std::min(condition.to_day, days) == 1)) {
        given.report("This condition can never hold.", "Its parts contradict each other: change one.");
    }
    return condition;
}

Gate read_gate(Draft& draft, const Field& owner) {
    Gate gate{read_price(draft, owner["costs"]), read_condition(draft, owner["needs"]),
              owner["otherwise"].line(longest_line)};
    if (gate.costs.tokens[stress] > 0)
        owner["costs"].report("Stress cannot be paid.", "Write `gain: 1 stress` instead.");
    return gate;
}

}  // namespace inquest::casefile
