# The libraries, built for WebAssembly, for which no system has packages.
include(cmake/vendored.cmake)
# Boost's type traits still use std::unary_function, which libc++ has dropped.
target_compile_definitions(boost_json PUBLIC BOOST_NO_CXX98_FUNCTION_BASE)
# Current clang rejects the way in which fmt 9 checks formats as it compiles. The native build checks them.
file(STRINGS ${sources}/fmtlib/include/fmt/core.h old_fmt REGEX "define FMT_VERSION (9|100[01]0)")
if(old_fmt)
  target_compile_definitions(fmt PUBLIC FMT_CONSTEVAL=)
endif()

add_vendored(cadical CaDiCaL::cadical HEADERS ${sources}/cadical/src SOURCES ${sources}/cadical/src/*.cpp
             WITHOUT "/(cadical|ccadical|ipasir|mobical)\\.cpp$" DEFINE NBUILD QUIET NUNLOCKED)
add_vendored(yaml yaml-cpp HEADERS ${sources}/yaml-cpp/include SOURCES ${sources}/yaml-cpp/src/*.cpp)
# Their many small files would each read the same headers again.
target_precompile_headers(cadical PRIVATE ${sources}/cadical/src/internal.hpp)
set_target_properties(yaml PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 40)
add_vendored(utf8proc PkgConfig::utf8proc HEADERS ${sources}/utf8proc SOURCES ${sources}/utf8proc/utf8proc.c)

configure_file(${sources}/libsodium/builds/msvc/version.h sodium/sodium/version.h COPYONLY)
set(sodium ${sources}/libsodium/src/libsodium)
add_vendored(sodium PkgConfig::sodium
             HEADERS ${sodium}/include ${sodium}/include/sodium ${PROJECT_BINARY_DIR}/sodium ${PROJECT_BINARY_DIR}/sodium/sodium
             SOURCES ${sodium}/*.c WITHOUT "avx|sse|aesni|sandy2x|scrypt|ed25519/(ref10/)?(sign|open|keypair)"
             DEFINE CONFIGURED NATIVE_LITTLE_ENDIAN)

add_vendored(sqlite SQLite::SQLite3 HEADERS ${sources}/sqlite3 SOURCES ${sources}/sqlite3/sqlite3.c
             DEFINE SQLITE_THREADSAFE=0 SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED SQLITE_OMIT_JSON
                    SQLITE_OMIT_SHARED_CACHE SQLITE_OMIT_UTF16 SQLITE_TEMP_STORE=3 SQLITE_NO_SYNC)

add_vendored(zlib ZLIB::ZLIB HEADERS ${sources}/zlib SOURCES ${sources}/zlib/*.c WITHOUT "contrib|examples|test|/gz")
set(ZLIB_INCLUDE_DIR ${sources}/zlib CACHE PATH "")
set(ZLIB_LIBRARY zlib CACHE STRING "")
add_libzip()

# The program links these as the system's shared libraries, but the engine holds copies, so it needs their notices.
set(notices "")
foreach(licence ${sources}/libsodium/LICENSE ${sources}/libzip/LICENSE ${sources}/utf8proc/LICENSE.md
        ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
  cmake_path(GET licence PARENT_PATH folder)
  cmake_path(GET folder FILENAME library)
  file(READ ${licence} text)
  string(APPEND notices "\n========\n${library}\n\n${text}")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/notices.txt "${notices}")
