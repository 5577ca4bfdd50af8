#pragma once

#include <optional>
#include <string_view>

#include "core/describe.hpp"

namespace inquest::casefile {

inline constexpr int code_length = 12;
inline constexpr int fewest_shared_places = 4;
inline constexpr char unreadable = 'x';

enum class SignatureKind { fingerprint, dna, material };
BOOST_DESCRIBE_ENUM(SignatureKind, fingerprint, dna, material)

struct Signature {
    // Unique in its case.
    std::string code;
    SignatureKind kind = SignatureKind::fingerprint;
    std::string label;
    // On a sample taken from someone known.
    std::optional<std::string> person;
};
INQUEST_DESCRIBE(Signature, (code, kind, label, person))

// The places that can be read in both codes, or nothing if they disagree in one.
std::optional<int> shared_places(std::string_view one, std::string_view other);

bool matches(const Signature& one, const Signature& other);

// A code as someone typed it, in any case and with any spaces or hyphens. Nothing if it is not one.
std::optional<std::string> tidy_code(std::string_view typed);

// The source's code, with three places masked that depend on the sample. Any two of one source match.
std::string make_code(SignatureKind kind, std::string_view source, std::string_view sample);

}  // namespace inquest::casefile
