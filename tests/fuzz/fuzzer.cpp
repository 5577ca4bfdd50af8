#include <cstdlib>

#include "fuzz/targets/targets.hpp"

namespace {

inquest::fuzz::Target target = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names.

// What a target sets up once is done here, where it does not count as a slow input.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* name = std::getenv("FUZZ_TARGET");
    target = inquest::fuzz::targets().at(name != nullptr ? name : "messages");
    inquest::fuzz::loader();
    target("");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    target({reinterpret_cast<const char*>(bytes), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
