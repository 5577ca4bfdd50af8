find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED COMPONENTS json)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(mimalloc QUIET)
find_package(PostgreSQL REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)

# CaDiCaL comes with neither a CMake package nor a pkg-config file.
find_library(cadical_library cadical REQUIRED)
find_path(cadical_headers cadical.hpp REQUIRED)
add_library(CaDiCaL::cadical UNKNOWN IMPORTED)
set_target_properties(CaDiCaL::cadical PROPERTIES IMPORTED_LOCATION ${cadical_library}
                                                  INTERFACE_INCLUDE_DIRECTORIES ${cadical_headers})
