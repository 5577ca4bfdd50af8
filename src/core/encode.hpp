#pragma once

// Described structs to JSON: variants are tagged with "type", enums go by name, and an empty
// optional member is left out.

#include <fmt/format.h>

#include "core/reflect.hpp"

namespace inquest {
namespace encoding {

// JSON comes a few bytes at a time. Appending here is inlined, which a std::string's is not.
class Output {
public:
    void put(char mark) { buffer_.push_back(mark); }
    void put(std::string_view text) {
        const std::size_t before = buffer_.size();
        buffer_.resize(before + text.size());
        text.copy(buffer_.data() + before, text.size());
    }
    // Comes before each member or item, and adds a comma unless that is the first.
    void separate() {
        if (const char last = buffer_[buffer_.size() - 1]; last != '{' && last != '[') put(',');
    }

    std::string text() const { return {buffer_.data(), buffer_.size()}; }

private:
    fmt::basic_memory_buffer<char, 8192> buffer_;
};

void write_text(Output& out, std::string_view text);
void write_key(Output& out, std::string_view name);

template <class T>
void write(Output& out, const T& value);

template <class T>
void write_member(Output& out, std::string_view name, const T& value) {
    if constexpr (reflect::is_a<T, std::optional>) {
        if (!value) return;
    }
    write_key(out, name);
    write(out, value);
}

template <class T>
void write_object(Output& out, const T& value, std::string_view tag = {}) {
    out.put('{');
    if (!tag.empty()) write_member(out, "type", tag);
    reflect::for_each_member<T>([&](auto member) { write_member(out, member.name, value.*member.pointer); });
    out.put('}');
}

template <class T>
void write(Output& out, const T& value) {
    if constexpr (std::is_same_v<T, Json>) {
        out.put(value.text);
    } else if constexpr (std::is_same_v<T, bool>) {
        out.put(value ? "true" : "false");
    } else if constexpr (std::is_integral_v<T>) {
        const fmt::format_int digits(value);
        out.put({digits.data(), digits.size()});
    } else if constexpr (std::is_floating_point_v<T>) {
        out.put(fmt::to_string(value));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        write_text(out, value);
    } else if constexpr (std::is_enum_v<T>) {
        reflect::for_each_enumerator<T>([&](std::string_view name, T known) {
            if (known == value) write_text(out, name);
        });
    } else if constexpr (reflect::is_a<T, std::optional>) {
        value ? write(out, *value) : out.put("null");
    } else if constexpr (reflect::is_a<T, std::vector> || reflect::is_array<T>) {
        out.put('[');
        for (const auto& item : value) {
            out.separate();
            write<typename T::value_type>(out, item);
        }
        out.put(']');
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
    encoding::Output out;
    encoding::write(out, value);
    return Json{out.text()};
}

}  // namespace inquest
