# add_layer(FOLDER [PUBLIC|PRIVATE libraries...]) makes the library inquest_<last part of FOLDER>
# from every source file under that folder.
function(add_layer folder)
  get_filename_component(name ${folder} NAME)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(inquest_${name} STATIC ${sources})
  target_include_directories(inquest_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(inquest_${name} ${ARGN})
  if(TARGET common_headers)
    target_precompile_headers(inquest_${name} REUSE_FROM common_headers)
  endif()
endfunction()

# add_game(libraries...) makes a layer of the calling folder, and adds it to the property INQUEST_GAMES.
function(add_game)
  get_filename_component(id ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  add_layer(${CMAKE_CURRENT_SOURCE_DIR} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY INQUEST_GAMES ${id})
  target_link_libraries(inquest_catalogue PUBLIC inquest_${id})
endfunction()

# For a layer that counts sets of cards in its inner loops. Every x86-64 processor since 2008 has the instruction.
function(use_popcount target)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT INQUEST_SANITIZERS)
    target_compile_options(${target} PRIVATE -mpopcnt)
  endif()
endfunction()

# Builds the data of the calling game's generator into it.
function(add_repertoire)
  get_filename_component(id ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  set(folder ${PROJECT_SOURCE_DIR}/repertoire/${id})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  embed_folder(inquest_${id} ${folder} games/${id}/content/generator/generator.hpp
               inquest::${id}::generator::repertoire_files ${files})
endfunction()

# Makes a WebAssembly program into a script for Node.
function(run_in_node target)
  target_link_options(${target} PRIVATE -O1 -sENVIRONMENT=node -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
  set_property(TARGET ${target} PROPERTY SUFFIX .cjs)
endfunction()

# add_layer_tests(FOLDER libraries...) makes the test program <last part of FOLDER>_tests.
function(add_layer_tests folder)
  get_filename_component(name ${folder} NAME)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock_main)
  # Tests run in the project's root, so they name fixtures by relative paths.
  gtest_discover_tests(${name}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST)
endfunction()

# embed_folder(TARGET FOLDER HEADER FUNCTION dependencies...) builds the files under FOLDER into TARGET.
function(embed_folder target folder header function)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${target}_files.cpp)
  # A removed file is newer than nothing, so the list of files is a dependency too.
  file(CONFIGURE OUTPUT ${output}.inputs CONTENT "${ARGN}")
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DHEADER=${header} -DFUNCTION=${function} -DOUTPUT=${output}
            -DWASM=${EMSCRIPTEN} -P ${script}
    DEPENDS ${script} ${output}.inputs ${ARGN}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_property(SOURCE ${output} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
  if(EMSCRIPTEN)
    set_property(SOURCE ${output} PROPERTY COMPILE_OPTIONS -Wno-c23-extensions -Wno-c++11-narrowing)
  endif()
endfunction()
