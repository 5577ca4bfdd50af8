if(NOT INQUEST_SANITIZERS)
  return()
endif()

add_compile_options(-fsanitize=${INQUEST_SANITIZERS} -fno-sanitize-recover=all -w)
add_link_options(-fsanitize=${INQUEST_SANITIZERS})

# These builds do not optimise, so most of their time would go on reading the same headers again.
set(CMAKE_CXX_COMPILER_LAUNCHER "")
file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
add_library(common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
target_link_libraries(common_headers PRIVATE Boost::json fmt::fmt tl::expected)
target_precompile_headers(
  common_headers PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <memory> <ranges> <set> <variant>
  <boost/describe.hpp> <boost/json/value.hpp> <boost/mp11.hpp> <fmt/format.h> <tl/expected.hpp>)
