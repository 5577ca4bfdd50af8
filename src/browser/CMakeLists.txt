# A native build has these only for its tests and linters.
if(NOT EMSCRIPTEN AND NOT INQUEST_TESTS)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(inquest_browser STATIC ${sources})
target_link_libraries(inquest_browser PUBLIC inquest_service)

add_library(engine_exports OBJECT wasm/exports.cpp wasm/without_postgres.cpp)
target_link_libraries(engine_exports PUBLIC inquest_browser inquest_catalogue)
add_executable(write_index wasm/write_index.cpp)
target_link_libraries(write_index PRIVATE inquest_catalogue inquest_content)
if(NOT EMSCRIPTEN)
  return()
endif()

run_in_node(write_index)
set(index ${CMAKE_CURRENT_BINARY_DIR}/index)
file(MAKE_DIRECTORY ${index})
add_custom_command(OUTPUT ${index}/library.json COMMAND write_index > ${index}/library.json DEPENDS write_index)

add_executable(engine)
target_include_directories(engine PRIVATE ..)
embed_folder(engine ${index} browser/wasm/library_index.hpp inquest::browser::library_index ${index}/library.json)
target_link_libraries(engine PRIVATE engine_exports)
set(exports input start request receive close run output idle_time)
list(TRANSFORM exports PREPEND _inquest_)
list(JOIN exports , exports)
# The optimiser that comes with conda-forge's Emscripten is too old for it, so it is run apart, below.
target_link_options(
  engine PRIVATE -O1 --no-entry -sEXPORT_ES6 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=ccall,FS,HEAPU8,HEAP32)
find_program(WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin REQUIRED)
set(features bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext)
list(TRANSFORM features PREPEND --enable-)
add_custom_command(
  TARGET engine POST_BUILD
  COMMAND ${WASM_OPT} -O1 --strip-debug ${features} engine.wasm -o engine.small.wasm
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
  VERBATIM)
