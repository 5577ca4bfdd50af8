#include <cstdlib>

#include "fuzz/targets/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const char* name = std::getenv("FUZZ_TARGET");
    static const auto target = inquest::fuzz::targets().at(name != nullptr ? name : "messages");
    target({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
