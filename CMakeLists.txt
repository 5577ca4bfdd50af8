cmake_minimum_required(VERSION 3.25)
project(inquest VERSION 1.0.0 LANGUAGES CXX)

option(INQUEST_TESTS "Build the tests" OFF)
option(INQUEST_BENCH "Build the benchmarks" OFF)
set(INQUEST_SANITIZERS "" CACHE STRING "What to give clang's -fsanitize=")

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/sanitizers.cmake)
include(cmake/layers.cmake)

add_subdirectory(src)
add_subdirectory(packaging)

if(INQUEST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(INQUEST_BENCH)
  add_subdirectory(bench)
endif()
