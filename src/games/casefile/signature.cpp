#include "games/casefile/signature.hpp"

#include <array>
#include <cctype>
#include <numeric>

#include "core/rng.hpp"

namespace inquest::casefile {

std::optional<int> shared_places(std::string_view one, std::string_view other) {
    int shared = 0;
    for (std::size_t at = 0; at < std::min(one.size(), other.size()); ++at) {
        if (one[at] == unreadable || other[at] == unreadable) continue;
        if (one[at] != other[at]) return std::nullopt;
        ++shared;
    }
    return shared;
}

bool matches(const Signature& one, const Signature& other) {
    const int shared = shared_places(one.code, other.code).value_or(0);
    return one.kind == other.kind && shared >= fewest_shared_places && shared < code_length;
}

std::optional<std::string> tidy_code(std::string_view typed) {
    std::string code;
    for (const unsigned char letter : typed) {
        if (letter == ' ' || letter == '-') continue;
        if (std::isalnum(letter) == 0) return std::nullopt;
        code += std::tolower(letter) == unreadable ? unreadable : static_cast<char>(std::toupper(letter));
    }
    return code.size() == code_length ? std::optional(code) : std::nullopt;
}

std::string make_code(SignatureKind kind, std::string_view source, std::string_view sample) {
    // Nothing here can be mistaken for another letter or for the mask.
    constexpr std::string_view letters = "ABCDEFGHJKLMNPQRTUVWY346789";
    constexpr int masked = 3;
    const Seed seed = Seed::from_number(0).branch(source, static_cast<int>(kind));
    Rng spelling(seed);
    std::string code;
    while (code.size() < code_length) code += spelling.pick(letters);
    std::array<int, code_length> places{};
    std::iota(places.begin(), places.end(), 0);
    Rng(seed.branch(sample)).shuffle(places);
    for (int at = 0; at < masked; ++at) code[places[at]] = unreadable;
    return code;
}

}  // namespace inquest::casefile
