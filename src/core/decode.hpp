#pragma once

// JSON to described structs, strictly: an unknown or missing member, or a value of the wrong kind,
// is refused with its path.

#include <boost/json/value.hpp>
#include <limits>
#include <stdexcept>

#include "core/reflect.hpp"
#include "core/refusal.hpp"

namespace inquest {
namespace decoding {

using boost::json::value;

// Where a value lies in the document. It is spelt out only when something is wrong there.
struct Path {
    const Path* parent;
    std::string_view key;
    std::size_t index = 0;
};

struct Mismatch : std::runtime_error {
    Mismatch(const Path& path, std::string_view complaint);
};

Refusable<value> parse(std::string_view text);
Json raw(const value& json);
std::string_view text(const value& json, const Path& path);
std::int64_t whole_number(const value& json, const Path& path, std::int64_t least, std::int64_t most);
const boost::json::object& object(const value& json, const Path& path);
const boost::json::array& array(const value& json, const Path& path);
std::string_view tag(const value& json, const Path& path, std::string_view key);
void refuse_unknown_keys(const value& json, const Path& path, const std::vector<std::string_view>& known);
Mismatch not_one_of(const Path& path, std::string_view given, const std::vector<std::string_view>& known);

template <class T>
T read(const value& json, const Path& path);

template <class T>
T read_object(const value& json, const Path& path, std::vector<std::string_view> keys = {}) {
    reflect::for_each_member<T>([&](auto member) { keys.emplace_back(member.name); });
    refuse_unknown_keys(json, path, keys);
    T result{};
    reflect::for_each_member<T>([&]<class Member>(Member member) {
        using Type = reflect::TypeOf<T, Member>;
        const Path inner{&path, member.name};
        if (const value* given = json.get_object().if_contains(member.name)) {
            result.*member.pointer = read<Type>(*given, inner);
        } else if (!reflect::is_a<Type, std::optional> && !reflect::Partial<T>) {
            throw Mismatch(inner, "is missing");
        }
    });
    return result;
}

template <class Enum>
Enum read_enum(const value& json, const Path& path) {
    const std::string_view given = text(json, path);
    std::optional<Enum> found;
    std::vector<std::string_view> known;
    reflect::for_each_enumerator<Enum>([&](std::string_view name, Enum enumerator) {
        if (known.emplace_back(name) == given) found = enumerator;
    });
    if (!found) throw not_one_of(path, given, known);
    return *found;
}

template <class Variant>
Variant read_variant(const value& json, const Path& path, std::string_view tag_key = "type") {
    const std::string_view given = tag(json, path, tag_key);
    std::optional<Variant> found;
    std::vector<std::string_view> known;
    reflect::for_each_alternative<Variant>([&]<class Case>(std::type_identity<Case>) {
        if (known.emplace_back(reflect::tag_of<Case>()) == given)
            found = read_object<Case>(json, path, {tag_key});
    });
    if (!found) throw not_one_of(Path{&path, tag_key}, given, known);
    return *std::move(found);
}

template <class T>
T read(const value& json, const Path& path) {
    if constexpr (std::is_same_v<T, Json>) {
        return raw(json);
    } else if constexpr (std::is_same_v<T, bool>) {
        if (!json.is_bool()) throw Mismatch(path, "must be true or false");
        return json.get_bool();
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
        if (json.is_uint64()) return json.get_uint64();
        return whole_number(json, path, 0, std::numeric_limits<std::int64_t>::max());
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(
            whole_number(json, path, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    } else if constexpr (std::is_same_v<T, std::string>) {
        return std::string(text(json, path));
    } else if constexpr (std::is_enum_v<T>) {
        return read_enum<T>(json, path);
    } else if constexpr (reflect::is_a<T, std::optional>) {
        return json.is_null() ? T{} : T{read<typename T::value_type>(json, path)};
    } else if constexpr (reflect::is_a<T, std::vector>) {
        T items;
        for (const value& item : array(json, path)) {
            items.push_back(read<typename T::value_type>(item, Path{&path, {}, items.size()}));
        }
        return items;
    } else if constexpr (reflect::is_a<T, std::variant>) {
        return read_variant<T>(json, path);
    } else {
        return read_object<T>(json, path);
    }
}

}  // namespace decoding

// `what` names the whole document in a refusal: "action.path[2].x must be a whole number."
// `tag_key` applies when the whole document is a variant.
template <class T>
Refusable<T> decode(std::string_view text, std::string_view what, std::string_view tag_key = "type") {
    const auto json = decoding::parse(text);
    if (!json) return refuse("The {} {}.", what, json.error().reason);
    const decoding::Path root{nullptr, what};
    try {
        if constexpr (reflect::is_a<T, std::variant>) {
            return decoding::read_variant<T>(*json, root, tag_key);
        } else {
            return decoding::read<T>(*json, root);
        }
    } catch (const decoding::Mismatch& mismatch) {
        return refuse("{}", mismatch.what());
    }
}

}  // namespace inquest
