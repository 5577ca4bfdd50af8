find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_layer_tests(layers fmt::fmt)
add_layer_tests(core inquest_core)
add_layer_tests(content inquest_content)
add_layer_tests(store inquest_store inquest_content)
add_layer_tests(room inquest_room inquest_catalogue)
add_layer_tests(service inquest_server inquest_catalogue)
add_layer_tests(browser inquest_browser inquest_catalogue)
add_layer_tests(reason/deals inquest_deals fmt::fmt)
add_layer_tests(reason/advice inquest_advice)
add_layer_tests(reason/logic inquest_logic)
add_layer(suite PUBLIC inquest_content)
target_include_directories(inquest_suite PUBLIC .)
get_property(games GLOBAL PROPERTY INQUEST_GAMES)
foreach(game IN LISTS games)
  add_layer_tests(games/${game} inquest_${game} inquest_suite)
  target_compile_definitions(${game}_tests PRIVATE INQUEST_GAME=${game})
endforeach()
add_layer_tests(catalogue inquest_catalogue inquest_content)
add_layer_tests(share inquest_share inquest_catalogue)
add_layer_tests(studio inquest_studio inquest_catalogue)
add_layer_tests(solver inquest_solver inquest_manor)
add_layer_tests(manual inquest_content)
add_layer_tests(cli inquest_content)
add_layer_tests(server inquest_server inquest_foxtrail)

add_layer(fuzz/targets PUBLIC inquest_share inquest_room inquest_solver inquest_catalogue)
target_include_directories(inquest_targets PUBLIC .)
add_layer_tests(fuzz/replay inquest_targets)
# Every build compiles it, so that it is linted, but only one can link it.
add_library(fuzzer_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC inquest_targets)
if(INQUEST_SANITIZERS MATCHES fuzzer)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_entry -fsanitize=fuzzer)
endif()

foreach(runs_the_program cli_tests solver_tests)
  target_compile_definitions(${runs_the_program} PRIVATE INQUEST_PROGRAM="$<TARGET_FILE:inquest>")
  add_dependencies(${runs_the_program} inquest)
endforeach()

add_test(NAME GeneratedTypeScriptIsFresh COMMAND inquest types --check web/src/generated
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

if(NOT INQUEST_CLIENT)
  return()
endif()

set(install_tests ${CMAKE_CURRENT_SOURCE_DIR}/install)
add_test(NAME InstalledProgramServesEveryGame COMMAND ${install_tests}/installs-anywhere ${CMAKE_COMMAND}
                                                      ${PROJECT_BINARY_DIR})
add_test(NAME ManPageMatchesHelp COMMAND ${install_tests}/man-page-matches-help $<TARGET_FILE:inquest>
                                         ${PROJECT_BINARY_DIR}/packaging/inquest.1.gz)

add_test(NAME ExampleBotBeatsRandom COMMAND npm run --silent bot -- $<TARGET_FILE:inquest> random 100
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)
# An even share is 25.
set_tests_properties(ExampleBotBeatsRandom PROPERTIES PASS_REGULAR_EXPRESSION "Won ([89][0-9]|100) of 100 games")
