#include "room/notes/note_merge.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/decode.hpp"
#include "room/notes/text_merge.hpp"

namespace inquest::room {
namespace {

using boost::json::array;
using boost::json::object;
using boost::json::value;

// Boost reads a fraction only to within a few bits, so one that has been to a browser and back may differ.
constexpr double rounding = 1e-12;

bool same(const value& one, const value& other) {
    if (one.is_number() && other.is_number() && (one.is_double() || other.is_double())) {
        const auto number = one.to_number<double>();
        return std::abs(number - other.to_number<double>()) <= rounding * std::abs(number);
    }
    if (one.is_array() && other.is_array())
        return std::ranges::equal(one.get_array(), other.get_array(), same);
    if (!one.is_object() || !other.is_object()) return one == other;
    return one.get_object().size() == other.get_object().size() &&
           std::ranges::all_of(one.get_object(), [&](const auto& member) {
               const value* twin = other.get_object().if_contains(member.key());
               return twin != nullptr && same(member.value(), *twin);
           });
}

const value& member_of(const value& json, std::string_view name) {
    static const value missing;
    const value* found = json.is_object() ? json.get_object().if_contains(name) : nullptr;
    return found != nullptr ? *found : missing;
}

std::set<std::string> items_of(const value& json) {
    std::set<std::string> items;
    if (!json.is_array()) return items;
    for (const value& item : json.get_array()) items.insert(decoding::raw(item).text);
    return items;
}

array merge_lists(const value& base, const value& stored, const value& written) {
    const auto in_base = items_of(base);
    const auto in_stored = items_of(stored);
    const auto in_written = items_of(written);
    array merged;
    for (const value& item : stored.get_array()) {
        const std::string text = decoding::raw(item).text;
        if (in_written.contains(text) || !in_base.contains(text)) merged.push_back(item);
    }
    for (const value& item : written.get_array()) {
        const std::string text = decoding::raw(item).text;
        if (!in_stored.contains(text) && !in_base.contains(text)) merged.push_back(item);
    }
    return merged;
}

value merge(const value& base, const value& stored, const value& written, bool prose);

object merge_objects(const value& base, const value& stored, const value& written) {
    object merged;
    for (const value* side : {&stored, &written}) {
        for (const auto& member : side->get_object()) {
            const std::string_view name = member.key();
            if (merged.contains(name)) continue;
            value result = merge(member_of(base, name), member_of(stored, name), member_of(written, name),
                                 name == "text" || name == "label");
            if (!result.is_null() || member.value().is_null()) merged.emplace(name, std::move(result));
        }
    }
    return merged;
}

value merge(const value& base, const value& stored, const value& written, bool prose) {
    if (same(base, stored)) return written;
    if (same(base, written) || written.is_null()) return stored;
    if (stored.kind() != written.kind()) return written;
    if (written.is_object()) return merge_objects(base, stored, written);
    if (written.is_array()) return merge_lists(base, stored, written);
    if (!written.is_string() || !prose) return written;
    const std::string_view first = base.is_string() ? std::string_view(base.get_string()) : "";
    return boost::json::string(merge_text(first, stored.get_string(), written.get_string()));
}

// Every note was parsed on its way in, as part of a request.
value parsed(const Json& note) { return decoding::parse(note.text).value_or(nullptr); }

}  // namespace

Json merge_note(const Json& base, const Json& stored, const Json& written) {
    // A base of {} stands for no note, and then there is nothing to merge with.
    if (stored.text == "null" && base == Json{}) return written;
    return decoding::raw(merge(parsed(base), parsed(stored), parsed(written), true));
}

}  // namespace inquest::room
