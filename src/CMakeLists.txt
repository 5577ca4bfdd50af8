# Each layer may include only what it links to. tests/layers holds the sources to that.

# Most of a file's time goes on its headers, so each layer is compiled and linted in a few large pieces. Names in a
# layer's unnamed namespaces must therefore differ. A build with tests has smaller pieces, for quicker edits.
set(CMAKE_UNITY_BUILD ON)
if(INQUEST_TESTS)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 8)
else()
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
endif()

if(NOT EMSCRIPTEN)
  # It is a target of its own, and the first, so that no C++ waits for npm.
  include(${PROJECT_SOURCE_DIR}/cmake/client.cmake)
  add_library(inquest_client OBJECT)
  target_include_directories(inquest_client PRIVATE .)
  embed_folder(inquest_client ${client_folder} cli/client.hpp inquest::cli::bundled_client ${client_folder}/index.html)
endif()

add_layer(core PUBLIC Boost::json fmt::fmt tl::expected PRIVATE PkgConfig::sodium PkgConfig::utf8proc)

add_layer(content PUBLIC inquest_core PRIVATE yaml-cpp PkgConfig::utf8proc)
file(GLOB_RECURSE content_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/*)
embed_folder(inquest_content ${PROJECT_SOURCE_DIR}/content content/bundle.hpp inquest::content::bundled_content
             ${content_files})

add_layer(reason/deals PUBLIC tl::expected PRIVATE inquest_core)
add_layer(reason/advice PUBLIC inquest_deals)
add_layer(reason/logic PUBLIC inquest_content PRIVATE CaDiCaL::cadical)
# g++ takes a file of a unity build for a header, and then warns of its private types.
target_compile_options(inquest_deals PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
use_popcount(inquest_deals)
use_popcount(inquest_advice)

add_layer(catalogue PUBLIC inquest_core)
file(GLOB game_lists CONFIGURE_DEPENDS games/*/CMakeLists.txt)
foreach(game_list IN LISTS game_lists)
  get_filename_component(game ${game_list} DIRECTORY)
  add_subdirectory(${game})
endforeach()

add_layer(solver PUBLIC inquest_content inquest_deals PRIVATE inquest_advice inquest_manor)

add_layer(store PUBLIC inquest_core PRIVATE SQLite::SQLite3)
if(EMSCRIPTEN)
  set_property(SOURCE store/cluster.cpp store/postgres.cpp store/store_writer.cpp PROPERTY HEADER_FILE_ONLY ON)
else()
  target_link_libraries(inquest_store PUBLIC Threads::Threads PRIVATE PostgreSQL::PostgreSQL)
endif()
add_layer(share PUBLIC inquest_content inquest_store PRIVATE PkgConfig::zip)
add_layer(studio PUBLIC inquest_share)
add_layer(room PUBLIC inquest_content)
add_layer(service PUBLIC inquest_room inquest_studio PRIVATE inquest_solver spdlog::spdlog)
add_subdirectory(browser)
if(EMSCRIPTEN)
  # No time goes in these, and every byte of the engine is downloaded.
  foreach(layer catalogue solver store share studio room service browser)
    target_compile_options(inquest_${layer} PRIVATE -Oz)
  endforeach()
  return()
endif()

add_layer(server PUBLIC inquest_service PRIVATE spdlog::spdlog ZLIB::ZLIB)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(inquest ${commands} $<TARGET_OBJECTS:inquest_client>)
target_compile_definitions(inquest PRIVATE INQUEST_VERSION="${PROJECT_VERSION}")
target_link_libraries(inquest PRIVATE inquest_catalogue inquest_solver inquest_server CLI11::CLI11 spdlog::spdlog
                                      PkgConfig::qrcodegen)
if(TARGET mimalloc AND NOT INQUEST_SANITIZERS)
  # With the C library's allocator, about a seventh of a move's time goes on finding and freeing memory.
  target_link_libraries(inquest PRIVATE mimalloc)
  set_property(SOURCE cli/memory.cpp PROPERTY COMPILE_DEFINITIONS INQUEST_MIMALLOC)
endif()
