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
            -P ${script}
    DEPENDS ${script} ${output}.inputs ${ARGN}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
