#pragma once

// Described structs to JSON: variants are tagged with "type", enums go by name, and an empty
// optional member is left out.

#include <fmt/core.h>
#include <iterator>

#include "core/reflect.hpp"

namespace inquest {
namespace encoding {

void write_text(std::string& out, std::string_view text);

template <class T>
void write(std::string& out, const T& value);

template <class T>
void write_member(std::string& out, std::string_view name, const T& value) {
    if constexpr (reflect::is_a<T, std::optional>) {
        if (!value) return;
    }
    if (out.back() != '{') out += ',';
    out.append(1, '"').append(name).append("\":");
    write(out, value);
}

template <class T>
void write_object(std::string& out, const T& value, std::string_view tag = {}) {
    out += '{';
    if (!tag.empty()) write_member(out, "type", tag);
    reflect::for_each_member<T>([&](auto member) { write_member(out, member.name, value.*member.pointer); });
    out += '}';
}

template <class T>
void write(std::string& out, const T& value) {
    if constexpr (std::is_same_v<T, Json>) {
        out += value.text;
    } else if constexpr (std::is_arithmetic_v<T>) {
        fmt::format_to(std::back_inserter(out), "{}", value);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        write_text(out, value);
    } else if constexpr (std::is_enum_v<T>) {
        reflect::for_each_enumerator<T>([&](std::string_view name, T known) {
            if (known == value) write_text(out, name);
        });
    } else if constexpr (reflect::is_a<T, std::optional>) {
        value ? write(out, *value) : void(out += "null");
    } else if constexpr (reflect::is_a<T, std::vector> || reflect::is_array<T>) {
        out += '[';
        for (const auto& item : value) {
            if (out.back() != '[') out += ',';
            write<typename T::value_type>(out, item);
        }
        out += ']';
    } else if constexpr (reflect::is_a<T, std::variant>) {
        std::visit([&]<class Case>(const Case& held) { write_object(out, held, reflect::tag_of<Case>()); },
                   value);
    } else {
        write_object(out, value);
    }
}

}  // namespace encoding

template <class T>
Json encode(const T& value) {
    std::string out;
    encoding::write(out, value);
    return Json{std::move(out)};
}

}  // namespace inquest
