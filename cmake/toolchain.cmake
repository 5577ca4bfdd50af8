set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 reports these falsely inside std::string and std::optional once it optimises.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # It collects its garbage less often, which saves about a fifth of its time for 200 MB more memory.
  add_compile_options(--param=ggc-min-heapsize=786432)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # In its depend mode, a file that is not in the cache is not preprocessed twice.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1 ${CCACHE})
endif()

if(EMSCRIPTEN)
  # This libc++ still counts std::stop_token as experimental.
  add_compile_options(-fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
  add_link_options(-fwasm-exceptions)
  return()
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD)
  add_link_options(-fuse-ld=mold)
endif()
