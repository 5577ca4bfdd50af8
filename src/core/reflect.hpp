#pragma once

// What the codec and the TypeScript generator need to know about a type.

#include <array>
#include <boost/core/type_name.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/describe.hpp"

namespace inquest::reflect {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <class... Args, template <class...> class Template>
inline constexpr bool is_a<Template<Args...>, Template> = true;

template <class T>
inline constexpr bool is_array = false;
template <class T, std::size_t size>
inline constexpr bool is_array<std::array<T, size>> = true;

template <class T>
using Members = boost::describe::describe_members<T, boost::describe::mod_public>;

template <class T, class Member>
using TypeOf = std::remove_cvref_t<decltype(std::declval<T&>().*Member::pointer)>;

struct Anything {
    template <class T>
    operator T() const;
};

// The described members fill the struct exactly when they initialise it and one more does not.
template <class T, template <class...> class List, class... Member>
constexpr bool fills(List<Member...> /*members*/) {
    return requires { T{std::declval<TypeOf<T, Member>>()...}; } &&
           !requires { T{std::declval<TypeOf<T, Member>>()..., Anything{}}; };
}

template <class T>
concept FullyDescribed = boost::describe::has_describe_members<T>::value && fills<T>(Members<T>{});

// A struct such as a game's options, whose members all have defaults and may be left out.
template <class T>
concept Partial = T::members_may_be_left_out;

template <class T, class Visit>
void for_each_member(Visit visit) {
    static_assert(FullyDescribed<T>, "INQUEST_DESCRIBE must list every member of this struct, in order");
    boost::mp11::mp_for_each<Members<T>>(visit);
}

template <class Enum, class Visit>
void for_each_enumerator(Visit visit) {
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Enum>>(
        [&](auto enumerator) { visit(std::string_view(enumerator.name), enumerator.value); });
}

template <class Variant, class Visit>
void for_each_alternative(Visit visit) {
    boost::mp11::mp_for_each<
        boost::mp11::mp_transform<std::type_identity, boost::mp11::mp_rename<Variant, boost::mp11::mp_list>>>(
        visit);
}

std::string unqualified(std::string_view name);
std::string snake_case(std::string_view name);

template <class T>
const std::string& name_of() {
    static const std::string name = unqualified(boost::core::type_name<T>());
    return name;
}

// The value of "type" for a variant's alternative: EndTurn is "end_turn".
template <class T>
const std::string& tag_of() {
    static const std::string tag = snake_case(name_of<T>());
    return tag;
}

}  // namespace inquest::reflect
