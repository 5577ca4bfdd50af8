#include "server/delivery.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <boost/algorithm/string/predicate.hpp>
#include <optional>
#include <ranges>

namespace inquest::server {
namespace {

// Less than this fits in one packet anyway, and more would hold up the network thread.
constexpr std::size_t least_to_compress = 1 << 10;
constexpr std::size_t most_to_compress = 128 << 10;

bool accepts_gzip(std::string codings) {
    std::erase_if(codings, [](char letter) { return letter == ' ' || letter == '\t'; });
    bool accepts_any = false;
    for (const auto part : std::views::split(codings, ',')) {
        const std::string_view coding(part.begin(), part.end());
        const std::string_view name = coding.substr(0, coding.find(';'));
        const std::string_view weight = coding.substr(name.size());
        const bool wanted = weight.empty() || weight.find_first_of("123456789") != std::string_view::npos;
        if (boost::iequals(name, "gzip")) return wanted;
        if (name == "*") accepts_any = wanted;
    }
    return accepts_any;
}

bool is_worth_compressing(const HttpResponse& answer) {
    const bool is_text =
        answer.type.starts_with("text/") || answer.type.ends_with("json") || answer.type.ends_with("xml");
    return is_text && answer.body.size() >= least_to_compress && answer.body.size() <= most_to_compress;
}

// Nothing if that is no smaller.
std::optional<std::string> gzip(std::string_view text) {
    constexpr int with_gzip_header = MAX_WBITS + 16;
    constexpr int usual_memory = 8;
    std::string packed(text.size(), '\0');
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(text.data()),
                    .avail_in = static_cast<uInt>(text.size()),
                    .next_out = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_out = static_cast<uInt>(packed.size())};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, with_gzip_header, usual_memory, Z_DEFAULT_STRATEGY) !=
        Z_OK)
        return std::nullopt;
    const bool fitted = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return fitted ? std::optional(std::move(packed)) : std::nullopt;
}

}  // namespace

Delivery deliver(const HttpResponse& answer, const Preferences& client) {
    if (!answer.tag.empty() && client.if_none_match.find(answer.tag) != std::string_view::npos)
        return {Status::not_modified};
    if (accepts_gzip(std::string(client.accept_encoding))) {
        if (!answer.gzipped.empty()) return {answer.status, std::string(answer.gzipped), true};
        if (auto packed = is_worth_compressing(answer) ? gzip(answer.body) : std::nullopt)
            return {answer.status, *std::move(packed), true};
    }
    return {answer.status, answer.body};
}

}  // namespace inquest::server
