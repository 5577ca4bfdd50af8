#pragma once

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <string>

// Lists a struct's members, in order, for the codec. Leaving one out is a compile error there.
#define INQUEST_DESCRIBE(Type, members) BOOST_DESCRIBE_STRUCT(Type, (), members)

namespace inquest {

// Encoded JSON, which passes through layers that need not know its shape.
struct Json {
    std::string text = "{}";
    bool operator==(const Json&) const = default;
};

}  // namespace inquest
