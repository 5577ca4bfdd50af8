# The libraries, built for WebAssembly from the sources that scripts/lib/emscripten.sh fetches. The targets have the
# names that dependencies.cmake finds.
enable_language(C)
set(sources ${PROJECT_SOURCE_DIR}/.tools/sources)

# These are used as headers alone. The rest of the system's headers are for another processor.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(library boost spdlog tl)
  file(CREATE_LINK /usr/include/${library} ${headers}/${library} SYMBOLIC)
endforeach()

# add_vendored(NAME ALIAS HEADERS FOLDER SOURCES patterns... [WITHOUT REGEX] [DEFINE macros...])
function(add_vendored name alias)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "WITHOUT" "HEADERS;SOURCES;DEFINE")
  file(GLOB_RECURSE files ${given_SOURCES})
  if(given_WITHOUT)
    list(FILTER files EXCLUDE REGEX ${given_WITHOUT})
  endif()
  add_library(${name} STATIC ${files})
  add_library(${alias} INTERFACE IMPORTED)
  target_link_libraries(${alias} INTERFACE ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${given_HEADERS})
  target_compile_definitions(${name} PRIVATE ${given_DEFINE})
  target_compile_options(${name} PRIVATE -w)
endfunction()

file(CONFIGURE OUTPUT boost_json/all.cpp CONTENT "#include <boost/json/src.hpp>")
add_vendored(boost_json Boost::json HEADERS ${headers} SOURCES ${PROJECT_BINARY_DIR}/boost_json/*.cpp)
# Boost's type traits still use std::unary_function, which libc++ has dropped.
target_compile_definitions(boost_json PUBLIC BOOST_NO_CXX98_FUNCTION_BASE)

add_vendored(fmt fmt::fmt HEADERS ${sources}/fmtlib/include SOURCES ${sources}/fmtlib/src/format.cc)
# Current clang rejects the way in which fmt 9 checks formats as it compiles. The native build checks them.
target_compile_definitions(fmt PUBLIC FMT_CONSTEVAL=)

add_vendored(cadical CaDiCaL::cadical HEADERS ${sources}/cadical/src SOURCES ${sources}/cadical/src/*.cpp
             WITHOUT "/(cadical|ccadical|ipasir|mobical)\\.cpp$" DEFINE NBUILD QUIET NUNLOCKED)
add_vendored(yaml yaml-cpp HEADERS ${sources}/yaml-cpp/include SOURCES ${sources}/yaml-cpp/src/*.cpp)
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
foreach(part BUILD_SHARED_LIBS BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL
        ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_BZIP2 ENABLE_LZMA ENABLE_ZSTD)
  set(${part} OFF CACHE BOOL "")
endforeach()
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
add_subdirectory(${sources}/libzip libzip EXCLUDE_FROM_ALL SYSTEM)
target_compile_options(zip PRIVATE -w)
add_library(PkgConfig::zip ALIAS zip)

add_library(tl::expected INTERFACE IMPORTED)
target_include_directories(tl::expected INTERFACE ${headers})
add_library(spdlog::spdlog INTERFACE IMPORTED)
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL)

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
