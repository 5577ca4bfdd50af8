# The libraries, linked into the program so that it needs only the C library.
set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
list(PREPEND CMAKE_PREFIX_PATH ${INQUEST_STATIC_LIBRARIES})
add_link_options(-static-libstdc++ -static-libgcc)

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
include(cmake/vendored.cmake)
add_libzip()

# add_static(TARGET libraries...)
function(add_static target)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${INQUEST_STATIC_LIBRARIES}/include)
  foreach(library IN LISTS ARGN)
    find_library(${library}_library ${library} REQUIRED)
    target_link_libraries(${target} INTERFACE ${${library}_library})
  endforeach()
endfunction()

add_static(CaDiCaL::cadical cadical)
add_static(PkgConfig::qrcodegen qrcodegencpp)
add_static(PkgConfig::sodium sodium)
add_static(PkgConfig::utf8proc utf8proc)
add_static(PostgreSQL::PostgreSQL pq pgcommon_shlib pgport_shlib ssl crypto zstd z)
add_static(SQLite::SQLite3 sqlite3)
add_static(yaml-cpp yaml-cpp)

# An object is always linked, so its malloc takes the place of the C library's.
add_library(mimalloc OBJECT ${sources}/mimalloc/src/static.c)
target_include_directories(mimalloc SYSTEM PUBLIC ${sources}/mimalloc/include)
target_compile_definitions(mimalloc PRIVATE MI_MALLOC_OVERRIDE)
target_compile_options(mimalloc PRIVATE -w -fno-builtin-malloc)
