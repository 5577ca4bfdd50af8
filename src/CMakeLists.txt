# Each layer may include only what it links to.

add_layer(core PUBLIC Boost::json fmt::fmt tl::expected PRIVATE PkgConfig::sodium PkgConfig::utf8proc)

add_layer(content PUBLIC inquest_core PRIVATE yaml-cpp PkgConfig::utf8proc)
file(GLOB_RECURSE content_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/*)
embed_folder(inquest_content ${PROJECT_SOURCE_DIR}/content content/bundle.hpp inquest::content::bundled_content
             ${content_files})

add_layer(reason/deals PUBLIC tl::expected PRIVATE fmt::fmt)
add_layer(reason/advice PUBLIC inquest_deals)
add_layer(reason/logic PUBLIC inquest_core PRIVATE CaDiCaL::cadical)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT INQUEST_SANITIZERS)
  # Sets of cards are counted in the solver's inner loops; every x86-64 processor since 2008 has this.
  target_compile_options(inquest_deals PRIVATE -mpopcnt)
  target_compile_options(inquest_advice PRIVATE -mpopcnt)
endif()

add_layer(games/casefile PUBLIC inquest_content)
add_layer(games/foxtrail PUBLIC inquest_core)
add_layer(games/manor PUBLIC inquest_content inquest_advice)
add_layer(games/tangle PUBLIC inquest_core)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT INQUEST_SANITIZERS)
  target_compile_options(inquest_tangle PRIVATE -mpopcnt)
endif()
add_layer(games/whispers PUBLIC inquest_content inquest_logic)
set(repertoire ${CMAKE_CURRENT_SOURCE_DIR}/games/whispers/generator/data)
file(GLOB_RECURSE repertoire_files CONFIGURE_DEPENDS ${repertoire}/*)
embed_folder(inquest_whispers ${repertoire} games/whispers/generator/repertoire.hpp
             inquest::whispers::generator::repertoire_files ${repertoire_files})

add_layer(notes PUBLIC inquest_content inquest_deals PRIVATE inquest_advice inquest_manor yaml-cpp)
add_layer(assistant PUBLIC inquest_notes PRIVATE inquest_advice)

add_layer(store PUBLIC inquest_core Threads::Threads PRIVATE SQLite::SQLite3 PostgreSQL::PostgreSQL)
add_layer(share PUBLIC inquest_content inquest_store PRIVATE PkgConfig::zip)
add_layer(table PUBLIC inquest_content inquest_store PRIVATE spdlog::spdlog)

add_layer(server PUBLIC inquest_share inquest_table PRIVATE spdlog::spdlog ZLIB::ZLIB)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(inquest ${commands})
include(${PROJECT_SOURCE_DIR}/cmake/client.cmake)
embed_folder(inquest ${client_folder} server/client.hpp inquest::server::bundled_client ${client_folder}/index.html)
target_compile_definitions(inquest PRIVATE INQUEST_VERSION="${PROJECT_VERSION}")
target_link_libraries(
  inquest
  PRIVATE inquest_casefile
          inquest_foxtrail
          inquest_manor
          inquest_tangle
          inquest_whispers
          inquest_notes inquest_assistant inquest_server CLI11::CLI11 spdlog::spdlog PkgConfig::qrcodegen)
