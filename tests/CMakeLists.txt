find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_layer_tests(core inquest_core)
add_layer_tests(content inquest_content)
add_layer_tests(store inquest_store)
add_layer_tests(table inquest_table inquest_manor inquest_casefile)
add_layer_tests(reason/deals inquest_deals fmt::fmt)
add_layer_tests(reason/advice inquest_advice)
add_layer_tests(games/casefile inquest_casefile)
add_layer_tests(games/manor inquest_manor)
add_layer_tests(games/tangle inquest_tangle inquest_content)
add_layer_tests(assistant inquest_assistant inquest_manor)
add_layer_tests(notes inquest_notes)
add_layer_tests(cli inquest_core)

foreach(runs_the_program cli_tests notes_tests)
  target_compile_definitions(${runs_the_program} PRIVATE INQUEST_PROGRAM="$<TARGET_FILE:inquest>")
  add_dependencies(${runs_the_program} inquest)
endforeach()

add_test(NAME GeneratedTypeScriptIsFresh COMMAND inquest types --check web/src/generated
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
