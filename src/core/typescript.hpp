#pragma once

#include <fmt/ranges.h>
#include <map>
#include <stdexcept>
#include <typeindex>

#include "core/reflect.hpp"

namespace inquest {

// Writes the TypeScript types of what the codec encodes.
class TypeScript {
public:
    // Exports T under `name`, with every struct and enum that it mentions. Later mentions of T use the name.
    template <class T>
    TypeScript& declare(const std::string& name) {
        std::string spelling = spell<T>();
        if (spelling != name) define<T>(name, [&] { return spelling; });
        return *this;
    }

    template <class T>
    TypeScript& declare() {
        return declare<T>(reflect::name_of<T>());
    }

    std::string source() const {
        std::string text = "// Generated from the C++ types by `inquest types`. Do not edit.\n";
        for (const auto& [name, body] : bodies_) text += fmt::format("\nexport type {} = {};\n", name, body);
        return text;
    }

private:
    template <class T, class Body>
    std::string define(const std::string& name, Body body) {
        if (!bodies_.emplace(name, "").second) throw std::logic_error("two types are both named " + name);
        names_.emplace(typeid(T), name);
        bodies_[name] = body();
        return name;
    }

    template <class T>
    std::string spell() {
        if (const auto named = names_.find(typeid(T)); named != names_.end()) return named->second;
        if constexpr (std::is_same_v<T, Json>) {
            return "unknown";
        } else if constexpr (std::is_same_v<T, bool>) {
            return "boolean";
        } else if constexpr (std::is_arithmetic_v<T>) {
            return "number";
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            return "string";
        } else if constexpr (reflect::is_a<T, std::optional>) {
            return spell<typename T::value_type>() + " | null";
        } else if constexpr (reflect::is_a<T, std::vector> || reflect::is_array<T>) {
            return fmt::format("Array<{}>", spell<typename T::value_type>());
        } else if constexpr (reflect::is_a<T, std::variant>) {
            return alternatives<T>();
        } else if constexpr (std::is_enum_v<T>) {
            return define<T>(reflect::name_of<T>(), [&] { return enumerators<T>(); });
        } else {
            return define<T>(reflect::name_of<T>(), [&] { return members<T>(); });
        }
    }

    // Not a part of the lambda below, which g++ 14 would then take for consteval.
    template <class Case>
    std::string alternative() {
        const std::string tag = fmt::format(R"({{ type: "{}" }})", reflect::tag_of<Case>());
        return std::is_empty_v<Case> ? tag : fmt::format("({} & {})", tag, spell<Case>());
    }

    template <class Variant>
    std::string alternatives() {
        std::vector<std::string> cases;
        reflect::for_each_alternative<Variant>(
            [&]<class Case>(std::type_identity<Case>) { cases.push_back(alternative<Case>()); });
        return fmt::to_string(fmt::join(cases, "\n  | "));
    }

    template <class Enum>
    static std::string enumerators() {
        std::vector<std::string_view> names;
        reflect::for_each_enumerator<Enum>([&](std::string_view name, Enum) { names.push_back(name); });
        return fmt::format(R"("{}")", fmt::join(names, R"(" | ")"));
    }

    template <class T>
    std::string members() {
        std::string lines;
        reflect::for_each_member<T>([&]<class Member>(Member member) {
            using Type = reflect::TypeOf<T, Member>;
            if constexpr (reflect::is_a<Type, std::optional>) {
                lines += fmt::format("  {}?: {};\n", member.name, spell<typename Type::value_type>());
            } else {
                lines += fmt::format("  {}: {};\n", member.name, spell<Type>());
            }
        });
        return lines.empty() ? "Record<string, never>" : "{\n" + lines + "}";
    }

    std::map<std::type_index, std::string> names_;
    std::map<std::string, std::string> bodies_;
};

}  // namespace inquest
