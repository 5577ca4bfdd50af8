find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)
add_layer_tests(reason/deals inquest_deals fmt::fmt)
