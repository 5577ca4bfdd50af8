find_package(benchmark REQUIRED)

add_executable(solver_bench solver/main.cpp solver/hardest.cpp solver/measure.cpp solver/plain_count.cpp)
# It plays the same seeded games as the solver's tests.
target_include_directories(solver_bench PRIVATE . ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(solver_bench PRIVATE inquest_solver)
add_dependencies(solver_bench inquest)

add_executable(bots_bench bots/main.cpp bots/engine.cpp bots/partners.cpp)
target_include_directories(bots_bench PRIVATE .)
target_link_libraries(bots_bench PRIVATE inquest_manor)

add_executable(tangle_bench tangle/main.cpp)
target_link_libraries(tangle_bench PRIVATE inquest_tangle)

add_executable(casefile_bench casefile/main.cpp)
target_link_libraries(casefile_bench PRIVATE inquest_casefile)

add_executable(casefile_generator_bench casefile_generator/main.cpp)
target_include_directories(casefile_generator_bench PRIVATE . ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(casefile_generator_bench PRIVATE inquest_casefile)

add_executable(generator_bench generator/main.cpp)
# It plays and compares cases as the generator's tests do.
target_include_directories(generator_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(generator_bench PRIVATE inquest_whispers)

file(GLOB trials CONFIGURE_DEPENDS trials/*.cpp)
add_executable(server_trials ${trials})
target_include_directories(server_trials PRIVATE . ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(server_trials PRIVATE INQUEST_PROGRAM="$<TARGET_FILE:inquest>")
target_link_libraries(server_trials PRIVATE inquest_server inquest_catalogue)
add_dependencies(server_trials inquest)
add_test(NAME KilledServerLosesNoMove COMMAND server_trials crashes 12)
add_test(NAME EveryGameOutlastsANodeAndADatabaseCrash COMMAND server_trials nodes)
