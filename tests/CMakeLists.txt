find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)
add_layer_tests(reason/deals inquest_deals fmt::fmt)
add_layer_tests(games/manor inquest_manor)

add_test(NAME GeneratedTypeScriptIsFresh COMMAND inquest types --check web/src/generated
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
