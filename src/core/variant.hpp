#pragma once

#include <variant>

namespace inquest {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

// Calls the case that takes the variant's current alternative.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& variant, Cases... cases) {
    return std::visit(Overloaded{std::move(cases)...}, std::forward<Variant>(variant));
}

template <class Alternative, class... All>
bool is(const std::variant<All...>& variant) {
    return std::holds_alternative<Alternative>(variant);
}

}  // namespace inquest
