# The libraries that both the portable program and the browser edition build from the sources that
# scripts/lib/sources.sh fetches. The targets have the names that dependencies.cmake finds.
enable_language(C)
set(sources ${PROJECT_SOURCE_DIR}/.tools/sources)

# These are used as headers alone. The rest of the system's headers may be for another processor.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(library boost CLI spdlog tl)
  file(CREATE_LINK /usr/include/${library} ${headers}/${library} SYMBOLIC)
endforeach()
foreach(library CLI11::CLI11 spdlog::spdlog tl::expected)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${headers})
endforeach()
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL)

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

add_vendored(fmt fmt::fmt HEADERS ${sources}/fmtlib/include SOURCES ${sources}/fmtlib/src/format.cc)

# Call it once ZLIB::ZLIB exists.
function(add_libzip)
  foreach(part BUILD_SHARED_LIBS BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ BUILD_EXAMPLES BUILD_DOC LIBZIP_DO_INSTALL
          ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_BZIP2 ENABLE_LZMA ENABLE_ZSTD)
    set(${part} OFF CACHE BOOL "")
  endforeach()
  set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
  add_subdirectory(${sources}/libzip libzip EXCLUDE_FROM_ALL SYSTEM)
  target_compile_options(zip PRIVATE -w)
  add_library(PkgConfig::zip ALIAS zip)
endfunction()
