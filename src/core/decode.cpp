#include "core/decode.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <cmath>

#include "core/text.hpp"

namespace inquest::decoding {
namespace {

constexpr std::size_t deepest_nesting = 32;

std::string spell(const Path& path) {
    if (path.parent == nullptr) return std::string(path.key);
    if (path.key.empty()) return fmt::format("{}[{}]", spell(*path.parent), path.index);
    return fmt::format("{}.{}", spell(*path.parent), path.key);
}

// Boost reads 1e999 as infinity, and writes that back as a word that is not JSON.
bool is_finite(const value& json) {
    if (json.is_array()) return std::ranges::all_of(json.get_array(), is_finite);
    if (!json.is_object()) return !json.is_double() || std::isfinite(json.get_double());
    return std::ranges::all_of(json.get_object(),
                               [](const auto& member) { return is_finite(member.value()); });
}

}  // namespace

Mismatch::Mismatch(const Path& path, std::string_view complaint)
    : std::runtime_error(fmt::format("{} {}.", spell(path), complaint)) {}

Refusable<value> parse(std::string_view text) {
    boost::json::parse_options options;
    options.max_depth = deepest_nesting;
    boost::system::error_code error;
    value json = boost::json::parse(text, error, {}, options);
    if (error == boost::json::error::too_deep) return refuse("is nested more than {} deep", deepest_nesting);
    if (error) return refuse("is not valid JSON ({})", error.message());
    if (!is_finite(json)) return refuse("holds a number that is too large");
    return json;
}

Json raw(const value& json) { return Json{boost::json::serialize(json)}; }

std::string_view text(const value& json, const Path& path) {
    if (!json.is_string()) throw Mismatch(path, "must be text");
    return json.get_string();
}

std::int64_t whole_number(const value& json, const Path& path, std::int64_t least, std::int64_t most) {
    if (!json.is_int64() && !json.is_uint64()) throw Mismatch(path, "must be a whole number");
    if (json.is_uint64() || json.get_int64() < least || json.get_int64() > most) {
        throw Mismatch(path, "is out of range");
    }
    return json.get_int64();
}

const boost::json::object& object(const value& json, const Path& path) {
    if (!json.is_object()) throw Mismatch(path, "must be an object");
    return json.get_object();
}

const boost::json::array& array(const value& json, const Path& path) {
    if (!json.is_array()) throw Mismatch(path, "must be a list");
    return json.get_array();
}

std::string_view tag(const value& json, const Path& path, std::string_view key) {
    const Path inner{&path, key};
    const value* given = object(json, path).if_contains(key);
    if (given == nullptr) throw Mismatch(inner, "is missing");
    return text(*given, inner);
}

void refuse_unknown_keys(const value& json, const Path& path, const std::vector<std::string_view>& known) {
    for (const auto& member : object(json, path)) {
        const std::string_view key = member.key();
        if (std::ranges::find(known, key) != known.end()) continue;
        const std::string takes = known.empty() ? "none" : fmt::to_string(fmt::join(known, ", "));
        throw Mismatch(path, fmt::format("has no member {}; it takes {}", in_quotes(key), takes));
    }
}

Mismatch not_one_of(const Path& path, std::string_view given, const std::vector<std::string_view>& known) {
    return {path, fmt::format("cannot be {}; it is one of {}", in_quotes(given), fmt::join(known, ", "))};
}

}  // namespace inquest::decoding
