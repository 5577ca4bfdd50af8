find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)
add_layer_tests(reason/deals inquest_deals fmt::fmt)
add_layer_tests(reason/advice inquest_advice)
add_layer_tests(games/manor inquest_manor)
add_layer_tests(notes inquest_notes)
target_compile_definitions(notes_tests PRIVATE INQUEST_PROGRAM="$<TARGET_FILE:inquest>")
add_dependencies(notes_tests inquest)

add_test(NAME GeneratedTypeScriptIsFresh COMMAND inquest types --check web/src/generated
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
